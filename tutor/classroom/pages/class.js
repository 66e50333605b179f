// The largest type at which 80 by 24 cells fit, whichever way the tablet is held.
const terminal = document.getElementById("terminal");
const fitting = () => Math.max(6, Math.floor(Math.min(innerWidth / 84 / 0.6, (innerHeight - 44) / 25 / 1.35)));
terminal.dataset.fontSize = fitting();
screen.orientation?.addEventListener("change", () => location.reload());

// A dropped connection comes back by itself, unless the server closed it on purpose.
const [GONE_IDLE, CLASS_ENDED, JOINED_ELSEWHERE] = [4000, 4001, 4002];
const retry = () => fetch("/").then(() => location.reload(), () => setTimeout(retry, 2000));
const onClose = ({ code }) => {
  const cover = document.getElementById("closed");
  if (code === CLASS_ENDED) {
    cover.textContent = cover.dataset.ended;
    cover.removeAttribute("href");
  } else if (code === JOINED_ELSEWHERE) {
    cover.textContent = cover.dataset.elsewhere;
  } else if (code !== GONE_IDLE) {
    setTimeout(retry, 1500);
  }
};
window.WebSocket = class extends WebSocket {
  constructor(...parts) {
    super(...parts);
    this.addEventListener("close", onClose);
  }
};

// The terminal knows the mouse wheel but not a swipe. One notch scrolls two rows.
let swipedFrom = 0;
terminal.addEventListener("touchstart", (event) => (swipedFrom = event.touches[0].clientY));
terminal.addEventListener("touchmove", (event) => {
  const { touches, target } = event;
  if (touches.length > 1) return;
  // Or the browser starts a fling of its own, and swallows the next tap to stop it.
  event.preventDefault();
  const [{ clientX, clientY }, notch] = [touches[0], 2.5 * terminal.dataset.fontSize];
  while (Math.abs(swipedFrom - clientY) >= notch) {
    const deltaY = Math.sign(swipedFrom - clientY);
    swipedFrom -= deltaY * notch;
    const deltaMode = WheelEvent.DOM_DELTA_LINE;
    target.dispatchEvent(new WheelEvent("wheel", { deltaY, deltaMode, clientX, clientY, bubbles: true }));
  }
});

// Every tap focuses the terminal's hidden text field, which would raise a tablet's keyboard over half the table.
const field = () => terminal.querySelector("textarea");
new MutationObserver(() => field() && !field().inputMode && (field().inputMode = "none"))
  .observe(terminal, { childList: true, subtree: true });
document.getElementById("keyboard").addEventListener("click", () => {
  field().inputMode = field().inputMode === "none" ? "text" : "none";
  field().blur();
  field().focus();
});
