/** The terminal's keys, where a browser lets a page have them. Each button names its own in aria-keyshortcuts. */

import { all, one } from "../dom.js";
import { openSheet } from "../sheet.js";
import { nextAction } from "./focus.js";

const FIELDS = "input, textarea, select";
/** @type {Record<string, number>} How far each key scrolls, as a part of what is in sight. */
const SCROLLS = { ArrowDown: 0.15, ArrowUp: -0.15, PageDown: 0.85, PageUp: -0.85 };

/** @param {KeyboardEvent} event */
function nameOf({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const held = [ctrlKey && "Control", metaKey && "Meta", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...held, key.length === 1 ? key.toUpperCase() : key].join("+");
}

/** @param {string} name */
const boundTo = (name) => all("[aria-keyshortcuts]").find((each) => each.getAttribute("aria-keyshortcuts")?.split(" ").includes(name));

/**
 * "Why?" is first about what has the focus, unless the host has offered a reason.
 * @param {Element} focused
 */
function why(focused) {
  const back = focused.nextElementSibling;
  const own = openSheet() ? one(".sheet [data-why]") : back instanceof HTMLTemplateElement ? one("[data-why]", back.content) : null;
  const general = boundTo("F4");
  return general && !general.hidden && !openSheet() && !focused.matches(".refused") ? general : own ?? general;
}

/** Enter on no button presses the main one. Where there is a choice, it only leads there. */
function goOn() {
  const next = openSheet() ? one(".sheet .main") : nextAction();
  if (next?.matches(".main")) next.click();
  else next?.focus();
}

/**
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | undefined} The button that the key stands for.
 */
export function onShortcut(event) {
  const [name, focused] = [nameOf(event), event.target instanceof Element ? event.target : document.body];
  // A field has an undo of its own.
  if (focused.matches(FIELDS) && !/^(F\d|Page)/.test(name)) return undefined;
  const button = name === "F4" ? why(focused) : boundTo(name);
  const scroller = one("[data-scroll]");
  if (event.repeat && (name === "Enter" || (button && name.startsWith("F")))) {
    // The focus is always on the next thing to do, so a key held down would do them all.
    event.preventDefault();
  } else if (button) {
    event.preventDefault();
    return button;
  } else if (name === "Enter" && !focused.closest("a, button, summary")) {
    event.preventDefault();
    goOn();
  } else if (name in SCROLLS && scroller && !focused.closest(`[data-scroll], .sheet, .guide, ${FIELDS}`)) {
    event.preventDefault();
    scroller.scrollBy(0, SCROLLS[name] * scroller.clientHeight);
  }
  return undefined;
}
