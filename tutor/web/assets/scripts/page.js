/** Sends what is tapped and typed, and shows the reply. It holds no rule and no sentence. */

import { keepAwake, playCalls, stopCalls } from "./calls.js";
import { all, fieldsIn, one } from "./dom.js";
import { dropDraft, keepDraft, keptDraft, lessonField } from "./drafts.js";
import { filesIn, handOver, showFileStrip } from "./files.js";
import { fingerLifted } from "./finger.js";
import { notePress } from "./keyboard/focus.js";
import { onShortcut } from "./keyboard/shortcuts.js";
import { signOut } from "./link.js";
import { closeSheet, keepFocusInSheet, keepingSheet, look, openSheet } from "./sheet.js";
import { app, noteScroll, page, settle, show, showFound } from "./showing.js";
import { followMuting, hush, isSpeaking, noteChoice, readAloud } from "./speech.js";
import { isMuted, toggleMuting } from "./stage/muting.js";
import { audio, stopSounds } from "./stage/sounds.js";
import { insert, isAnotherMessage, isTranslating, noteField, onEnter } from "./translating.js";
import { beginTypingAhead, catchUp, hasTypedAhead, isTypingAhead, pressAhead } from "./type_ahead.js";

/** @import { Message, Send, Trouble } from "./link.js" */

/** The least time between two askings for news, unless the first was held and brought some. */
const POLL = 2000;
/** A second tap this soon and this near is part of the first. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };
/** How often a page that is due to turn asks whether the voice has finished. */
const VOICE_STEP = 200;

/** @type {Send} */
let send;
/** Whether the carrier keeps an asking for news until there is some. */
let isHeld = false;
let isBusy = false;
let isComposing = false;
let isSignedOut = false;
let lastTap = { time: -Infinity, x: 0, y: 0 };
let timer = 0;
/** Ends the present asking for news, or the pause after it, so that the next begins. */
let asking = new AbortController();
/** The key of a button that was pressed while typing was on its way. */
let pressedMeanwhile = "";
/** @type {string[]} The keys of a run of taps that each count, while any is still to be answered. */
let tapsInTurn = [];
let isTypingSent = false;
/** @type {Trouble} */
let lastTrouble = null;

const unsentField = () => fieldsIn().find((each) => each.dataset.types && each.value !== (each.dataset.sent ?? each.defaultValue));

/** Whether a lesson or a translation has words that are on this page alone. */
export const holdsTyping = () => Boolean(lessonField() || isTranslating()) && (isTypingSent || hasTypedAhead() || Boolean(unsentField()));

const hasFilledIn = () => fieldsIn().some((each) => each.closest("form[data-send]") && each.value !== each.defaultValue);

/** @param {Trouble} trouble */
export function report(trouble) {
  const isUnsaved = holdsTyping() || hasFilledIn() || "unsaved" in page().dataset;
  const known = trouble === "lost" && (isUnsaved || !one("[data-notice=lost]")) ? "cut" : trouble;
  const shown = isSignedOut ? "signed_out" : known && `${known}${isUnsaved && known !== "hurried" ? "_unsaved" : ""}`;
  lastTrouble = trouble;
  page().toggleAttribute("data-cut", Boolean(trouble));
  for (const notice of all("[data-notice]")) notice.hidden = notice.dataset.notice !== shown;
}

/**
 * @param {Omit<Message, "page">} message
 * @param {(html: string) => void} [swap]
 */
async function act(message, swap = show) {
  if (isBusy || isSignedOut) return;
  isBusy = true;
  askAgain();
  app.setAttribute("aria-busy", "true");
  // Letters typed while the lesson's page is being left would go with it.
  const leaving = swap === showFound ? null : lessonField();
  leaving?.toggleAttribute("readonly", true);
  const reply = await send({ page: app.dataset.page ?? "", bookmark: one(".translating")?.dataset.bookmark, ...message });
  if (tapsInTurn.length) await fingerLifted();
  leaving?.toggleAttribute("readonly", false);
  isBusy = isTypingSent = false;
  take(reply, swap);
  askAgain();
  if (lessonField()?.dataset.lesson === message.lesson) dropDraft(message);
  handOver(reply, () => send({ page: reply.page, taken: reply.file }));
  app.removeAttribute("aria-busy");
  if (isTranslating() || swap === showFound) sendTyping();
}

