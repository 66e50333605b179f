/** Reads text aloud with the device's own voices. */

import { all, one } from "./dom.js";
import { isMuted } from "./stage/muting.js";

/** Voices are named by region, and a page's Chinese by script. */
const REGIONS = new Map([["zh-hant", "zh-tw"], ["zh-hans", "zh-cn"]]);

/**
 * A voice that needs another host is not used.
 * @param {string} language
 */
export function voiceFor(language) {
  const wanted = REGIONS.get(language.toLowerCase()) ?? language.toLowerCase();
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.toLowerCase().replace(/_/g, "-").replace(/^cmn/, "zh");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  // Hong Kong's voices speak Cantonese, so they do not stand in for another Chinese.
  const kin = voices.filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0] && !tagOf(voice).endsWith("hk"));
  return voices.find((voice) => tagOf(voice) === wanted) ?? kin.find((voice) => voice.default) ?? kin[0];
}

/** @param {HTMLElement} button */
function runsFor(button) {
  const runs = all("[data-spoken] span[lang]", button.closest("[data-speech]") ?? document);
  return runs.filter((run) => voiceFor(run.lang));
}

export function showSpeakButtons() {
  for (const button of all("[data-speak]")) button.hidden = !runsFor(button).length;
}

export const isSpeaking = () => Boolean(window.speechSynthesis?.speaking);

export function hush() {
  if (isSpeaking()) speechSynthesis.cancel();
}

/**
 * @param {HTMLElement} run
 * @returns {Promise<unknown>} Settled once it has been said, or cut short.
 */
export function say(run) {
  const utterance = new SpeechSynthesisUtterance(run.textContent ?? "");
  utterance.voice = voiceFor(run.lang) ?? null;
  utterance.lang = utterance.voice?.lang ?? run.lang;
  utterance.rate = 0.9;
  return new Promise((done) => {
    utterance.onend = utterance.onerror = done;
    speechSynthesis.speak(utterance);
  });
}

/** A table's pages turn by themselves, so its loudspeaker stays on. */
const AT_TABLE = ".table .host [data-speak]";
/** Undefined until they have said. Scenes that play by themselves are then read aloud, unless sound is off. @type {boolean | undefined} */
let wantsVoice;
let lastRead = "";

const isListening = () => wantsVoice ?? (Boolean(one(".teach")) && !isMuted());

/** Turning the sound on or off overrides the loudspeaker in such scenes. */
export function followMuting() {
  if (!one(".teach")) return;
  [wantsVoice, lastRead] = [undefined, ""];
  readOn();
}

/**
 * Reads each new line at a table to someone who has asked to listen.
 * @returns {boolean} Whether they are listening here.
 */
export function readOn() {
  const button = one(AT_TABLE);
  button?.setAttribute("aria-pressed", String(isListening()));
  if (!button || !isListening() || one(".teach:not([data-narrated])")) {
    lastRead = "";
    return false;
  }
  const runs = runsFor(button);
  const line = runs.map((run) => run.textContent).join();
  if (line !== lastRead) {
    hush();
    runs.forEach(say);
  }
  lastRead = line;
  return true;
}

/**
 * A second press stops it.
 * @param {HTMLElement} button
 */
export function readAloud(button) {
  if (button.matches(AT_TABLE)) {
    [wantsVoice, lastRead] = [!isListening(), ""];
    if (!readOn()) hush();
  } else if (isSpeaking()) hush();
  else runsFor(button).forEach(say);
}
