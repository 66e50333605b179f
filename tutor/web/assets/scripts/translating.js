/** The translator's page. Its fields and its frame stay as it changes, so that a keyboard stays up and nothing blinks. */

import { all, fieldsIn, one } from "./dom.js";
import { isTypingAhead } from "./type_ahead.js";

export const isTranslating = () => Boolean(one(".translating"));

const parsed = (/** @type {string} */ html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
const messageIn = (/** @type {ParentNode} */ within) => one(".translating", within)?.dataset.bookmark?.split(":")[0];

/** @param {string} html Where another tab has gone, which this one need not follow. */
export const isAnotherMessage = (html) => isTranslating() && ![undefined, messageIn(document)].includes(messageIn(parsed(html)));

/** @param {HTMLElement} field */
function grow(field) {
  field.style.minHeight = "";
  field.style.minHeight = `${field.scrollHeight + 4}px`;
}

/** @param {string} text Markdown's marks are not on the page, and those of direction are only there. */
const bare = (text) => text.replace(/\]\([^)]*\)|[\s*[\]\u200f\u2068\u2069]/g, "");

/**
 * The smallest thing in sight that holds the text.
 * @param {ParentNode} within
 * @param {string} text
 */
function holderOf(within, text) {
  const holders = all("span[lang], p, li, h2, h3, td, th", within).filter((each) => bare(each.textContent ?? "").includes(text));
  const size = (/** @type {HTMLElement} */ each) => each.textContent?.length ?? 0;
  return holders.filter((each) => !each.isConnected || each.getClientRects().length).sort((a, b) => size(a) - size(b))[0];
}

/**
 * What is said only on the back of a card, or in a log that there is no room for, is shown on the sheet.
 * @param {Document} inner
 * @param {string} text
 */
function openSheetWith(inner, text) {
  const backs = /** @type {HTMLTemplateElement[]} */ (all("template", inner));
  const copies = [...backs.map((each) => each.content), ...all(".log > *", inner)].map((each) => each.cloneNode(true));
  const back = copies.find((each) => holderOf(/** @type {ParentNode} */ (each), text));
  if (!back) return undefined;
  one(".sheet .inside", inner)?.replaceChildren(back);
  one("[data-sheet]", inner)?.removeAttribute("hidden");
  return holderOf(inner, text);
}

/**
 * Scrolls whatever lies between, but not the translator's own page.
 * @param {HTMLElement} marked
 */
function bringIntoView(marked) {
  const centre = (/** @type {Element} */ box, /** @type {number} */ top) =>
    (box.scrollTop += marked.getBoundingClientRect().top - top - box.clientHeight / 3);
  for (let box = marked.parentElement; box; box = box.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY)) centre(box, box.getBoundingClientRect().top);
  }
  const pane = one("[data-specimen]");
  pane?.scrollTo(0, 0);
  if (pane) centre(pane, 0);
}

function showSpecimen() {
  const { specimen = "", marked = "" } = one("[data-specimen]")?.dataset ?? {};
  const inner = /** @type {HTMLIFrameElement | null} */ (one("[data-specimen] iframe"))?.contentDocument;
  if (!inner?.body) return;
  inner.documentElement.dataset.theme = document.documentElement.dataset.theme;
  inner.body.innerHTML = specimen;
  inner.body.onclick = (event) => event.preventDefault();
  inner.onsubmit = (event) => event.preventDefault();
  const holder = holderOf(inner, bare(marked)) ?? openSheetWith(inner, bare(marked));
  holder?.classList.add("marked");
  if (holder) bringIntoView(holder);
}

export function settleTranslating() {
  if (!isTranslating()) return;
  one("[data-specimen] iframe")?.addEventListener("load", showSpecimen);
  showSpecimen();
  fieldsIn().forEach(grow);
}

/**
 * @param {ParentNode} drawn
 * @param {(field: HTMLInputElement) => boolean} takesText
 */
function followFields(drawn, takesText) {
  const [fields, given] = [fieldsIn(), fieldsIn(drawn)];
  if (fields.length !== given.length) return one("[data-blanks]")?.replaceChildren(...all("[data-blanks] > *", drawn));
  fields.forEach((field, at) => {
    field.dataset.types = given[at].dataset.types;
    if (takesText(field) && field.value !== given[at].value) field.value = field.dataset.sent = given[at].value;
  });
}

/**
 * @param {string} html
 * @param {boolean} answersTyping Otherwise another window may have changed the text.
 * @returns {boolean} False if the whole page has to be swapped.
 */
export function showTranslating(html, answersTyping) {
  const main = one(".translating");
  if (!main) return false;
  const drawn = parsed(html);
  const next = one(".translating", drawn);
  const look = (/** @type {HTMLElement} */ each) => `${each.parentElement?.lang} ${each.parentElement?.className}`;
  if (!next || look(next) !== look(main)) return false;
  const given = fieldsIn(drawn);
  const isEcho = answersTyping && messageIn(drawn) === messageIn(document) && fieldsIn().some((field, at) => field.dataset.sent === given[at]?.value);
  const isNew = next.dataset.message !== main.dataset.message && !isEcho;
  Object.assign(main.dataset, next.dataset);
  main.parentElement?.toggleAttribute("data-unsaved", Boolean(one("[data-unsaved]", drawn)));
  for (const selector of ["header", ...all("[data-part]").map((part) => `[data-part="${part.dataset.part}"]`)]) {
    const [part, fresh] = [one(selector), one(selector, drawn)];
    if (part && fresh && !part.isEqualNode(fresh)) part.replaceWith(fresh);
  }
  followFields(drawn, (field) => isNew || (!answersTyping && field.value === (field.dataset.sent ?? field.defaultValue)));
  Object.assign(one("[data-specimen]")?.dataset ?? {}, one("[data-specimen]", drawn)?.dataset);
  showSpecimen();
  fieldsIn().forEach(grow);
  if (isNew) one("[data-desk]")?.scrollTo(0, 0);
  if (isNew && !isTypingAhead()) fieldsIn()[0]?.focus({ preventScroll: true });
  return true;
}

/** @param {string} placeholder */
export function insert(placeholder) {
  const fields = fieldsIn();
  const field = fields.find((each) => "last" in each.dataset) ?? fields[0];
  field.setRangeText(placeholder, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.focus();
}

/** @param {FocusEvent} event */
export function noteField({ target }) {
  if (isTranslating() && target instanceof HTMLTextAreaElement) {
    for (const field of fieldsIn()) field.toggleAttribute("data-last", field.isSameNode(target));
  }
}

/**
 * Enter goes on to the next field, and from the last to the next message. Safari ends an input method's word with 229.
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | null} The button that it presses.
 */
export function onEnter(event) {
  const fields = isTranslating() ? (isTypingAhead() ? all("[data-ahead]") : fieldsIn()) : [];
  const at = fields.findIndex((field) => field === event.target);
  if (at < 0 || event.key !== "Enter" || event.shiftKey || event.keyCode === 229) return null;
  event.preventDefault();
  fields[at + 1]?.focus();
  return fields[at + 1] ? null : one('[data-key="onward"]');
}
