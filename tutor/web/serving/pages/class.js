/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// The largest type at which 80 by 24 cells fit, whichever way the tablet is held.
const terminal = part("terminal");
const fontSize = Math.max(6, Math.floor(Math.min(innerWidth / 84 / 0.6, (innerHeight - 44) / 25 / 1.35)));
terminal.dataset.fontSize = String(fontSize);
screen.orientation?.addEventListener("change", () => location.reload());

// A dropped connection comes back by itself, unless the server closed it on purpose.
const [GONE_IDLE, CLASS_ENDED, JOINED_ELSEWHERE] = [4000, 4001, 4002];
const cover = part("closed");
/** @param {"ended" | "elsewhere" | "left"} reason */
const explain = (reason) => (cover.textContent = cover.dataset[reason] ?? "");
/**
 * @param {() => Promise<Response>} ask
 * @returns {Promise<unknown>}
 */
const reloadAfter = (ask) => ask().then(() => location.reload(), () => setTimeout(reloadAfter, 2000, ask));
/** @type {WebSocket | null} */
let socket = null;
let hasLeft = false;
/** @param {CloseEvent} event */
const onClose = ({ code }) => {
  if (hasLeft) return;
  if (code === CLASS_ENDED) {
    explain("ended");
    cover.removeAttribute("href");
  } else if (code === JOINED_ELSEWHERE) {
    explain("elsewhere");
  } else if (code !== GONE_IDLE) {
    setTimeout(reloadAfter, 1500, () => fetch("/ping"));
  }
};
window.WebSocket = class extends WebSocket {
  /** @param {ConstructorParameters<typeof WebSocket>} parts */
  constructor(...parts) {
    super(...parts);
    this.addEventListener("close", onClose);
    socket = this;
  }
};

// The server ends the sign-in as soon as it sees this cookie, so signing out does not wait for the network.
part("leave").addEventListener("submit", (event) => {
  event.preventDefault();
  document.cookie = "tabletop-tutor-leave=1; path=/; SameSite=Lax";
  hasLeft = true;
  socket?.close();
  explain("left");
  cover.removeAttribute("href");
  document.body.classList.add("-closed");
  document.querySelector("nav")?.replaceChildren();
  reloadAfter(() => fetch("/leave", { method: "POST" }));
});

// The terminal knows the mouse wheel but not a swipe. One notch scrolls two rows.
let swipedFrom = 0;
terminal.addEventListener("touchstart", (event) => (swipedFrom = event.touches[0].clientY));
terminal.addEventListener("touchmove", (event) => {
  const { touches, target } = event;
  if (touches.length > 1) return;
  // Or the browser starts a fling of its own, and swallows the next tap to stop it.
  event.preventDefault();
  const [{ clientX, clientY }, notch] = [touches[0], 2.5 * fontSize];
  while (Math.abs(swipedFrom - clientY) >= notch) {
    const deltaY = Math.sign(swipedFrom - clientY);
    swipedFrom -= deltaY * notch;
    const deltaMode = WheelEvent.DOM_DELTA_LINE;
    target?.dispatchEvent(new WheelEvent("wheel", { deltaY, deltaMode, clientX, clientY, bubbles: true }));
  }
});

// Every tap focuses the terminal's hidden text field, which would raise a tablet's keyboard over half the table.
const field = () => terminal.querySelector("textarea");
new MutationObserver(() => {
  const hidden = field();
  if (hidden) hidden.inputMode ||= "none";
}).observe(terminal, { childList: true, subtree: true });
part("keyboard").addEventListener("click", () => {
  const hidden = field();
  if (!hidden) return;
  hidden.inputMode = hidden.inputMode === "none" ? "text" : "none";
  hidden.blur();
  hidden.focus();
});
