import csv
import io
import sqlite3
from contextlib import closing

import pytest

from tests.learning.keeping import answer, miss
from tests.support import EN, run
from tutor.classroom import roster as rosters
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.games import game_ids
from tutor.i18n.voice import Voice
from tutor.learning.content.course import course
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.teacher.classes.wall import wall
from tutor.terminal.block_text import BlockText

COP = course("zombie-town").find("scenario", "cop-at-the-door")


def test_a_class_report_names_the_rule_the_wrong_move_and_the_remedy(tmp_path):
    roster = Roster.named("三年甲班")
    for name in ("=1+1", "小美"):
        roster.sign_in(name, "1234")
    pupil = roster.pupils()[0]
    kept = KeptScenario(Progress(Store(roster.store_of(pupil))), COP)
    answer(kept, go_on=True)
    for _ in range(2):
        miss(kept)
        kept.play.retry()
        kept.rewound()
    report = Report(roster)
    worst = report.troubles()[0]
    assert report.whereabouts(pupil) == (COP, 2, True)
    assert (worst.mistakes, EN(worst.typical), worst.rule.id in worst.remedy.scenario.teaches) == (
        2,
        "End the phase.",
        True,
    )
    assert "Started: =1+1\n  Not started: 小美" in run("report")[1]

    assert run("report", "--csv", tmp_path / "r.csv", "--lang", "zh")[0] == 0
    content = (tmp_path / "r.csv").read_bytes()
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert (content[:3], rows[:3]) == (
        b"\xef\xbb\xbf",
        [["學生", "警察找上門"], ["'=1+1", "進行中，錯 2 次"], ["小美", ""]],
    )


def test_a_report_without_a_class_says_so():
    status, _, err = run("report")
    assert (status, "No class" in err) == (2, True)


@pytest.mark.parametrize("game", game_ids())
def test_a_handout_is_one_self_contained_page(game, tmp_path):
    assert run("handout", game, "-o", tmp_path / "h.html")[0] == 0
    page = (tmp_path / "h.html").read_text("utf-8")
    assert all(part in page for part in ("Player aid", "Role cards", "host&#39;s script", "Worksheet", "Answers"))
    _, after_the_aid = page.split("</article>")
    assert after_the_aid.count("<li>") == 14
    assert not any(mark in page for mark in ("<script", "src=", "href=", "{at_"))


def test_the_report_tells_who_has_begun_and_who_has_finished():
    roster = Roster.named("3A")
    for name in "123":
        roster.sign_in(name, "1234")
    first, second, _ = roster.pupils()
    roster.send_everyone_to(COP.game, *COP.key)
    for pupil in (first, second):
        Progress(Store(roster.store_of(pupil))).remember("assignment", roster.assignment[0])
    Progress(Store(roster.store_of(first))).finish(COP)
    KeptScenario(Progress(Store(roster.store_of(second))), COP).arrive()
    report = Report(roster)
    assert [report.has_finished(pupil, report.assigned) for pupil in report.pupils] == [True, False, False]
    assert report.whereabouts(second) == (COP, 1, False)
    drawn = BlockText(Voice(["en"]), 76, 17).of([wall(report, [second.id])]).plain
    lines = [" ".join(line.split()) for line in drawn.splitlines()]
    assert lines[1:] == ["○ 1 ✓", "● 2 1/2", "○ 3", "", "A cop at the door: 1 of 2 have finished."]
    assert "Finished: No. 1\n  Started: No. 2\n  Not started: No. 3" in run("report")[1]


def test_a_rosters_migration_that_fails_halfway_leaves_it_as_it_was(monkeypatch):
    roster = Roster.named("3A")
    monkeypatch.setattr(rosters, "MIGRATIONS", (*rosters.MIGRATIONS, "CREATE TABLE half (a); not SQL"))
    with pytest.raises(InvalidFile):
        roster.pupils()
    with closing(sqlite3.connect(roster.folder / "class.sqlite3")) as disk:
        assert disk.execute("SELECT name FROM sqlite_master WHERE name = 'half'").fetchall() == []
