/** Where the focus goes when a page is drawn: to the next thing to do, unless the reader has put it somewhere. */

import { all, one } from "../dom.js";

/** The next thing to do is the first of these that is in sight. */
const NEXT = [
  ".calling .button", "[data-tapped]", "[data-types]", "main .pointed", "[data-pointed]", ".table .pickable",
  ".offered .answers .button", ".picks .button", ".form [name]", ".bar .main", ".summons .button", ".item.lead", ".items .item",
  ".guide .button", ".bar .button", "main:not(.table) button",
];

/** @type {Map<string, string | undefined>} The key of what had the focus as each screen was left. */
const left = new Map();
/** @type {Element | null} Where the focus was put, as against where the reader took it. */
let placed = null;
/** Whether the coming page answers the reader, and is not the table playing on. */
let isAnswer = false;

const root = document.documentElement;
const screenNow = () => one("[data-screen]")?.dataset.screen ?? "";

export const notePress = () => void (isAnswer = true);

export function nextAction() {
  for (const selector of NEXT) {
    const found = all(selector).find((each) => each.getClientRects().length);
    if (found) return found.querySelector("input") ?? found;
  }
  return null;
}

/**
 * Called before a swap.
 * @returns {(isReturn: boolean) => void} Places the focus after it.
 */
export function watchFocus() {
  const [screen, focused] = [screenNow(), document.activeElement];
  const key = focused instanceof HTMLElement ? focused.dataset.key : undefined;
  const isBrowsing = !isAnswer && focused !== placed;
  // At the table, what lies under the focus changes, and one press too many must not end a phase.
  const stays = (/** @type {Element} */ twin) =>
    !twin.matches(".table:not(.slide) :not(.tool), .hosting .bar *")
    || (isBrowsing && (!twin.matches(".button") || twin.textContent === focused?.textContent));
  left.set(screen, key);
  return (isReturn) => {
    const isSame = screenNow() === screen;
    const wanted = isSame || (isReturn && !one(".table, [data-types]")) ? left.get(screenNow()) : undefined;
    const again = wanted ? all("[data-key]").find((each) => each.dataset.key === wanted && stays(each)) : undefined;
    // After a click, Space must still scroll a lesson, and a phone's screen reader must begin at its top.
    const next = "keyboard" in root.dataset || one(".table, [data-types]") ? nextAction() : null;
    (again ?? next ?? one("h1"))?.focus({ preventScroll: !("keyboard" in root.dataset) });
    placed = again ? null : document.activeElement;
    isAnswer = false;
  };
}

// A phone's own keyboard sends keys too, but only to a field.
addEventListener("keydown", ({ key, target }) => {
  if (key === "Tab" || !(target instanceof Element && target.matches("input, textarea"))) root.dataset.keyboard = "";
}, true);
addEventListener("pointerdown", () => delete root.dataset.keyboard, true);
addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest(".skip"))) return;
  event.preventDefault();
  (nextAction() ?? one("main [tabindex]"))?.focus();
});
// The skip link follows the title, so it is the first stop.
if (document.activeElement === document.body) one("h1")?.focus({ preventScroll: true });
