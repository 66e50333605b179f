import csv
import io

import pytest
from tutor.terminal.screens.teacher.grid import grid

from tests.support import EN, run
from tests.terminal.driving import in_event_loop, learner
from tutor.classroom.report import Report
from tutor.classroom.roster import Roster
from tutor.games import game_ids
from tutor.i18n.voice import Voice
from tutor.learning.content.course import course
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store

COP = course("zombie-town").find("scenario", "cop-at-the-door")


@in_event_loop
async def test_a_class_report_names_the_rule_the_wrong_move_and_the_remedy(tmp_path):
    roster = Roster.named("三年甲班")
    for name in ("=1+1", "小美"):
        roster.sign_in(name, "1234")
    pupil = roster.pupils()[0]
    async with learner(unit=COP, store=roster.store_of(pupil)) as ann:
        await ann.press("right", "enter", "enter")
        for _ in range(2):
            for text in ("End phase", "Skip ahead", "Try again"):
                await ann.click(text)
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
    assert (page.count("<li>"), any(mark in page for mark in ("<script", "src=", "href=", "{at_"))) == (14, False)


@in_event_loop
async def test_the_grid_and_the_report_tell_who_has_begun_and_who_has_finished():
    roster = Roster.named("3A")
    for name in "123":
        roster.sign_in(name, "1234")
    first, second, _ = roster.pupils()
    roster.send_everyone_to(COP.game, *COP.key)
    Progress(Store(roster.store_of(first))).note_result(COP)
    async with learner(unit=COP, store=roster.store_of(second)):
        pass
    lines = [" ".join(line.plain.split()) for line in grid(Report(roster), [second.id], Voice(["en"]), 76, 17)]
    assert lines[2:] == ["○ 1 ✓", "● 2 1/2", "○ 3", "", "A cop at the door: 1 of 3 have finished."]
    assert "Finished: 1\n  Started: 2\n  Not started: 3" in run("report")[1]
