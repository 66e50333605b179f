"""The host's voice, clock and signals, with a stand-in for the device's speech and a clock that the test winds."""

import re
import time
from itertools import pairwise

import pytest

from tests.box.test_hosting import town
from tests.browser.device import SPEECH
from tutor.games.animals_night.hosting.evening import PAUSES
from tutor.presenters import routes
from tutor.presenters.pages.host import SAYING

pytestmark = pytest.mark.browser
#: Keeps when each sound began, and whether the screen is being kept awake.
LISTENING = """
window.sounds = [];
for (const kind of [OscillatorNode, AudioBufferSourceNode])
  kind.prototype.start = () => sounds.push([kind.name, performance.now()]);
AudioScheduledSourceNode.prototype.stop = () => {};
window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (locks++, { release: () => locks-- }) } });
"""
SLOW_REPLIES = """
const ask = fetch;
window.fetch = async (...asked) => {
  const reply = await ask(...asked);
  await new Promise((done) => setTimeout(done, 300));
  return reply;
};
"""


def at_nightfall(device, voices):
    phone = device("en", script=SPEECH % voices + LISTENING)
    phone.page.clock.install()
    phone.do(phone.session.nav.open, routes.Box("animals-night"))
    phone.press("Start a new game")
    phone.page.get_by_role("textbox").fill("Ann, Kai, Mei, Bo, <i>Lin")
    phone.press("Save", "Pick our own", "Sheepdog", "Goose", "Cow", "Pig", *["Next"] * 4, "<i>Lin", "Next")
    return phone


def wind_until(phone, words):
    for _ in range(200):
        if phone.page.get_by_role("heading", name=words).is_visible():
            return
        phone.page.clock.run_for(500)
    raise AssertionError(phone.sees)


def gaps(times):
    return [(later - earlier) / 1000 for earlier, later in pairwise(times)]


def start(phone, label):
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 5)
    phone.press(label)


def test_it_speaks_the_night_then_times_the_talk_and_counts(device):
    phone = at_nightfall(device, ["en-US"])
    assert (phone.has(".cue-card"), phone.page.evaluate("locks"), phone.faults()) == (False, 1, [])
    start(phone, "Start the night")
    wind_until(phone, "Everyone hides")
    _, lines, times = zip(*phone.page.evaluate("spoken.splice(0)"), strict=True)
    assert lines[1] == "Wolf, Fox, and Sheepdog, open your eyes."
    assert gaps(times) == pytest.approx(PAUSES[:-1], abs=0.1)
    assert [kind for kind, _ in phone.page.evaluate("sounds")] == ["AudioBufferSourceNode"] * 2
    phone.press("Next", "Farm 4", "Start the clock")
    wind_until(phone, "Count the votes")
    _, lines, times = zip(*phone.page.evaluate("spoken"), strict=True)
    assert lines[1:] == ("10 seconds left.", "Three", "Two", "One", "Point!")
    assert gaps(times[:2]) + gaps(times[2:]) == pytest.approx([50, 1, 1, 1], abs=0.1)
    phone.page.clock.resume()
    phone.press("Back")
    phone.page.wait_for_function("() => locks === 0")


def test_with_no_voice_it_shows_a_cue_card_and_signals_each_pause(device):
    phone = at_nightfall(device, [])
    assert phone.page.locator(".cue-card li").count() == len(PAUSES)
    assert phone.has(".cue-card")
    start(phone, "Start the night")
    phone.press("Stop")
    phone.page.clock.run_for(60_000)
    assert len(phone.page.evaluate("sounds.splice(0)")) == 1
    phone.press("Start the night")
    wind_until(phone, "Everyone hides")
    chimes = [time for kind, time in phone.page.evaluate("sounds") if kind == "OscillatorNode"]
    assert gaps(chimes) == pytest.approx([pause + SAYING for pause in PAUSES[:-1]], abs=0.1)


def test_each_card_of_a_fight_fits_its_button_on_a_phone(device):
    phone = device("en")
    phone.do(phone.session.nav.open, routes.Box("zombie-town"))
    phone.press("Start a new game")
    phone.page.get_by_role("textbox").fill("Ann, Kai, Mei")
    phone.press("Save", "Next", "Firefighter", "Butcher", "Priest", "Next", "Next", "Ann")
    phone.press("Zombies! What happens?", "Animal", "That's all")
    spills = phone.page.locator(".picks .button").evaluate_all("all => all.map(b => b.scrollWidth - b.clientWidth)")
    assert spills == [0] * 15


def test_quick_taps_on_a_zombie_all_count_however_slow_the_replies(device):
    town().press("Zombies!")
    phone = device("en", hurried=True, script=SLOW_REPLIES)
    phone.do(phone.session.nav.open, routes.Host("zombie-town"))
    spots = {name: phone.page.get_by_role("button", name=name).bounding_box() for name in ("Cop", "Fat")}
    for name in ("Cop", "Cop", "Fat"):
        phone.page.touchscreen.tap(spots[name]["x"] + 20, spots[name]["y"] + 20)
    phone.page.locator(".shown figure").nth(2).wait_for()
    assert phone.page.locator(".shown figcaption").all_inner_texts() == ["Cop", "Cop", "Fat"]
    assert spots == {name: phone.page.get_by_role("button", name=name).bounding_box() for name in spots}


def test_the_talk_clock_runs_on_behind_the_lookup_and_a_reload(device):
    phone = at_nightfall(device, ["en-US"])
    phone.press("Skip the calls", "Next", "Farm 4", "Start the clock")
    kept = phone.session.top._kept
    phone.press("Rules")
    phone.do(kept.save_with_clock, time.time() - 30)
    phone.press("Back")
    for _ in range(2):
        phone.page.get_by_role("timer").filter(has_text=re.compile(r"0:(30|[12]\d)")).wait_for()
        assert phone.page.evaluate("spoken") == []
        phone.page.reload()
    wind_until(phone, "Count the votes")
    assert phone.page.evaluate("spoken")[0][1] == "10 seconds left."


def test_a_refusal_crowds_nothing_out_with_six_long_names_in_both_languages(device):
    phone = device("en", "zh_Hant")
    phone.do(phone.session.nav.open, routes.Box("zombie-town"))
    phone.press("Start a new game")
    phone.page.get_by_role("textbox").fill("\n".join(letter * 12 for letter in "WM安美凱博"))
    phone.press("Save", "Next", "Firefighter", "Butcher", "Priest", "Nurse", "Biker", "Grocer", "Next", "Next", "WWW")
    phone.press("Zombies! What happens?", "Mutant", "Cop", "That's all", "Rifle")
    assert phone.is_in_sight(".totals li, .top h2, .warning, .picks .button:first-child, .bar .button, .tools .tool")
    assert phone.page.locator(".picks").bounding_box()["height"] > 3 * 44
    assert phone.faults() == []


def test_each_drawing_is_in_sight_while_its_step_is_explained_to_six_players(device):
    phone = device("en")
    phone.do(phone.session.nav.open, routes.Box("zombie-town"))
    phone.press("Start a new game")
    phone.page.get_by_role("textbox").fill("Grandmother, Alexander, Christopher, Mei, Ann, Kai")
    phone.press("Save", "Next", "Firefighter", "Butcher", "Priest", "Nurse", "Biker")
    for taps in (["Grocer"], ["Next"], ["Next", "Grandmother", "No zombies"]):
        phone.press(*taps)
        drawing, room = (phone.page.locator(each).bounding_box() for each in (".drawing", ".hosting > .scroll"))
        assert drawing["y"] + drawing["height"] < room["y"] + room["height"]
