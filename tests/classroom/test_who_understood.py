"""Games, the class's questions and the exit check in the report, and what it costs to keep that up to date."""

import csv
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from tests.classroom.worked import TOWN, class_of, drill, progress_of
from tests.presenters.test_exit_check import asked, sit
from tests.presenters.visitor import Visitor, pupils_session
from tests.support import EN
from tutor.classroom.reports.ranking import ranked
from tutor.classroom.reports.replays import replay_of
from tutor.classroom.reports.report import Report
from tutor.learning.progress import results, store
from tutor.learning.progress.carried import carrying, progress_file
from tutor.learning.progress.taking_part import record_answer, record_game
from tutor.presenters import routes
from tutor.presenters.teacher.classes import needs
from tutor.presenters.teacher.classes import report as report_screen
from tutor.presenters.teacher.classes.wall import wall


def tablet(roster, name):
    pupil = Visitor()
    pupil.session = pupils_session(roster, roster.find(name))
    return pupil


def sections(roster):
    return {EN(heading): list(map(EN, lines)) for heading, lines in Report(roster).sections()}


def table(roster, index=-1):
    text = Report(roster).as_csv(EN).decode("utf-8-sig")
    return list(csv.reader(text.strip().split("\r\n\r\n")[index].splitlines()))


def test_games_and_questions_count_once_however_often_they_are_recorded():
    roster = class_of("1", "2")
    progress = progress_of(roster, roster.find("1"))
    for deal, rounds in (("a", 1), ("a", 3), ("a", 2), ("b", 1), ("b", 1)):
        record_game(progress, TOWN, deal, rounds)
    for asking, is_right in (("x", False), ("x", True), ("y", True)):
        record_answer(progress, TOWN, asking, f"Is it {asking}?", is_right=is_right)
    assert sections(roster) == {
        "Games played (Zombie Town)": ["No. 1: 2 games, 4 rounds in all", "Not played yet: No. 2"],
        "Questions for the class (Zombie Town)": ["No. 1: 1 of 2 right", "No answers: No. 2"],
        "Question 1: Is it x?": ["Right: 0 of 1", "Not right: No. 1"],
        "Question 2: Is it y?": ["Right: 1 of 1"],
        "No work yet": ["No. 2"],
    }
    assert [row[:5] for row in table(roster, -2)[1:]] == [["1", "2", "4", "2", "1"], ["2", "0", "0", "0", "0"]]
    assert table(roster)[1:] == [["1", "wrong", "right"], ["2", "", ""]]
    assert Report(roster).needs == []


def test_they_come_with_a_file_from_home():
    roster, home = class_of("1"), Visitor().progress
    record_game(home, TOWN, "a", 3)
    file = progress_file.read_progress(progress_file.as_bytes(carrying.pack_up(home, "1")), "file")
    carrying.merge(file, progress_of(roster, roster.find("1")).store)
    assert sections(roster) == {"Games played (Zombie Town)": ["No. 1: 1 game, 3 rounds in all"]}


@pytest.mark.sweep
@pytest.mark.parametrize("game", [TOWN, "animals-night"])
def test_a_game_against_bots_is_work_and_no_move_in_it_is_a_mistake(game):
    roster, teacher = class_of("1"), Visitor()
    pupil = tablet(roster, "1")
    pupil.session.change(pupil.session.nav.open, routes.Practice(game))
    pupil.press("Play a whole game")
    pupil.catch_up()
    while choice := pupil.top.sight.choice:
        last_round = pupil.top.sight.round
        pupil.act(pupil.top.make, choice.advice().move)
        pupil.catch_up()
    report = Report(roster)
    assert (report.needs, report.troubles(), EN(report.doing(roster.find("1")))) == ([], [], "A whole game")
    assert (table(roster)[1][1:3], len(sections(roster))) == (["1", str(last_round)], 1)
    assert last_round > 1 or game == TOWN
    teacher.open(needs.NeedsPresenter, report)
    assert [(EN(column.label), column.tally) for column in teacher.body.columns] == [("Games played", "1/1")]


@pytest.mark.sweep
def test_the_exit_check_is_drawn_for_each_pupil_and_a_second_sitting_is_told_beside_the_first():
    roster = class_of("1", "2", "3", "4")
    roster.send_everyone_to(TOWN, "exit-check", "")
    one, two, three = (tablet(roster, name) for name in "123")
    assert asked(one) != asked(two)
    sit(one)
    sit(two, missing=["bite", "winning"])
    sit(three, questions=2)
    report = Report(roster)
    assert list(map(report.has_sat, report.pupils)) == [True, True, False, False]
    wrongs = report.games[0].exit_checks[roster.find("2")].wrongs
    assert [bool(replay_of(wrong, None).slides) for wrong in wrongs] == [True, True]
    assert [each.name for each in ranked(roster, report.pupils[::-1], TOWN)] == ["1", "3", "2", "4"]

    roster.send_everyone_to(TOWN, "exit-check", "")
    for each in (one, two, three):
        each.session.poll()
    assert ([each.top.run.index for each in (one, two, three)], Report(roster).has_sat(roster.find("1"))) == (
        [0, 0, 2],
        False,
    )
    sit(two)
    assert sections(roster)["Exit check (Zombie Town)"] == [
        "No. 3: stopped after 2 of 5",
        "No. 1: ready",
        "No. 2: needs help with Bites and Winning; next time: ready",
        "Not started: No. 4",
    ]
    assert table(roster)[2][5:] == ["needs help with Bites and Winning", "3", "2", "ready"]


@pytest.fixture
def reads(monkeypatch):
    """How often each store has been asked for more than its stamp."""
    counts = Counter()

    def peek(path, *query, **how):
        counts[path] += 1
        return store.peek_progress(path, *query, **how)

    monkeypatch.setattr(results, "peek_progress", peek)
    return counts


@pytest.mark.parametrize("screen", [needs.NeedsPresenter, report_screen.ReportPresenter])
def test_only_a_store_that_has_changed_is_read_again(screen, reads, monkeypatch):
    for module in (needs, report_screen):
        monkeypatch.setattr(module, "REFRESH", 0)
    roster, teacher = class_of("1", "2", "never came"), Visitor()
    for name in "12":
        record_answer(progress_of(roster, roster.find(name)), TOWN, "x", is_right=True, rules=["bite"])

    def look():
        reads.clear()
        has_changed = teacher.session.poll()
        teacher.session.page(), wall(Report(roster), [])
        return has_changed, set(reads)

    teacher.open(screen, Report(roster))
    look()
    assert look() == (False, set())
    record_game(progress_of(roster, second := roster.find("2")), TOWN, "a", 1)
    assert look() == (True, {roster.store_of(second)})
    assert look() == (False, set())


def test_a_store_that_was_locked_as_it_was_read_is_read_again(monkeypatch):
    monkeypatch.setattr(store, "LONG_WAIT", 0)
    roster = class_of("1")
    drill(roster, pupil := roster.find("1"), "bite", right=False)
    report = Report(roster)
    with closing(sqlite3.connect(roster.store_of(pupil))) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert report.needs == []
    assert [each.needy for each in report.afresh().needs] == [[pupil]]
