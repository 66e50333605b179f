/** Plays a host's calls: each line, then its pause. The page says what they are and how long. */

import { all, one } from "./dom.js";
import { hush } from "./speech.js";
import { isMuted } from "./stage/muting.js";
import { audio, chime, wind } from "./stage/sounds.js";
import { say, silence, voiceFor } from "./voice/device.js";

/** A line is still said this many seconds late. */
const IN_TIME = 2;

/** @type {AbortController | undefined} */
let playing;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * @param {number} seconds
 * @param {AbortSignal} stopped
 */
function pause(seconds, stopped) {
  return new Promise((done) => {
    setTimeout(done, 1000 * seconds);
    stopped.addEventListener("abort", done);
  });
}

/** @param {HTMLElement} within */
const spoken = (within) => all("span[lang]", within).filter((run) => voiceFor(run.lang));

/**
 * @param {HTMLElement} call
 * @param {number} saying Seconds for a person to say the line. With none, the call keeps to the clock.
 * @param {number} late Seconds of it that have gone already. Its line is then shown, but not said again.
 * @param {AbortSignal} stopped
 */
async function make(call, saying, late, stopped) {
  const runs = spoken(call);
  const stopWind = "covered" in call.dataset ? wind() : undefined;
  call.hidden = false;
  const isSaid = late <= IN_TIME;
  if (isSaid && !runs.length) chime();
  const said = isSaid && Promise.all((saying ? runs : runs.slice(0, 1)).map(say));
  if (saying) await (runs.length ? Promise.race([said, new Promise((done) => stopped.addEventListener("abort", done))]) : pause(saying, stopped));
  if (!stopped.aborted) await pause(Number(call.dataset.seconds) - late, stopped);
  call.hidden = true;
  stopWind?.();
}

/**
 * It goes by the date, which runs on while a phone sleeps.
 * @param {HTMLElement | null} face
 * @param {number} seconds
 * @returns {number} The interval that keeps it going.
 */
export function countDown(face, seconds) {
  const end = Date.now() + 1000 * seconds;
  const show = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    face?.replaceChildren(`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  };
  show();
  return window.setInterval(show, 200);
}

let lastCall = "";

/** The table's own screen says each call once, after any that it is still saying. */
export function sayTablesCall() {
  const call = one("[data-call]");
  const line = call?.textContent ?? "";
  if (call && line !== lastCall && !isMuted()) {
    const stopWind = "covered" in call.dataset ? wind() : undefined;
    hush();
    Promise.all(spoken(call).map(say)).then(() => setTimeout(() => stopWind?.(), 1000 * Number(call.dataset.call)));
  }
  lastCall = line;
}

export function stopCalls() {
  if (playing) silence();
  playing?.abort();
  playing = undefined;
  one("[data-calling]")?.setAttribute("hidden", "");
}

/** @param {(action: number) => void} act Is given what follows, if the calls are heard to the end. */
export async function playCalls(act) {
  const stage = one("[data-calling]");
  if (!stage || playing) return;
  const { signal } = (playing = new AbortController());
  const calls = all(".call", stage);
  const total = calls.reduce((sum, call) => sum + Number(call.dataset.seconds), 0);
  let late = total - Math.ceil(Number(one("[data-left]", stage)?.dataset.left ?? total));
  hush();
  audio();
  stage.hidden = false;
  one("button", stage)?.focus();
  // The time ran out before this page was opened, so the table is not ready for what follows.
  if (late >= total) return;
  for (const call of calls) {
    const seconds = Number(call.dataset.seconds);
    if (!signal.aborted && late < seconds) await make(call, Number(stage.dataset.saying ?? 0), late, signal);
    late = Math.max(0, late - seconds);
  }
  if (signal.aborted) return;
  stopCalls();
  act(Number(stage.dataset.then));
}

export function showCueCard() {
  const card = one("[data-cue-card]");
  if (card) card.hidden = spoken(card).length > 0;
}

/** The browser lets the lock go whenever the page is hidden, so it is asked for again. */
export async function keepAwake() {
  const earlier = wakeLock;
  const isWanted = one("[data-stays-awake]") && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  (await earlier)?.release();
}
