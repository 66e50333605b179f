"""Files that the release at ddb5d7e wrote, with what it read from them. They are never made again or edited."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.learning.keeping import window
from tests.presenters.visitor import Visitor
from tests.support import ZH, run
from tutor.classroom.reports.replays import NoReplay, replay_of
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.folders import store_path
from tutor.games import game_ids
from tutor.i18n import shipped_languages
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.content.course import course
from tutor.learning.content.pack import Pack
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.progress import results
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.progress.store import Store, peek
from tutor.presenters.library import Library
from tutor.translating.starting import folder_for

RELEASED, TOWN = Path(__file__).parent / "ddb5d7e", "zombie-town"
WRITTEN = datetime(2026, 12, 26, 21, tzinfo=UTC)


@pytest.fixture(autouse=True)
def club(home):
    shutil.copytree(RELEASED, home)
    return Pack(home / "club").course


def as_learner(name):
    progress = window()
    progress.become(name)
    return progress


def test_settings_and_the_open_place_are_read_before_anything_is_written():
    progress = window()
    assert (progress.store.notice, progress.learner, progress.learners()) == (None, "小美", ["Ann", "小美"])
    assert [progress.setting(key) for key in ("pace", "theme", "languages")] == ["manual", "light", "zh_Hant"]
    assert json.loads(progress.setting("pages 小美")) == [["scenario", TOWN, "cop-at-the-door"]]
    assert store_path().read_bytes() == (RELEASED / "progress.sqlite3").read_bytes()


@pytest.mark.parametrize("name", ["Ann", "小美"])
def test_what_was_finished_each_level_and_each_place_are_carried_over(name, club):
    was = json.loads((RELEASED / "learners.json").read_text("utf-8"))[name]
    as_learner(name)
    progress = window()
    assert peek(store_path(), "PRAGMA user_version") == [(5,)]
    for game in game_ids():
        done = {course(game).find(*key) or club.find(*key) for key in was["done"][game]}
        assert {
            material for each in (course(game), club) for material in progress.done_in(each) if material.game == game
        } == done
        levels = Mastery(progress, game).levels(WRITTEN)
        assert {rule: level.name for rule, level in levels.items() if level is not Level.NEW} == was["levels"][game]
    for game, kind, material, step in (place for place in was["places"] if place[1] == "scenario"):
        play = KeptScenario(progress, course(game).find(kind, material) or club.find(kind, material)).play
        if material == "first-round":
            # That guided game has been replaced by another, which starts from its beginning.
            assert (play.index, play.actions, play.stage) == (0, [], Stage.CHOOSING)
        else:
            assert play.step.id == step


def test_the_count_of_mistakes_for_each_rule_is_carried_over():
    before = peek(store_path(), "SELECT rule, sum(wrongs) FROM mastery WHERE wrongs GROUP BY rule")
    as_learner("Ann")
    after = results.Results(store_path()).rule_mistakes()
    assert {each.rule: sum(other.times for other in after if other.rule == each.rule) for each in after} == dict(before)


def test_the_saved_game_is_the_one_that_was_exported_and_plays_as_it_did():
    game = KeptGame.load(as_learner("Ann"), TOWN).room
    assert (game.refused_move, game.as_text()) == (None, (RELEASED / "exported.toml").read_text("utf-8"))
    status, out, _ = run("explain", RELEASED / "exported.toml", "--json")
    was = json.loads((RELEASED / "exported.json").read_text("utf-8"))
    assert (status, json.loads(out)["table"]) == (0, was["table"])


def test_a_packs_old_progress_follows_it_and_not_its_name(club, home):
    assert len(as_learner("Ann").done_in(club)) == 1
    (home / "club").rename(home / "renamed")
    (home / "club").mkdir()
    shutil.copy(RELEASED / "recorded.toml", home / "club" / "door.toml")
    renamed, other = Pack(home / "renamed").course, Pack(home / "club").course
    assert (window().done_in(other), window().done_in(renamed)) == (set(), {renamed.find("scenario", "club/door")})
    assert KeptScenario(window(), window().go_on_with(renamed)).play.stage is Stage.CHOOSING


def test_two_windows_that_both_bring_a_packs_progress_over_lose_none_of_it(club):
    first, second = as_learner("Ann"), as_learner("Ann")
    before = [len(peek(store_path(), f"SELECT * FROM {table}")) for table in ("attempt", "place")]
    assert first.done_in(club) == second.done_in(club) == window().done_in(club) != set()
    assert [len(peek(store_path(), f"SELECT * FROM {table}")) for table in ("attempt", "place")] == before
    assert peek(store_path(), "SELECT * FROM place WHERE material LIKE 'club/%'") == []


def test_a_read_only_store_is_converted_in_memory_each_time(club, monkeypatch):
    connect = sqlite3.connect

    def read_only(target, **how):
        return connect(f"{target.as_uri()}?mode=ro", uri=True) if target == store_path() else connect(target, **how)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert [len(as_learner("Ann").done_in(club)) for _ in range(2)] == [1, 1]
    assert store_path().read_bytes() == (RELEASED / "progress.sqlite3").read_bytes()


@pytest.mark.parametrize(
    ("place", "route"),
    [(("game", "latest"), ["game", TOWN]), (("scenario", "club/two-steps"), ["scenario", TOWN, "club/two-steps"])],
)
def test_an_open_place_becomes_the_route_that_leads_there(place, route, home):
    with closing(sqlite3.connect(store_path())) as disk, disk:
        disk.execute(
            "UPDATE replay SET open = (kind, unit) = (?, ?) AND game = ? WHERE learner = 'Ann'", (*place, TOWN)
        )
    assert json.loads(window().setting("pages Ann")) == [route]
    assert place[0] == "game" or Library(home / "club").find(TOWN, *place).path.stem == "two-steps"


def test_a_language_folder_with_its_script_spelled_out_is_the_one_that_is_updated(locale_dir):
    shutil.copytree(RELEASED / "mine/ru", locale_dir / "sr_Cyrl_RS")
    forget_catalogues()
    assert folder_for("sr-RS", shipped_languages()) == "sr_Cyrl_RS"
    assert run("rule", "chainsaw", "--lang", "sr-RS", "--locale-dir", locale_dir)[1].startswith("Бензопила")


@pytest.mark.parametrize("pupils_have_been_back", [False, True])
def test_a_class_has_its_pupils_its_assignment_and_the_same_report(club, home, pupils_have_been_back):
    (roster,) = Roster.all()
    assert (roster.name, roster.sign_in("7", "0000"), bool(roster.sign_in("7", "1234"))) == ("三年甲班", None, True)
    for pupil in roster.pupils() if pupils_have_been_back else ():
        progress = Progress(Store(roster.store_of(pupil)))
        progress.done_in(club)
        progress.remember("pace", "fast")
    stores = {path: path.read_bytes() for path in roster.folder.glob("pupils/*")}
    report = Report(roster, [club])
    assert report.assigned is club.find(*roster.assignment[2:]) is club.find("scenario", "door")
    assert [report.has_finished(pupil, report.assigned) for pupil in report.pupils] == [True, False, False]
    assert report.whereabouts(report.pupils[2])[1:] == (2, True)
    now, was = report.as_csv(ZH).decode("utf-8-sig"), (RELEASED / "report.csv").read_text("utf-8-sig")
    rows, released = list(csv.reader(now.splitlines())), list(csv.reader(was.splitlines()))
    assert [row[: len(old) or None] for row, old in zip(rows, released, strict=False)] == released
    assert ([row[5:] for row in rows[5:7]], rows[len(released)][0]) == ([["誰需要幫忙"], ["小安"]], "學生")
    for wrong in (wrong for needs in report.needs for each in needs.standings.values() for wrong in each.wrongs):
        with pytest.raises(NoReplay) as refusal:
            replay_of(wrong, None)
        assert "舊版" in ZH(refusal.value.why)
    assert {path: path.read_bytes() for path in stores} == stores


def test_a_pack_its_catalogue_and_a_recorded_scenario_are_sound(club, home):
    assert (ZH(club.name), ZH(club.opening.title)) == ("桌遊社", "歡迎加入桌遊社")
    assert club.find("scenario", "door").scenario.table.position.rulings == {"dealing": "may"}
    shutil.copy(RELEASED / "recorded.toml", home / "club")
    status, out, _ = run("check", "--pack", home / "club", "--json")
    assert (status, json.loads(out)["games"]) == (0, {TOWN: {"lessons": 1, "scenarios": 3}})


def test_a_translators_catalogue_is_used(locale_dir):
    shutil.copytree(RELEASED / "mine", locale_dir, dirs_exist_ok=True)
    forget_catalogues()
    assert run("rule", "chainsaw", "--lang", "ru", "--locale-dir", locale_dir)[1].startswith("Бензопила")


def test_the_app_reopens_at_the_scenario_that_was_open():
    assert Visitor().session.top.material is course(TOWN).find("scenario", "cop-at-the-door")
