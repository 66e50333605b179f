"""Progress 4 and roster 1, as the release at 1665270 wrote them. They are never made again or edited."""

import csv
import shutil
import sqlite3
from pathlib import Path

import pytest

from tests.box.test_hosting import Table
from tests.classroom.at_home import given
from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.classroom.hand_ins import HandIns
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.learning.progress import results
from tutor.learning.progress.store import peek

RELEASED = Path(__file__).parent / "1665270"


@pytest.fixture(autouse=True)
def roster(home):
    shutil.copytree(RELEASED, home)
    return Roster.all()[0]


def test_a_learner_has_their_zip_and_what_they_did_of_it():
    mei = Visitor()
    mei.act(mei.session.nav.go_home)
    assert (mei.progress.learner, mei.progress.store.notice) == ("小美", None)
    assert ([EN(unit.title) for unit in mei.session.units()], "The whole unit (1/3)" in mei.labels) == (["Club"], True)


def test_their_game_with_the_box_goes_on():
    table = Table()
    assert (table.says, table.totals) == ("Everyone hides.", [0] * 5)


def test_a_class_has_its_pupils_their_work_and_its_directions(roster):
    assert peek(roster.folder / "class.sqlite3", "PRAGMA user_version") == [(1,)]
    now, was = Report(roster).as_csv(EN).decode("utf-8-sig"), (RELEASED / "report.csv").read_text("utf-8-sig")
    assert list(csv.reader(now.splitlines()))[:5] == list(csv.reader(was.splitlines()))[:5]
    assert [len(results.Results(roster.store_of(each)).wrong_attempts()) for each in roster.pupils()] == [1, 2, 1, 0]
    assert (roster.assignment[-1], [each.scenario for each in roster.sendings()]) == ("cop-at-the-door", ["first-game"])


def test_a_pin_still_works_and_a_name_without_one_gets_a_one_time_pin(roster):
    assert (roster.sign_in("7", "0000"), bool(roster.sign_in("7", "1234"))) == (None, True)
    tickets = {pupil.name: ticket for pupil in roster.pupils() if (ticket := roster.tickets().get(pupil.id))}
    assert list(tickets) == ["9", "小美"]
    for name, ticket in tickets.items():
        assert (roster.sign_in(name, "5555"), bool(roster.sign_in(name, "5555", ticket))) == (None, True)


def test_the_devices_that_have_handed_in_are_still_known(roster):
    files = [given(name, (RELEASED / name).read_bytes()) for name in ("7.json", "mei.json")]
    assert [(each.pupil.name, each.has_news) for each in HandIns(roster, files).taken] == [
        ("7", False),
        ("小美", False),
    ]


def test_a_class_on_a_read_only_disk_can_be_read_and_is_not_said_to_change(roster, monkeypatch):
    file, connect = roster.folder / "class.sqlite3", sqlite3.connect

    def read_only(target, **how):
        return connect(f"{file.as_uri()}?mode=ro", uri=True) if target == file else connect(target, **how)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert [pupil.name for pupil in roster.pupils()] == ["7", "8", "9", "小美"]
    with pytest.raises(InvalidFile):
        roster.assign_unit("club")
