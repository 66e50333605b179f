// The largest type at which 80 by 24 cells fit, whichever way the tablet is held.
const terminal = document.getElementById("terminal");
const fitting = () => Math.max(6, Math.floor(Math.min(innerWidth / 84 / 0.6, (innerHeight - 44) / 25 / 1.35)));
terminal.dataset.fontSize = fitting();
screen.orientation?.addEventListener("change", () => location.reload());

// A dropped connection comes back by itself, unless the server closed it on purpose with code 4000.
const STAY_CLOSED = 4000;
const retry = () => fetch("/").then(() => location.reload(), () => setTimeout(retry, 2000));
window.WebSocket = class extends WebSocket {
  constructor(...parts) {
    super(...parts);
    this.addEventListener("close", (event) => event.code === STAY_CLOSED || setTimeout(retry, 1500));
  }
};

// Every tap focuses the terminal's hidden text field, which would raise a tablet's keyboard over half the table.
const field = () => terminal.querySelector("textarea");
new MutationObserver(() => field() && !field().inputMode && (field().inputMode = "none"))
  .observe(terminal, { childList: true, subtree: true });
document.getElementById("keyboard").addEventListener("click", () => {
  field().inputMode = field().inputMode === "none" ? "text" : "none";
  field().blur();
  field().focus();
});
