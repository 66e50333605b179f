"""Teach it in three minutes."""

import shutil

import pytest

from tests.presenters.test_exit_check import sit
from tests.presenters.test_parties import Host
from tests.presenters.visitor import Visitor
from tests.support import EN, ZH
from tests.sweeps import sampled
from tutor.games import game_ids
from tutor.games.seeds import read_seed
from tutor.learning.authoring.checks.checking import course_problems
from tutor.learning.content import course as courses
from tutor.learning.content.course import Chapter, Course, course, teach_chapter
from tutor.learning.play.scenarios.staging import staged
from tutor.presenters import routes
from tutor.presenters.pages.table import TablePage

GAMES, TOWN = game_ids("teaching"), "zombie-town"
TEACH = "Teach it in three minutes"


@pytest.fixture
def tables_wait():
    """These tests are about the real pace."""


def watching(game=TOWN, language="en"):
    viewer = Visitor(language)
    viewer.act(viewer.session.nav.open, routes.Teach(game))
    return viewer


def wait(viewer):
    timer = viewer.session.page().timer
    viewer.act(timer.action)
    return timer.seconds


def place(viewer):
    return viewer.top.route.scene, viewer.top.route.line


def skip_to_the_end(viewer):
    viewer.use(*["next"] * len(teach_chapter(viewer.top.game_id).materials))


@pytest.mark.parametrize(("game", "language"), sampled([(g, code) for g in GAMES for code in ("en", "zh_Hant")], 1))
def test_with_no_tap_it_ends_in_about_three_minutes_at_the_offer_of_the_exit_check(game, language):
    viewer, seconds = watching(game, language), 0
    while viewer.session.page().timer:
        seconds += wait(viewer)
    assert 150 <= seconds <= 190
    assert viewer.labels[0] == "Take the exit check"


@pytest.mark.parametrize("game", GAMES)
def test_six_to_eight_scenes_teach_every_rule_that_the_exit_check_can_ask(game):
    """`check` proves that a rule which a step teaches is at work in it."""
    scenes = [each.scenario for each in teach_chapter(game).materials]
    assert 6 <= len(scenes) <= 8
    assert {rule for row in course(game).exit_check for rule in row} <= {r for each in scenes for r in each.teaches}


@pytest.mark.parametrize("game", GAMES)
def test_every_event_that_the_exit_check_can_ask_about_happens_in_a_scene(game):
    lines = [line for each in teach_chapter(game).materials for line in staged(each.scenario)]
    shown = {record.key for line in lines for shot in line.shots for record in shot.records}
    # Only the stomper is told that one. The scene shows the whole table's "stomping".
    assert {*read_seed(game, "drills")["basic"]["quiz"]} - shown <= {"stomps"}


@pytest.mark.parametrize("game", GAMES)
def test_every_caption_is_short(game):
    lines = [line.words for each in teach_chapter(game).materials for line in staged(each.scenario)]
    assert [EN(line) for line in lines if len(EN(line).split()) > 15 or len(ZH(line).replace(" ", "")) > 28] == []


def test_check_finds_a_scene_that_the_engine_would_not_play(tmp_path, monkeypatch):
    folder = shutil.copytree(teach_chapter(TOWN).folder, tmp_path / TOWN / "teach")
    scene = folder / "fight.toml"
    scene.write_text(scene.read_text("utf-8").replace("play revolver normal", "play revolver cop"), "utf-8")
    monkeypatch.setattr(courses, "LESSONS", tmp_path)
    monkeypatch.setattr("tutor.learning.authoring.checks.checking.teach_chapter", teach_chapter.__wrapped__)
    found = course_problems(Course(TOWN, (Chapter("", folder, ()),)))
    assert {path for path, _ in found if path.parent == folder} == {scene}


def test_a_line_points_at_its_card_which_is_then_played_and_acted_out():
    viewer = watching()
    viewer.use("next", "next")
    caption = viewer.body.headline
    assert [EN(tile.label) for tile in viewer.body.scene.hand if tile.is_noted] == ["Revolver"]
    assert viewer.session.page().timer.is_mid_line
    wait(viewer)
    assert (viewer.body.headline, [cue.kind for cue in viewer.body.cues]) == (caption, ["strike"])
    assert not viewer.session.page().timer.is_mid_line


def test_a_steps_second_line_comes_with_the_event_that_it_tells():
    _, _, wake, stomp, _ = staged(teach_chapter("animals-night").materials[1].scenario)
    assert (wake.shots[-1].records[-1].key, stomp.shots[0].records[-1].key) == ("wakes-with", "stomping")


def test_it_skips_by_scenes_goes_back_by_lines_and_while_paused_goes_on_by_lines():
    viewer = watching()
    viewer.use("previous")
    assert place(viewer) == (0, 0)
    viewer.use("next", "pause", "next")
    assert (place(viewer), viewer.session.page().timer) == ((1, 1), None)
    viewer.use("previous", "previous", "pause")
    assert place(viewer) == (0, 3)
    assert place(Visitor()) == (0, 3)
    wait(viewer)
    assert place(viewer) == (1, 0)


@pytest.mark.parametrize(("pace", "is_longer"), [("manual", False), ("fast", False), ("slow", True)])
def test_no_pace_stops_or_hurries_it(pace, is_longer):
    viewer = watching()
    usual = viewer.top.timer().seconds
    viewer.progress.remember("pace", pace)
    assert viewer.top.timer().seconds > usual if is_longer else viewer.top.timer().seconds == usual


@pytest.mark.sweep
def test_the_next_to_watch_gets_questions_and_not_the_last_result():
    viewer = Visitor()
    for _ in range(2):
        viewer.press(TEACH)
        skip_to_the_end(viewer)
        viewer.press("Take the exit check")
        sit(viewer)
        assert viewer.title == "You are ready to play!"
        viewer.press("Back")


@pytest.mark.parametrize("start", ["Play with the box", "Play together"])
def test_it_is_offered_at_the_start_and_leads_back_there(start):
    viewer = Visitor()
    viewer.press(start, TEACH)
    viewer.use("back")
    assert viewer.title == start


@pytest.mark.sweep
def test_the_game_starts_over_guests_who_are_watching_or_sitting_the_check():
    host = Host()
    kai, mei = phones = host.invite("Kai", "Mei")
    for guest, face in zip(phones, ("Face 1", "Face 2"), strict=True):
        guest.press(face, TEACH)
    skip_to_the_end(mei)
    mei.press("Take the exit check")
    host.press(TEACH)
    host.use("back")
    host.press("Start")
    host.wait(kai, mei)
    assert [type(each.top) for each in phones] == [type(host.top)] * 2
    assert isinstance(kai.body, TablePage)
