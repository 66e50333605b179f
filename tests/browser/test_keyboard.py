"""With a keyboard alone, and as a screen reader hears it."""

import pytest

from tests.browser.device import TABLET
from tutor.presenters import routes
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.rules.lookup import LookupPresenter
from tutor.presenters.rules.rule import RulePresenter, WhyPresenter
from tutor.presenters.tour import stops

pytestmark = pytest.mark.browser


@pytest.fixture
def ann(device):
    return device(size=TABLET, has_touch=False)


def keys(ann, *names):
    for name in names:
        ann.page.keyboard.press(name)
        ann.settle()


def is_on(ann, selector):
    return ann.page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def heard(ann):
    """Each button's name and description, from Chromium's own accessibility tree."""
    nodes = ann.context.new_cdp_session(ann.page).send("Accessibility.getFullAXTree")["nodes"]
    buttons = (node for node in nodes if node.get("role", {}).get("value") == "button")
    return {node["name"]["value"].strip(): node.get("description", {}).get("value", "") for node in buttons}


def test_a_lesson_and_its_scenario_need_no_tab(ann):
    ann.do(ann.session.nav.open, routes.Course("zombie-town"))
    ann.page.locator(".item.lead").first.focus()
    keys(ann, "Enter")
    assert ann.page.locator(":focus").inner_text() == "Try it"
    keys(ann, "PageDown")
    assert ann.page.locator("[data-scroll]").evaluate("(text) => text.scrollTop") > 300
    keys(ann, "Escape")
    assert is_on(ann, ".item.lead")
    keys(ann, "Enter", "Enter")
    assert isinstance(ann.session.top, ScenarioPresenter)
    assert is_on(ann, ".pickable, .answers .button, .main")


def test_after_a_click_a_lesson_starts_at_its_title_and_the_first_tab_is_the_skip_link(ann):
    ann.do(ann.session.nav.open, routes.Course("zombie-town"))
    ann.page.locator(".item.lead").first.click()
    ann.settle()
    for _ in ("clicked", "reloaded"):
        assert is_on(ann, "h1")
        assert not ann.is_in_sight(".skip")
        keys(ann, "Tab")
        assert ann.is_in_sight(".skip")
        keys(ann, "Enter")
        assert ann.page.locator(":focus").inner_text() == "Try it"
        ann.page.reload()


def test_the_first_game_is_finished_with_enter_and_the_hint_key(ann):
    ann.do(ann.session.nav.open, routes.Scenario("zombie-town", "first-game"))
    for _ in range(200):
        if ann.has(".confetti"):
            return
        for _ in range(3):
            if not is_on(ann, ".main, .pointed, .inside"):
                keys(ann, "F3")
        keys(ann, "Enter")
    pytest.fail(ann.sees)


def test_rules_language_why_and_undo_have_the_terminals_keys(ann):
    ann.do(ann.session.nav.open, routes.Scenario("zombie-town", "first-game"))
    keys(ann, "F1")
    assert isinstance(ann.session.top, LookupPresenter)
    keys(ann, "Escape")
    while not is_on(ann, ".pickable"):
        keys(ann, "Enter")
    before = ann.sees
    keys(ann, "F4")
    assert isinstance(ann.session.top, RulePresenter)
    keys(ann, "Escape", "Enter")
    assert ann.sees != before
    keys(ann, "Control+z")
    assert ann.sees == before
    keys(ann, "F2")
    assert ann.page.get_attribute("html", "lang") == "zh-Hant"
    ann.open(dict(stops("zombie-town"))["game"])
    keys(ann, "F4")
    assert isinstance(ann.session.top, WhyPresenter)


def test_with_the_box_enter_leads_to_the_night_and_not_past_it(ann):
    ann.open(dict(stops("animals-night"))["host"])
    keys(ann, "Enter", "Enter", "Enter")
    assert ann.page.locator(":focus").inner_text() == "Start the night"


def test_enter_held_down_is_one_press(ann):
    keys(ann, "Tab", "Enter")
    ann.page.keyboard.down("Enter")
    ann.settle()
    before = ann.page.get_attribute("#app", "data-page")
    for _ in range(3):
        ann.page.keyboard.down("Enter")
        ann.settle()
    assert ann.has(".table")
    assert ann.page.get_attribute("#app", "data-page") == before


def test_what_others_do_leaves_the_focus_on_the_seat_that_is_being_read(ann):
    ann.open(dict(stops("zombie-town"))["game"])
    ann.page.locator(".seat").first.focus()
    before = ann.page.get_attribute("#app", "data-page")
    ann.session.change(ann.session.page().timer.action)
    ann.page.wait_for_selector(f'#app:not([data-page="{before}"])', state="attached")
    assert is_on(ann, ".seat")


def test_signs_and_colours_are_said_in_words(ann):
    ann.open(dict(stops("animals-night"))["projector"])
    assert {"Ann (you) 2 points Mouse", 'Mei 1 point Said "farm".'} <= heard(ann).keys()
    assert ann.page.get_by_role("group", name="The farm").get_by_role("button").count() == 2
    ann.do(ann.session.nav.open, routes.Scenario("zombie-town", "first-game"))
    while not ann.has(".pickable"):
        keys(ann, "Enter")
    keys(ann, "F3", "F3", "F3")
    assert {"You can pick this. The hint points here.", "It is this player's turn."} <= set(heard(ann).values())
    assert ann.faults() == []


def test_a_table_shows_its_focus_only_once_a_key_has_been_pressed(ann):
    # With no pointer used yet, a browser would show the ring by itself.
    ann.page.get_by_role("button", name="Play your first game").first.dispatch_event("click")
    ann.page.wait_for_selector(".table :focus")
    ring = "() => getComputedStyle(document.activeElement).outlineStyle"
    assert ann.page.evaluate(ring) == "none"
    keys(ann, "Shift")
    assert ann.page.evaluate(ring) == "solid"
