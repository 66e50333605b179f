from math import atan2

import pytest

from tests.browser.device import PHONE, SPEECH, TABLET
from tests.presenters.visitor import loose_scenario
from tests.rooms.inside import match_of
from tests.support import ROOT, town
from tutor.games import game_ids, load_game
from tutor.learning.content.course import course
from tutor.learning.play.new_table import new_table
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.rooms.room import Room
from tutor.presenters import routes
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.practice.game import start_game
from tutor.presenters.tour import stops

pytestmark = pytest.mark.browser
each_size = pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
each_game = pytest.mark.parametrize("game_id", game_ids())


@each_size
@each_game
def test_a_guided_game_is_won_by_touch(device, game_id, size):
    ann = device("zh_Hant", size=size, reduced_motion="no-preference" if size == TABLET else "reduce")
    ann.tap(ann.page.get_by_role("button", name="玩第一局").nth(game_ids().index(game_id)))
    while (play := ann.session.top.play).stage is not Stage.FINISHED:
        assert play.stage is not Stage.MISSED
        assert ann.page.evaluate("document.scrollingElement.scrollHeight <= innerHeight")
        if ann.session.page().body.is_beat:
            ann.press("快轉")
        elif play.stage is Stage.CHOOSING:
            ann.follow_hint()
        elif play.stage is Stage.ASKED:
            ann.tap(ann.page.locator(".answers .button").nth(play.options.index(play.right_answer)))
        else:
            ann.tap(".bar .main")
    assert ("你完成了" in ann.sees, ann.session.progress.done_in(course(game_id))) == (True, {course(game_id).opening})


@pytest.mark.parametrize(("game_id", "size"), zip(game_ids(), (PHONE, TABLET), strict=True))
def test_a_whole_game_is_played_with_the_coach_and_reviewed(device, game_id, size):
    ann, game = device(size=size), load_game(game_id)
    ann.session.progress.remember("pace", "manual")
    ann.do(start_game, ann.session, Room(new_table(game, game.players[0], 4, {})))
    while ann.session.page().body.is_beat or not match_of(ann.session.top.room).over:
        ann.press("Skip ahead") if ann.session.page().body.is_beat else ann.follow_hint()
    ann.press("Review the game", "Move")
    assert "With every card face up" in ann.sees


@each_size
def test_a_long_name_stays_on_its_card(device, tmp_path, size):
    hand = {"hand": ["bombardment", "skateboard", "chainsaw", "hotchick"]}
    (tmp_path / "hand.toml").write_text(town(hand, you="A", title="Hand") + '[[step]]\nsay = "Look."\n')
    ann = device(size=size)
    ann.open(ScenarioPresenter, loose_scenario(tmp_path / "hand.toml"))
    spare = ann.page.locator(".hand .card").evaluate_all(
        "(all) => all.map((each) => each.clientWidth - each.scrollWidth)"
    )
    assert (spare, ann.is_in_sight(".card")) == ([0] * 4, True)


def test_the_pace_is_changed_in_the_middle_of_a_game(device):
    ann = device()
    ann.press("Practice", "Play a whole game", "Game settings", "Pace: normal", "Pace: fast")
    assert (ann.page.inner_text(".button[data-reopens]"), ann.faults()) == ("Pace: wait for me", [])
    ann.press("Export")
    assert (ann.has(".sheet"), ".toml" in ann.sees) == (False, True)


@each_size
def test_a_review_outlasts_a_reload_and_turning_the_device(device, size):
    ann = device(size=size)
    ann.press("Practice", "Five-minute review")
    for number in range(10):
        before = ann.page.locator(".host").inner_text()
        ann.page.reload() if number % 2 else ann.page.set_viewport_size({"width": size[1], "height": size[0]})
        assert ann.page.locator(".host").inner_text() == before
        ann.tap(".answers .button")
        ann.press(*["Continue"] * (number < 9))
    assert "right out of 10" in ann.sees


@pytest.mark.parametrize("language", ["en", "zh_Hant"])
@pytest.mark.parametrize(("name", "game_id"), [("town", "zombie-town"), ("night", "animals-night")])
def test_the_fullest_table_is_all_in_sight_on_a_phone(device, name, game_id, language):
    ann = device(language)
    ann.open(ScenarioPresenter, loose_scenario(ROOT / f"tests/terminal/crowded-{name}.toml", game_id))
    while ann.session.page().body.is_beat:
        ann.tap(".bar .button:not(.main)")
    assert ann.page.locator(".seat, .member").count() == {"town": 6, "night": 14}[name]
    assert ann.is_in_sight(".seat, .member, .card, .bar button")
    assert ann.faults() == []


@each_size
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_seats_are_drawn_clockwise_and_hold_their_hearts(device, tmp_path, size, players):
    roles = ["worker", "firefighter", "scientist", "butcher", "nurse", "biker"][:players]
    seats = "".join(f'[[seat]]\nname = "P{at}"\ncharacter = "{role}"\n' for at, role in enumerate(roles))
    path = tmp_path / "ring.toml"
    path.write_text(f'game = "zombie-town"\ntitle = "Ring"\nyou = "P0"\n{seats}[[step]]\nsay = "Look."\n')
    ann = device(size=size)
    ann.open(ScenarioPresenter, loose_scenario(path))
    felt, boxes = (
        ann.page.locator(".felt").bounding_box(),
        [each.bounding_box() for each in ann.page.locator(".others .seat").all()],
    )
    x, y = felt["x"] + felt["width"] / 2, felt["y"] + felt["height"]
    bearings = [atan2(box["x"] + box["width"] / 2 - x, y - box["y"]) for box in boxes]
    assert (len(bearings), bearings) == (players - 1, sorted(bearings))
    assert ann.page.locator(".seat").evaluate_all("(all) => all.every((each) => each.scrollWidth <= each.clientWidth)")


@each_game
@pytest.mark.parametrize(
    ("size", "scheme", "languages"), [(PHONE, "light", ["en"]), (TABLET, "dark", ["en", "zh_Hant"])]
)
def test_every_screen_meets_the_measures(device, game_id, size, scheme, languages):
    ann, faults = device(*languages, size=size, color_scheme=scheme, script=SPEECH % '["en-US"]'), {}
    ann.session.progress.remember("pace", "manual")
    for name, make in stops(game_id):
        ann.open(make)
        faults[name] = ann.faults()
        if name == "scenario":
            ann.page.locator("[data-look]").first.tap()
            faults["sheet"] = ann.faults()
        ann.session.change(ann.session.nav.go_home)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_tablet_has_room_for_whole_names(device):
    ann = device(size=TABLET)
    ann.do(ann.session.nav.open, routes.Scenario("animals-night", "first-round"))
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"
    assert ("Center 2" in ann.sees, ann.page.locator(".member > b, .member .role").evaluate_all(cut)) == (True, [])
