"""Tapped twice, reloaded, gone back, cut off, and in two windows."""

import pytest

from tests.browser.device import SPEECH
from tutor.presenters import routes

pytestmark = pytest.mark.browser


def test_the_second_tap_of_a_double_tap_does_nothing_though_the_next_page_has_come(device):
    ann = device(hurried=True)
    ann.do(ann.session.nav.open, routes.Scenario("animals-night", "goose-by-a-beak"))
    before = ann.session.revision
    ann.page.evaluate(
        """async () => {
          const { x, y } = document.querySelector(".bar .main").getBoundingClientRect();
          const at = { bubbles: true, clientX: x + 9, clientY: y + 9 };
          const [first, second] = [new MouseEvent("click", at), new MouseEvent("click", at)];
          document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(first);
          while (document.querySelector("[aria-busy]")) await new Promise((done) => setTimeout(done));
          document.querySelector(".bar .main").dispatchEvent(second);
        }"""
    )
    ann.settle()
    assert (ann.session.revision - before, ann.session.top.play.actions) == (1, ["next"])


def test_a_card_is_read_without_being_picked(device):
    ann = device()
    ann.press("Practice", "Play a whole game")
    while ann.session.page().body.is_beat:
        ann.press("Skip ahead")
    revision = ann.session.revision
    ann.page.locator(".hand .pickable").first.tap()
    assert (" life. " in ann.page.locator(".sheet").inner_text(), ann.session.revision) == (True, revision)
    ann.page.go_back()
    ann.page.locator(".sheet").wait_for(state="hidden")
    assert ann.session.revision == revision


def test_back_and_reload_return_to_the_same_place_in_the_course(device):
    ann = device()
    ann.press("Course")
    scrolled = "document.querySelector('[data-scroll]').scrollTop"
    ann.tap("summary >> nth=2")
    ann.tap(ann.page.locator(".item").nth(40))
    ann.page.reload()
    assert ann.page.locator(".path").count() == 0
    ann.page.go_back()
    ann.page.locator(".path").wait_for()
    assert ann.is_in_sight(".item >> nth=40")
    before = ann.page.evaluate(scrolled)
    ann.page.reload()
    assert ann.page.evaluate(scrolled) == before > 0


@pytest.mark.parametrize("trouble", ["cut", "stalled"])
def test_a_bad_network_is_reported_and_a_tap_made_meanwhile_counts_once(device, trouble):
    ann, held = device(), []
    ann.press("Play your first game")
    ann.page.route("**/*", lambda route: route.abort() if trouble == "cut" else held.append(route))
    ann.page.get_by_text("Not connected").wait_for(timeout=5000)
    ann.page.locator(".bar .main").tap()
    ann.page.unroute_all(behavior="ignoreErrors")
    ann.page.get_by_text("Not connected").wait_for(state="hidden")
    ann.settle()
    assert ann.session.top.play.actions == ["next"]


def test_a_second_tab_follows_the_first(device):
    ann = device()
    other = ann.context.new_page()
    other.goto(ann.url)
    ann.press("Course")
    other.locator(".path").wait_for()
    assert other.title() == "Course"


def test_the_lookup_answers_as_one_types_and_leaves_an_input_method_alone(device):
    ann = device("zh_Hant")
    ann.press("查規則")
    field, keyboard = ann.page.get_by_role("searchbox").element_handle(), ann.context.new_cdp_session(ann.page)
    revision = ann.session.revision
    for composing in ("ㄉ", "ㄉㄧㄢˋ", "電ㄐ", "電鋸"):
        keyboard.send(
            "Input.imeSetComposition",
            {"text": composing, "selectionStart": len(composing), "selectionEnd": len(composing)},
        )
    assert ann.session.revision == revision
    keyboard.send("Input.insertText", {"text": "電鋸"})
    ann.page.locator(".best", has_text="電鋸").wait_for()
    assert field.evaluate("(field) => [field === document.activeElement, field.value]") == [True, "電鋸"]
    ann.settle()
    ann.page.keyboard.press("Enter")
    ann.page.locator("h1", has_text="電鋸").wait_for()


def test_back_is_kept_while_the_lookup_is_still_searching(device):
    ann, held = device(), []
    ann.press("Look up a rule")
    ann.page.route(
        "**/act", lambda route: held.append(route) if "typed" in route.request.post_data else route.continue_()
    )
    ann.page.get_by_role("searchbox").fill("cop")
    ann.page.locator("[data-back]").tap()
    held.pop().continue_()
    ann.page.locator(".list.home").wait_for()


def test_a_games_menus_say_which_game(device):
    ann = device()
    ann.press("Practice")
    assert ann.page.inner_text("h1").split("\n") == ["Zombie Town", "Practice"]


def test_the_host_is_read_aloud_only_where_the_language_has_a_voice(device):
    ann = device(script=SPEECH % '["zh-HK", "zh-TW"]')
    ann.press("Play your first game")
    assert not ann.has("[data-speak]")
    ann.press("中文", "唸出來")
    ((language, text, _),) = ann.page.evaluate("spoken")
    assert (language, text) == ("zh-TW", ann.page.locator(".host .words").inner_text())
    assert ann.page.locator("#live").text_content() == text


def test_the_first_fight_is_won_by_keyboard_alone(device):
    ann = device(has_touch=False)
    ann.do(ann.session.nav.open, routes.Scenario("zombie-town", "first-game"))
    ann.page.locator(".bar .main").focus()
    for _ in range(5):
        ann.page.keyboard.press("Enter")
        ann.settle()
    assert "no zombies" in ann.sees
    assert "Bang! Got it!" in ann.sees
