/** Swaps a new drawing in, keeping what belongs to the reader: the scroll, the focus, and what was typed. */

import { keepAwake, sayTablesCall, showCueCard, stopCalls } from "./calls.js";
import { all, fieldsIn, one } from "./dom.js";
import { lessonField } from "./drafts.js";
import { watchFocus } from "./keyboard/focus.js";
import { readOn } from "./speech.js";
import { watchTable } from "./stage/changes.js";
import { actOut } from "./stage/cues.js";
import { setStage } from "./stage/fitting.js";
import { showMuting } from "./stage/muting.js";
import { stopSounds } from "./stage/sounds.js";
import { settleTranslating, showTranslating } from "./translating.js";

export const app = /** @type {HTMLElement} */ (one("#app"));
export const page = () => /** @type {HTMLElement} */ (app.firstElementChild);

/** How far each screen on the way here was scrolled. It is kept in the history entry, so that a reload has it too. */
const scrolled = /** @type {Record<string, ScrollToOptions>} */ (history.state?.scrolled ?? {});

/** Which of its chapters were open, since the scroll means nothing without them. */
const unfolded = /** @type {Record<string, boolean[]>} */ (history.state?.unfolded ?? {});

export function noteScroll() {
  const scroller = one("[data-scroll]");
  scrolled[page().dataset.screen ?? ""] = { top: scroller?.scrollTop ?? 0, left: scroller?.scrollLeft ?? 0 };
  unfolded[page().dataset.screen ?? ""] = all(".fold").map((fold) => fold.hasAttribute("open"));
  history.replaceState({ ...history.state, scrolled, unfolded }, "");
}

/**
 * @param {boolean} isReturn The reader has been on this screen, and is not arriving afresh.
 * @param {(waits: Map<string, number>) => void} [showMotion]
 */
export function settle(isReturn, showMotion) {
  const { screen = "", title = "", theme = "", stage = "" } = page().dataset;
  document.title = title;
  Object.assign(document.documentElement, { lang: page().lang, dir: page().dir });
  // The focus may pass the title by, and a screen reader then says it on the way in.
  one("main")?.setAttribute("aria-labelledby", "title");
  Object.assign(document.documentElement.dataset, { theme, stage });
  followVoices();
  setStage();
  const scroller = one("[data-scroll]");
  if (isReturn) all(".fold").forEach((fold, at) => fold.toggleAttribute("open", unfolded[screen]?.[at] ?? fold.hasAttribute("open")));
  if (scroller && isReturn && screen in scrolled) scroller.scrollTo(scrolled[screen]);
  else one("[data-pointed]")?.scrollIntoView({ block: "center" });
  (one(".table .pointed") ?? one(".felt .pickable"))?.scrollIntoView({ block: "nearest" });
  placeCursor();
  settleTranslating();
  keepAwake();
  showMuting();
  const waits = actOut(screen);
  showMotion?.(waits);
}

/** The page counts characters, and a field counts UTF-16 units. */
function placeCursor() {
  for (const field of fieldsIn(app).filter((each) => each.dataset.cursor)) {
    const at = [...field.value].slice(0, Number(field.dataset.cursor)).join("").length;
    field.setSelectionRange(at, at);
  }
}

function followVoices() {
  readOn();
  showCueCard();
}

// Safari 15 has this only as a property.
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = followVoices;

function announce() {
  const live = one("#live");
  const runs = all("[data-announce] span[lang]").map((run) => run.cloneNode(true));
  if (live && live.textContent !== runs.map((run) => run.textContent).join("")) live.replaceChildren(...runs);
}

/** @param {string} html */
const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/**
 * Whether the field can stay, with its cursor and its undo, since only what is said about the text has changed.
 * @param {string} html
 */
function isSameWriting(html) {
  const field = lessonField();
  if (!field) return false;
  const drawn = parsed(html);
  const look = (/** @type {ParentNode} */ within) => one('[data-key="language"]', within)?.textContent;
  const given = lessonField(drawn);
  return given?.value === field.value && given.dataset.lesson === field.dataset.lesson && look(drawn) === look(app);
}

/**
 * @param {string} html
 * @returns {void}
 */
export function show(html) {
  if (showTranslating(html, false)) return announce();
  if (isSameWriting(html)) return showFound(html);
  const { screen = "" } = page().dataset;
  const placeFocus = watchFocus();
  const typed = new Map(fieldsIn(app).filter((field) => !field.dataset.types).map((field) => [field.name, field.value]));
  const showMotion = watchTable();
  const offer = one("[data-offer]")?.dataset.offer;
  noteScroll();
  stopCalls();
  app.innerHTML = html;
  if (!one(".table")) stopSounds();
  const now = page().dataset;
  const isSame = now.screen === screen;
  const isReturn = isSame || parseInt(now.screen ?? "") < parseInt(screen);
  settle(isReturn, isSame ? showMotion : undefined);
  if (offer !== one("[data-offer]")?.dataset.offer) one("[data-offer]")?.scrollTo(0, 0);
  if (isSame) for (const field of fieldsIn(app)) field.value = typed.get(field.name) ?? field.value;
  placeFocus(isReturn);
  sayTablesCall();
  announce();
}

/**
 * Swap only what a search has found, so that the field, and any input method at work in it, is left alone.
 * @param {string} html
 */
export function showFound(html) {
  if (showTranslating(html, true)) return;
  const drawn = parsed(html);
  const found = one("[data-found]", drawn);
  if (!found || !one("[data-found]") || lessonField()?.dataset.lesson !== lessonField(drawn)?.dataset.lesson) return show(html);
  page().toggleAttribute("data-unsaved", Boolean(one("[data-unsaved]", drawn)));
  const top = one("[data-cursor]") ? one("[data-found]")?.scrollTop : 0;
  one("[data-found]")?.replaceWith(found);
  found.scrollTop = top ?? 0;
  readOn();
  announce();
}
