/** What a translator types while the next message is on its way waits in a field of its own, and then goes into that one. */

import { fieldsIn, one } from "./dom.js";

/** By a button's key: the mark that stands for it among the waiting letters. */
const MARKS = /** @type {Record<string, string>} */ ({ onward: "↵", next: "⇟", previous: "⇞" });

const waiting = () => /** @type {HTMLTextAreaElement | null} */ (one("[data-ahead]"));
export const isTypingAhead = () => waiting()?.hidden === false;
export const hasTypedAhead = () => Boolean(waiting()?.value);

export function beginTypingAhead() {
  const field = waiting();
  if (!field) return;
  field.hidden = false;
  field.focus({ preventScroll: true });
}

/** @param {string} key That of a button which is to be pressed in its turn. */
export function pressAhead(key) {
  const field = waiting();
  if (field) field.value += MARKS[key] ?? "";
}

/**
 * Puts the waiting letters into the message that is now shown, as far as the next press.
 * @returns {string} The key of the button to press then, if any. The rest goes on waiting.
 */
export function catchUp() {
  const [ahead, fields] = [waiting(), fieldsIn()];
  if (!ahead) return "";
  const letters = [...ahead.value];
  let at = 0;
  let key = "";
  while (letters.length && !key) {
    const letter = letters.shift() ?? "";
    key = Object.keys(MARKS).find((each) => MARKS[each] === letter) ?? "";
    if (!key) fields[at].value += letter;
    else if (key === "onward" && fields[at + 1]) [at, key] = [at + 1, ""];
  }
  ahead.value = letters.join("");
  if (!key) {
    fields[at].focus({ preventScroll: true });
    ahead.hidden = true;
  }
  return key;
}
