/** The sheet on which a card or a seat is read. Looking changes nothing, so the program is not told. */

import { all, one } from "./dom.js";
import { readOn } from "./speech.js";

/** @type {HTMLElement | null} */
let opener = null;

export const openSheet = () => one("[data-sheet]:not([hidden])");

/** @param {HTMLElement} thing The sheet's contents are in the template that follows it. */
export function look(thing) {
  const [sheet, inside, choices] = ["[data-sheet]", ".sheet .inside", ".sheet .choices"].map((selector) => one(selector));
  if (!sheet || !inside || !choices || !(thing.nextElementSibling instanceof HTMLTemplateElement)) return;
  all("[data-choice]", choices).forEach((choice) => choice.remove());
  inside.replaceChildren(thing.nextElementSibling.content.cloneNode(true));
  choices.append(...all("[data-choice]", inside));
  sheet.hidden = false;
  opener = thing;
  readOn();
  inside.scrollTop = 0;
  inside.focus();
}

/**
 * What someone else does must not close the sheet that this reader has open, while its thing is still there.
 * @param {() => void} redraw
 */
export function keepingSheet(redraw) {
  const screen = () => one("[data-screen]")?.dataset.screen;
  const [key, before, top] = [openSheet() && opener?.dataset.key, screen(), one(".sheet .inside")?.scrollTop];
  redraw();
  const thing = key && screen() === before && all("[data-look]").find((each) => each.dataset.key === key);
  if (!thing) return;
  look(thing);
  one(".sheet .inside")?.scrollTo({ top });
}

export function closeSheet() {
  const sheet = openSheet();
  if (!sheet) return;
  sheet.hidden = true;
  readOn();
  opener?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
export function keepFocusInSheet(event) {
  const stops = all("[data-sheet]:not([hidden]) :is(button:not([hidden]), .inside)");
  if (!stops.length) return;
  event.preventDefault();
  const at = stops.findIndex((stop) => stop === document.activeElement);
  stops[(at + (event.shiftKey ? -1 : 1) + stops.length) % stops.length].focus();
}