/**
 * @param {{page: string, html?: string}} reply
 * @param {(html: string) => void} swap
 */
function take(reply, swap) {
  app.dataset.page = reply.page;
  if (reply.html === undefined || isSignedOut) return;
  swap(reply.html);
  startTimer();
  if (one("[data-automatic]")) startCalls();
}

const startCalls = () => playCalls((action) => act({ action }));

/** @param {AbortSignal} unwanted */
async function poll(unwanted) {
  const asked = app.dataset.page ?? "";
  const isFree = () => !isBusy && !isComposing && !isTypingAhead() && !isSignedOut && app.dataset.page === asked;
  if (document.hidden || !isFree()) return;
  const reply = await send({ page: asked, waits: true }, unwanted);
  await fingerLifted();
  if (unwanted.aborted || !isFree() || isAnotherMessage(reply.html ?? "")) return;
  take(reply, (html) => keepingSheet(() => show(html)));
  if (reply.html !== undefined) showFileStrip();
  if (reply.html !== undefined) askAgain();
}

const askAgain = () => isHeld && asking.abort();

async function followNews() {
  for (;;) {
    const { signal } = (asking = new AbortController());
    const pause = new Promise((done) => {
      setTimeout(done, POLL);
      signal.addEventListener("abort", done);
    });
    await poll(signal);
    await pause;
  }
}

/** Play waits while the learner is reading or listening to something else. */
function startTimer() {
  const { wait, then, midLine } = page().dataset;
  clearTimeout(timer);
  if (!wait) return;
  const tick = () => {
    if (openSheet() || document.hidden || isBusy) startTimer();
    else if (isSpeaking() && midLine === undefined) timer = window.setTimeout(tick, VOICE_STEP);
    else act({ action: Number(then) });
  };
  timer = window.setTimeout(tick, 1000 * Number(wait));
}

function sendTyping() {
  if (isBusy || isComposing) return;
  if (!pressedMeanwhile && isTypingAhead()) pressedMeanwhile = catchUp();
  const field = unsentField();
  isTypingSent = Boolean(field);
  if (field) {
    field.dataset.sent = field.value;
    act({ action: Number(field.dataset.types), typed: field.value, lesson: field.dataset.lesson }, showFound);
    return;
  }
  const button = all("[data-key]").find((each) => each.dataset.key === pressedMeanwhile);
  pressedMeanwhile = "";
  if (button) carryOut(button);
  else if (isTypingAhead()) sendTyping();
}

function onInput() {
  keepDraft();
  sendTyping();
  report(lastTrouble);
}

function typedFields() {
  const fields = fieldsIn(app);
  const before = fields.filter((field) => field.dataset.cursor).map((field) => ["before", field.value.slice(0, field.selectionStart ?? 0)]);
  return Object.fromEntries([...fields.map((field) => [field.name, field.value]), ...before]);
}

/** @param {HTMLElement} button */
function press(button) {
  const { key = "" } = button.dataset;
  if (isTypingAhead()) return pressAhead(key);
  const waits = isTypingSent || (isTranslating() && (isComposing || isBusy));
  if (waits) pressedMeanwhile = key;
  else if ("repeats" in button.dataset && !isTranslating()) pressInTurn(key);
  else carryOut(button);
  if (isTranslating() && button.closest(".bar, .neighbours")) beginTypingAhead();
}

/**
 * A tap counts only on the page that offered it, so one that comes before the last is answered waits for the new page.
 * @param {string} key
 */
async function pressInTurn(key) {
  if (tapsInTurn.push(key) > 1) return;
  for (const next of tapsInTurn) {
    const button = all("[data-repeats]").find((each) => each.dataset.key === next);
    if (button) await carryOut(button);
  }
  tapsInTurn = [];
}

/** @param {HTMLElement} button A setting on a sheet names that sheet's opener, so that its new value is seen. */
async function carryOut({ dataset }) {
  notePress();
  noteChoice();
  await act({ action: Number(dataset.act), ...("withFields" in dataset && { typed: typedFields() }) });
  const opener = dataset.reopens && one(`[data-key="${dataset.reopens}"]`);
  if (opener) look(opener);
}

