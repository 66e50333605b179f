"""A child who cannot read, and a stand-in for the voice that reads to them."""

import json
from typing import NamedTuple

#: As strict as an iPad's: it drops every line until a tap has itself spoken. It notes what is lit as each line begins.
_VOICE = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
let queue = [], maySpeak = false, ending;
function begin() {
  const [said] = queue, lit = document.querySelector("[data-lit=said]");
  if (!said) return;
  const { x = -1, y = -1, width = 0, height = 0 } = lit?.getBoundingClientRect() ?? {};
  const isSeen = Boolean(lit?.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  const named = [...document.querySelectorAll("[data-lit=named] b")].map((each) => each.textContent).join();
  said.note = { text: said.text, voice: said.voice?.lang, lang: said.lang, lit, isSeen, named, isWhole: false };
  if (said.text.trim()) heard.push(said.note);
  ending = setTimeout(() => { queue.shift().note.isWhole = true; begin(); said.onend?.(); }, window.lineTakes ?? 25);
}
Object.defineProperty(window, "speechSynthesis", { value: {
  get speaking() { return queue.length > 0; },
  getVoices: () => VOICES.map((lang) => ({ lang, localService: true })),
  speak(said) { if ((maySpeak ||= window.event?.type === "click") && queue.push(said) === 1) begin(); },
  cancel() {
    clearTimeout(ending);
    for (const said of queue.splice(0)) setTimeout(() => said.onerror?.({ error: "canceled" }));
  },
} });
const inTime = setTimeout;
window.setTimeout = (then, wait) => inTime(then, wait === 200 || wait === 400 ? 5 : wait);
"""
_AT_REST = """() => !speechSynthesis.speaking && !document.querySelector("[data-lit], [aria-busy], [data-wait]")"""
_NEWS = """(from) => heard.slice(from).map(({ text, lit, isSeen, named, isWhole }, at) =>
  [from + at, text, Boolean(lit?.matches("button") && lit.isConnected), isSeen, named, isWhole])"""


def stand_in(*voices):
    return _VOICE.replace("VOICES", json.dumps(voices))


class Heard(NamedTuple):
    number: int
    text: str
    #: It lit something that can still be tapped.
    is_tappable: bool
    is_seen: bool
    named: str
    is_whole: bool


class Listener:
    """They know nothing of a page but what was said, and what was lit meanwhile."""

    def __init__(self, device):
        self.device, self.page, self.heard, self.latest = device, device.page, [], []

    def listen(self):
        self.page.wait_for_function(_AT_REST, polling=20)
        self.latest = [Heard(*each) for each in self.page.evaluate(_NEWS, len(self.heard))]
        self.heard += self.latest
        return [each.text for each in self.latest]

    def tap(self, heard):
        self.page.evaluate_handle("(at) => heard[at].lit", heard.number).as_element().tap()
        return self.listen()

    def offered(self, words):
        return next((each for each in self.latest if each.is_tappable and each.text.startswith(words)), None)

    def pick(self, *wishes):
        for words in wishes:
            assert self.offered(words), (words, [each.text for each in self.latest])
            said = self.tap(self.offered(words))
        return said


def read_to(device):
    """With the switch on, after the first tap."""
    device.do(device.session.progress.set_help, "aloud", True)
    device.page.tap("h1")
    return Listener(device)
