"""Read to me, for a child who taps only what was said and lit."""

import pytest

from tests.browser.listener import Listener, read_to, stand_in
from tutor.presenters import routes
from tutor.presenters.table.pace import PACES

pytestmark = pytest.mark.browser
#: Every line that the host has shown.
SHOWN = """
window.shown = new Set();
new MutationObserver(() => document.querySelectorAll(".host .words p").forEach((each) => shown.add(each.textContent)))
  .observe(document, { childList: true, subtree: true });
"""
FIRST_GAME, HINT, PICK = "玩第一局", "提示", "就選這個"


@pytest.fixture
def tables_wait(monkeypatch):
    """Each page is due to turn at once, so only the voice holds it."""
    monkeypatch.setitem(PACES, "normal", PACES["normal"]._replace(stretch=0.002))


def next_tap(child, tried):
    """Three hints, and then the first choice that they have not tried. A last hint lights one choice alone."""
    choices = list({each.text: each for each in child.latest if each.is_tappable}.values())
    assert choices, child.heard[-9:]
    if pick := child.offered(PICK):
        return pick
    if not (hint := child.offered(HINT)):
        return choices[0]
    if tried.count(HINT) < 3:
        return hint
    return min((each for each in choices if each.text != HINT), key=lambda each: tried.count(each.text))


@pytest.mark.parametrize("game", range(2), ids=["zombie-town", "animals-night"])
def test_a_child_who_cannot_read_finishes_the_guided_game(device, game):
    phone = device("zh_Hant", script=stand_in("zh_CN_#Hans", "zh_HK_#Hant", "zh_TW_#Hant") + SHOWN)
    phone.tap('[data-key="help-aloud"]')
    child, tried = Listener(phone), {}
    child.listen()
    child.tap([each for each in child.latest if each.text.startswith(FIRST_GAME)][game])
    for _ in range(150):
        if phone.has(".confetti"):
            break
        here = tried.setdefault(phone.page.text_content(".corner"), [])
        choice = next_tap(child, here)
        here.append(choice.text)
        assert choice.is_seen, choice
        child.tap(choice)
    assert phone.has(".confetti")
    assert set(phone.page.evaluate("[...shown]")) <= {each.text for each in child.heard if each.is_whole}
    assert phone.page.evaluate("[...new Set(heard.map((each) => each.voice + each.lang))]") == ["zh_TW_#Hantzh-TW"]


def test_it_says_what_a_choice_rests_on_and_only_what_is_new(device):
    phone = device("en", script=stand_in("en-US"))
    phone.do(phone.session.nav.open, routes.Scenario("animals-night", "first-round"))
    child = read_to(phone)
    said = child.listen()
    assert said[-6:] == ["Kai", "Rooster", 'Said "farm".', "farm", "forest", "Hint"]
    assert child.latest[0].named.startswith("Bo")
    assert not set(said) & set(child.pick("Hint")) - {"farm", "forest", "Hint", "Kai", "Rooster", 'Said "farm".'}
    phone.tap(".host [data-speak]")
    assert "Where will you really hide?" in child.listen()


def test_a_task_is_not_said_again_as_its_move_plays_out(device):
    phone = device("en", script=stand_in("en-US"))
    child = read_to(phone)
    assert "Teacher" in child.listen()
    assert phone.is_in_sight(".game:first-of-type .lead")
    assert "Quick, shoot it with your Revolver!" in child.pick("Play your first game")
    assert child.pick("Revolver", "Normal")[0] == "Bang! Got it!"
    assert [each.named for each in child.latest if each.is_tappable][:2] == ["Kai", "Kai"]


def test_a_choice_stops_the_voice_but_half_a_double_tap_does_not(device):
    phone = device("en", script=stand_in("en-US") + "window.lineTakes = 60_000;", hurried=True)
    read_to(phone)
    phone.page.get_by_role("button", name="Course").first.evaluate(
        """async (button) => {
          button.click();
          while (button.isConnected) await new Promise((done) => setTimeout(done));
          const again = new MouseEvent("click", { bubbles: true });
          Object.defineProperty(again, "timeStamp", { value: 0 });
          document.querySelector(".item").dispatchEvent(again);
        }"""
    )
    assert phone.page.evaluate("[heard.at(-1).text, speechSynthesis.speaking]") == ["Course", True]


def test_a_voice_that_never_ends_is_given_up_on(device):
    phone = device("en", script=stand_in("en-US") + "window.lineTakes = 1e9;")
    phone.page.clock.install()
    read_to(phone)
    phone.page.clock.run_for(12_000)
    assert phone.page.evaluate("heard.length") == 2


def test_it_says_so_where_there_is_no_voice_for_the_language(device):
    phone = device("zh_Hant", script=stand_in("en-US", "zh-HK", "yue_HK_#Hant"))
    phone.tap('[data-key="help-aloud"]')
    assert (phone.has("[data-voiceless]"), phone.faults()) == (True, [])
    phone.page.reload()
    phone.page.wait_for_selector("[data-voiceless]")
    phone.press("EN")
    assert not phone.has("[data-voiceless]")


def test_the_night_is_heard_with_the_silent_switch_on(device):
    phone = device("en", script=stand_in("en-US") + "navigator.audioSession = { type: 'auto' };")
    phone.do(phone.session.nav.open, routes.Box("animals-night"))
    phone.press("Start a new game")
    phone.page.get_by_role("textbox").fill("Ann, Kai, Mei, Bo, Lin")
    phone.press("Save", "Pick our own", "Sheepdog", "Goose", "Cow", "Pig", *["Next"] * 4, "Lin")
    assert phone.page.evaluate("navigator.audioSession.type") == "auto"
    phone.press("Next", "Start the night")
    assert phone.page.evaluate("[navigator.audioSession.type, heard.length]") == ["playback", 1]
