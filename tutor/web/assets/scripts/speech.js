/** Reads a page aloud, a passage at a time, and lights each. It is the one place that decides whether a page may speak. */

import { all, one } from "./dom.js";
import { isMuted } from "./stage/muting.js";
import { overrideSilentSwitch } from "./stage/sounds.js";
import { say, silence, voiceFor } from "./voice/device.js";
import { everything, linesOf } from "./voice/passages.js";

/** @import { Passage } from "./voice/passages.js" */

/** A table's pages turn by themselves, so its loudspeaker stays on. */
const AT_TABLE = ".table .host [data-speak]";
/** A choice stays lit this many milliseconds after its name, for the eye to find it. */
const LINGER = 400;
/** A browser lists its voices only after a moment, and never says that it has none. */
const VOICES_LOAD = 1500;

/** At a table. Undefined until they have said. Scenes that play by themselves are then read aloud, unless sound is off. @type {boolean | undefined} */
let wantsVoice;
/** The part whose loudspeaker was pressed. @type {HTMLElement | null} */
let asked = null;
/** @type {Passage[]} */
let passages = [];
/** The keys of those that have been said or passed over. @type {Set<string>} */
let heard = new Set();
/** @type {Passage | undefined} */
let current;
/** The reader has scrolled, so the page no longer follows the voice. */
let isSteered = false;
/** What was said while a move was picked. The task is shown again as the move plays out, and is not then said again. @type {Set<string>} */
let task = new Set();
let wasPlaying = false;
let hasJustChosen = false;
/** Until then, the browser may have dropped what it was given to say. */
let hasBeenTapped = false;
let before = { screen: "", hasSwitchOn: Boolean(one("[data-aloud]")) };
/** The screen on which "Read to me" was last turned on or off. @type {string | undefined} */
let switchedAt;
let haveVoicesLoaded = false;

/** Among other players, this is all that may be said: no tap, sheet or loudspeaker adds to it, or cuts it short. */
const onlySaid = () => one("[data-only-said]");
const isReadTo = () => Boolean(one("[data-aloud]") && !one("[data-waits-to-be-asked]"));
const isListening = () => isReadTo() || (Boolean(one(AT_TABLE)) && (wantsVoice ?? (Boolean(one(".teach")) && !isMuted())));
/** @param {HTMLElement | null} button */
const partOf = (button) => /** @type {HTMLElement | null} */ (button?.closest("[data-speech]") ?? null);

/** @param {Passage[]} some */
const keysOf = (some) => new Set(some.map((each) => each.key));

function due() {
  const [only, host] = [onlySaid(), partOf(one(AT_TABLE))];
  if (only) return isListening() ? linesOf(only) : [];
  if (one("[data-call], [data-automatic], [data-calling]:not([hidden])")) return [];
  if (asked) return linesOf(asked);
  if (isReadTo()) return everything();
  return host && isListening() && !one(".teach:not([data-narrated])") ? linesOf(host) : [];
}

function light() {
  const lit = passages.find((each) => each.key === current?.key)?.lit ?? [];
  for (const each of all("[data-lit]")) delete each.dataset.lit;
  lit.forEach((each, at) => (each.dataset.lit = at ? "named" : "said"));
  if (!isSteered) lit[0]?.scrollIntoView({ block: "nearest" });
}

async function readNext() {
  const passage = (current = passages.find((each) => !heard.has(each.key)));
  light();
  if (!passage) return;
  heard.add(passage.key);
  for (const run of passage.runs) {
    const isRefused = current === passage && !(await say(run));
    if (isRefused && current === passage) hush();
  }
  if (passage.isChoice) await new Promise((done) => setTimeout(done, LINGER));
  if (current !== passage) return;
  readNext();
  // A list goes back to where it began, or its first choices would be left out of sight.
  if (!current && !isSteered) passages.find((each) => each.lit[0].closest(".list [data-scroll]"))?.lit[0].scrollIntoView({ block: "nearest" });
}

function cut() {
  if (current) silence();
  current = undefined;
}

export const isSpeaking = () => Boolean(current);

/** Says no more of what is on the page now. */
export function hush() {
  cut();
  heard = keysOf(passages);
  light();
}

