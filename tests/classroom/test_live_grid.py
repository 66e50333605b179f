"""What the live grid and an open report say is so now."""

import time
from unittest import mock

import pytest

from tests.classroom.asking.room import Room
from tests.classroom.tables.teaching import Taught, Teacher
from tests.classroom.worked import COP, TOWN, class_of, miss_the_cop, pass_the_cop, progress_of
from tests.learning.keeping import answer, miss
from tests.presenters.visitor import Visitor, pupils_session
from tests.support import EN
from tutor.classroom.class_list.enrolment import Enrolment
from tutor.classroom.reports import report as reports
from tutor.classroom.reports.report import Report
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.teacher.classes.report import ReportPresenter
from tutor.presenters.teacher.classes.wall import wall


def join(roster, name):
    roster.sign_in(name, "1234")
    pupils_session(roster, pupil := roster.find(name), Library(None)).close()
    return pupil


def miss_twice(roster, pupil):
    kept = KeptScenario(progress_of(roster, pupil), COP)
    if not kept.play.index:
        answer(kept, go_on=True)
    for _ in range(2):
        miss(kept)
        kept.play.retry()
        kept.rewound()


def test_the_tally_is_of_those_who_came_and_of_this_try():
    roster = class_of("1", "2", "3", "4")
    for name in "13":
        pass_the_cop(roster, roster.find(name))
    roster.send_everyone_to(COP.game, *COP.key)
    again, first_time = join(roster, "1"), join(roster, "2")
    miss_the_cop(roster, again)
    pass_the_cop(roster, first_time)
    shown = wall(Report(roster), [again.id])
    assert [desk.has_finished for desk in shown.desks] == [False, True, False, False]
    assert EN(shown.notes[-1]) == "A cop at the door: 1 of 2 have finished."


def test_only_this_lessons_mistakes_and_silence_make_a_pupil_stuck(monkeypatch):
    roster = class_of("1")
    miss_twice(roster, pupil := roster.find("1"))
    progress_of(roster, pupil).store.write(("UPDATE place SET at = at - 86400", ()))
    roster.sign_in("1", "1234")
    assert Report(roster).whereabouts(pupil) == (COP, 2, False)
    with monkeypatch.context() as patch:
        patch.setattr(reports, "STUCK_SECONDS", -1)
        desks = [wall(Report(roster), [pupil.id], is_stale=is_stale).desks[0] for is_stale in (False, True)]
        assert [desk.presence for desk in desks] == ["stuck", "connected"]
    miss_twice(roster, pupil)
    assert Report(roster).whereabouts(pupil).stuck


@pytest.mark.sweep
@pytest.mark.parametrize("pause", ["eyes up", "question", "tables"])
def test_time_in_which_the_teacher_held_them_does_not_make_a_pupil_stuck(pause):
    room = Room(1)
    (ann,) = room.join(1)
    room.server.connected = [room.roster.pupils()[0].id]
    ann.act(ann.session.nav.open, routes.to(COP))

    def presence():
        room.teacher.act(tuple)
        return room.teacher.body.blocks[-1].desks[0].presence

    room.teacher.press("Live grid")
    with mock.patch("time.time", lambda now=time.time: now() + 300):
        assert presence() == "stuck"
        if pause == "eyes up":
            room.teacher.press("Eyes up", "Let them go on")
        elif pause == "question":
            room.ask("shoot-the-cop")
            room.teacher.use("back")
        else:
            room.teacher.press("Make tables", "At random", "End the tables")
        assert presence() == "connected"


@pytest.mark.sweep
def test_it_tells_who_is_in_a_game_and_who_on_the_list_has_not_joined():
    lesson = Taught("12")
    Enrolment(lesson.roster).put_on_list(lesson.roster.add("3"))
    teacher = Teacher(lesson)
    tablet = lesson.tablet(lesson.pupils[0])
    tablet.act(tablet.session.nav.open, routes.Practice(TOWN))
    tablet.press("Play a whole game")
    assert teacher.desks == {"1": ("playing", "A whole game"), "2": ("connected", ""), "3": ("expected", "")}
    assert EN(teacher.live.invitation().tally) == "Connected: 2\nNot joined yet: 3"


def test_a_report_left_open_saves_the_class_as_it_is_now():
    roster, teacher = class_of("1"), Visitor(surroundings=IN_A_BROWSER)
    pass_the_cop(roster, roster.find("1"))
    teacher.open(ReportPresenter, Report(roster))
    assert len(teacher.body.blocks) == 1
    miss_the_cop(roster, join(roster, "2"))
    teacher.press("Save for Excel")
    assert teacher.session.downloads[0].content == Report(roster).as_csv(EN)
    assert "Started: No. 2" in map(EN, teacher.body.blocks[1][1])