/**
 * @param {MouseEvent} event
 * @param {HTMLElement} target
 */
function isSecondTap(event, target) {
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const isNear = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
  const isRepeat = isNear && tap.time - lastTap.time < DOUBLE_TAP.milliseconds;
  if (!isRepeat) lastTap = "repeats" in target.dataset ? { ...tap, time: -Infinity } : tap;
  return isRepeat;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = event.target instanceof Element ? event.target.closest("button, [data-act], .sheet, [data-sheet]") : null;
  if (!(target instanceof HTMLElement)) return;
  if (isSecondTap(event, target)) return event.preventDefault();
  keepBackButton();
  const { dataset } = target;
  if ("mute" in dataset) {
    toggleMuting();
    stopSounds();
    hush();
    followMuting();
  }
  if (one(".table, .hosting") && !isMuted()) audio();
  if ("act" in dataset) {
    event.preventDefault();
    press(target);
  } else if ("look" in dataset) look(target);
  else if (dataset.inserts) {
    insert(dataset.inserts);
    sendTyping();
  } else if (dataset.calls) (dataset.calls === "start" ? startCalls : stopCalls)();
  else if ("speak" in dataset) readAloud(target);
  else if (dataset.jump) all(".aid:not(.on-paper) h3")[Number(dataset.jump)]?.scrollIntoView();
  else if ("print" in dataset) window.print();
  else if ("close" in dataset || "sheet" in dataset) closeSheet();
  else if ("signOut" in dataset) {
    isSignedOut = true;
    report("signed_out");
    signOut();
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const first = one("[data-found] .best");
  event.preventDefault();
  if (form.dataset.send) act({ action: Number(form.dataset.send), typed: "withFields" in form.dataset ? typedFields() : typedFields().text });
  else if (first && !isComposing) press(first);
  // It puts a phone's keyboard away.
  else if (!isComposing) one("[data-answer]")?.focus();
}

/** @param {Event} event */
async function onFiles({ target }) {
  if (!(target instanceof HTMLInputElement && target.files?.length) || isBusy) return;
  // The action's number belongs to this page, which must stay while the files are read.
  isBusy = true;
  app.setAttribute("aria-busy", "true");
  const files = await filesIn(target);
  isBusy = false;
  act({ action: Number(target.dataset.files), files });
}

function goBack() {
  const back = one("[data-back]");
  if (openSheet()) closeSheet();
  else if (back) press(back);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing) return;
  const bound = onEnter(event) ?? onShortcut(event);
  if (event.key === "Escape") goBack();
  else if (event.key === "Tab") keepFocusInSheet(event);
  else if (bound) press(bound);
}

/** One spare history entry catches the browser's Back, which then does what the page's own does. */
function keepBackButton() {
  if (!history.state?.isSpare) history.pushState({ ...history.state, isSpare: true }, "");
}

function onHistory() {
  if (history.state?.isSpare) return;
  if (!openSheet() && !one("[data-back]")) return history.back();
  goBack();
  keepBackButton();
}

/** @param {Send} carrier */
export async function start(carrier, holds = false) {
  send = carrier;
  isHeld = holds;
  app.addEventListener("click", onClick);
  app.addEventListener("submit", onSubmit);
  app.addEventListener("change", onFiles);
  app.addEventListener("input", onInput);
  app.addEventListener("focusin", noteField);
  app.addEventListener("compositionstart", () => (isComposing = true));
  app.addEventListener("compositionend", () => {
    isComposing = false;
    sendTyping();
  });
  addEventListener("keydown", onKey);
  addEventListener("popstate", onHistory);
  addEventListener("pagehide", noteScroll);
  addEventListener("beforeunload", noteScroll);
  addEventListener("beforeunload", (event) => (holdsTyping() || hasFilledIn()) && event.preventDefault());
  document.addEventListener("visibilitychange", () => asking.abort());
  addEventListener("online", () => asking.abort());
  document.addEventListener("visibilitychange", keepAwake);
  settle(true);
  startTimer();
  if (one("[data-automatic] [data-left]")) startCalls();
  const draft = keptDraft();
  if (draft) await act(draft);
  await followNews();
}