/** A choice ends the reading of its page. */
export function noteChoice() {
  if (!onlySaid()) hush();
  hasJustChosen = true;
}

/** After any change to the page. A line that stays is not said again, but a new one brings the choices back after it. */
function follow() {
  const earlier = keysOf(passages);
  passages = due();
  const news = passages.filter((each) => !earlier.has(each.key));
  const asksAgain = one(".table") ? hasJustChosen || news.length : news.some((each) => !each.isChoice);
  const turnsItself = Boolean(one("[data-wait]"));
  const isHeard = (/** @type {Passage} */ each) => heard.has(each.key) || (turnsItself && task.has(each.key));
  heard = keysOf(passages.filter((each) => isHeard(each) && !(each.isChoice && asksAgain)));
  if (!turnsItself) task = new Set([...(wasPlaying ? [] : task), ...keysOf(passages)]);
  [hasJustChosen, wasPlaying] = [false, turnsItself];
  // A room does not wait for one device, whose lines would otherwise all be cut short.
  const mayFinish = onlySaid()?.textContent && isListening();
  if (current && !heard.has(current.key) && !mayFinish) cut();
  if (current) light();
  else readNext();
}

/** @param {number} [from] */
function readAgain(from = 0) {
  cut();
  passages = due();
  heard = keysOf(passages.slice(0, from));
  readNext();
}

function showLoudspeakers() {
  for (const button of all("[data-speak]")) {
    const only = onlySaid();
    const part = only ? button.matches(AT_TABLE) && only : partOf(button);
    button.hidden = !(part && linesOf(part).length);
  }
  if (!isReadTo()) one(AT_TABLE)?.setAttribute("aria-pressed", String(isListening()));
}

/** At home, and where the switch was turned on. */
function showVoiceless() {
  const isDue = before.screen === switchedAt || (one(".list.home") && haveVoicesLoaded);
  one("[data-voiceless]")?.toggleAttribute("hidden", !isDue || Boolean(voiceFor(one(".page")?.lang ?? "")));
}

/** A page, a sheet or the device's voices have changed. */
export function readOn() {
  const now = { screen: one(".page")?.dataset.screen ?? "", hasSwitchOn: Boolean(one("[data-aloud]")) };
  if (now.screen !== before.screen) heard.clear();
  if (now.hasSwitchOn !== before.hasSwitchOn) [wantsVoice, switchedAt] = [undefined, now.screen];
  [before, asked, isSteered] = [now, null, false];
  overrideSilentSwitch(isReadTo() || Boolean(one("[data-calling], .table.far")));
  showLoudspeakers();
  showVoiceless();
  // By then the page has been scrolled, and any sheet opened again.
  queueMicrotask(follow);
}

/** Turning the sound on or off overrides the loudspeaker in scenes that play by themselves. */
export function followMuting() {
  if (one(".teach")) wantsVoice = undefined;
  readOn();
}

/**
 * It reads its part, or everything again for someone who is read to. A second press stops it.
 * @param {HTMLElement} button
 */
export function readAloud(button) {
  if (button.matches(AT_TABLE) && !isReadTo()) {
    wantsVoice = !isListening();
    readOn();
  } else if (current) hush();
  else {
    asked = isReadTo() ? null : partOf(button);
    readAgain();
  }
}

/** A tap on a line reads from there, and one on nothing from the start. @param {MouseEvent} event */
function onTap({ target }) {
  const isIdle = !current || !hasBeenTapped;
  hasBeenTapped = true;
  if (!(target instanceof Element) || onlySaid() || !isReadTo()) return;
  if (target.closest("button, a, label, input, textarea, summary, .backdrop")) return;
  const from = due().findIndex((each) => each.lit[0].contains(target));
  if (from >= 0 || isIdle) readAgain(Math.max(from, 0));
}

setTimeout(() => {
  haveVoicesLoaded = true;
  showVoiceless();
}, VOICES_LOAD);
addEventListener("click", onTap, true);
for (const name of ["touchmove", "wheel"]) addEventListener(name, () => (isSteered = true), { passive: true });
document.addEventListener("visibilitychange", () => document.hidden && hush());
