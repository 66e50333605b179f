/** The mute button. The root element says how it stands, and the styles show that. */

import { one } from "../dom.js";

const KEY = "tabletop-tutor-muted";

const isInClass = () => Boolean(one("[data-in-class]"));
/** A pupil's choice lasts only as long as their tab, so that every class starts muted. */
const storage = () => (isInClass() ? sessionStorage : localStorage);

/** For a browser that keeps nothing. @type {string | null} */
let chosen = null;

export function isMuted() {
  try {
    chosen = storage().getItem(KEY) ?? chosen;
  } catch {
    // The choice then lasts as long as the page.
  }
  return chosen ? chosen === "yes" : isInClass();
}

export const showMuting = () => document.documentElement.toggleAttribute("data-muted", isMuted());

export function toggleMuting() {
  chosen = isMuted() ? "no" : "yes";
  try {
    storage().setItem(KEY, chosen);
  } catch {
    // As above.
  }
  showMuting();
}
