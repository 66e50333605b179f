/** Reads text aloud with the device's own voices. */

import { all } from "./dom.js";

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

/**
 * A second press stops it.
 * @param {HTMLElement} button
 */
export function readAloud(button) {
  if (isSpeaking()) hush();
  else runsFor(button).forEach(say);
}
