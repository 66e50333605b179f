/** The device's own voices. */

/** Voices are named by region, and a page's Chinese by script. */
const REGIONS = new Map([["zh-hant", "zh-TW"], ["zh-hans", "zh-CN"]]);
/** These speak Cantonese, so they do not stand in for another Chinese. */
const CANTONESE = ["zh-HK", "zh-MO"];
/** Some voices never report that they have finished, and iOS drops a line without a word. In milliseconds. */
const WATCH = { step: 200, toBegin: 1000, longest: 5000, perCharacter: 400 };

/**
 * The language and region alone. Android gives `zh_TW_#Hant`, and others `cmn-Hant-TW`.
 * @param {{lang: string}} voice
 */
function tagOf({ lang }) {
  const [language, ...rest] = lang.split(/[-_#]+/);
  const region = rest.filter((part) => part.length === 2).slice(0, 1);
  return [language.toLowerCase().replace("cmn", "zh"), ...region.map((part) => part.toUpperCase())].join("-");
}

/**
 * A voice that needs another host is not used.
 * @param {string} language
 */
export function voiceFor(language) {
  const wanted = REGIONS.get(language.toLowerCase()) ?? tagOf({ lang: language });
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const exact = voices.filter((voice) => tagOf(voice) === wanted);
  const kin = voices.filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0] && !CANTONESE.includes(tagOf(voice)));
  const best = exact.length ? exact : kin;
  return best.find((voice) => voice.default) ?? best[0];
}

const isBusy = () => Boolean(window.speechSynthesis?.speaking || window.speechSynthesis?.pending);

export function silence() {
  if (isBusy()) speechSynthesis.cancel();
}

/**
 * @param {HTMLElement} run
 * @returns {Promise<boolean>} Settled once it has been said, cut short or given up on. False if the browser wants a tap first.
 */
export function say(run) {
  const text = run.textContent ?? "";
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voiceFor(run.lang) ?? null;
  // Android goes by this, and not by the voice.
  utterance.lang = tagOf(utterance.voice ?? run);
  utterance.rate = 0.9;
  return new Promise((done) => {
    let [waited, hasBegun] = [0, false];
    const finish = (/** @type {boolean} */ wasAllowed) => {
      clearInterval(watch);
      done(wasAllowed);
    };
    const watch = setInterval(() => {
      waited += WATCH.step;
      hasBegun ||= isBusy();
      if (waited > WATCH.longest + WATCH.perCharacter * text.length) silence();
      if (!isBusy() && (hasBegun || waited >= WATCH.toBegin)) finish(hasBegun);
    }, WATCH.step);
    utterance.onend = () => finish(true);
    utterance.onerror = (event) => finish(event.error !== "not-allowed");
    speechSynthesis.speak(utterance);
    hasBegun = isBusy();
  });
}

/** iOS drops all speech until a tap has itself spoken once, and our lines come later, with the next page. */
function earnVoice() {
  if (!window.speechSynthesis || isBusy()) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
  speechSynthesis.cancel();
}

addEventListener("click", earnVoice, { capture: true, once: true });
