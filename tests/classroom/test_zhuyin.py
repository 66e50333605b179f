"""Whose zhuyin is on: each learner's own switch, and the teacher's for a class."""

import asyncio

import pytest

from tests.classroom.pupils import Tablet, running_class
from tests.classroom.worked import class_of
from tests.presenters.visitor import Visitor, pupils_session
from tests.support import EN
from tutor.classroom.roster import Roster
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.learning.content.course import course
from tutor.learning.progress import people
from tutor.presenters.teacher.classes.live_class import ClassPresenter


def test_a_newcomer_in_chinese_is_offered_it_until_something_is_finished():
    assert not Visitor("en").body.switches
    mei = Visitor("zh_Hant")
    mei.act(mei.body.switches["zhuyin"].item.action)
    assert Visitor("zh_Hant").body.switches["zhuyin"].is_chosen
    mei.act(mei.progress.finish, course("zombie-town").opening)
    assert not mei.body.switches
    mei.press("Language and display", "Display", "Zhuyin")
    assert not mei.progress.helps.zhuyin


def test_it_is_one_learners_and_follows_their_name():
    progress = Visitor().progress
    progress.become("Mei")
    progress.set_help("zhuyin", True)
    progress.set_help("aloud", True)
    progress.set_help("aloud", False)
    progress.become("Kai")
    assert progress.helps == (False, False)
    progress.become("Mei")
    people.rename(progress, "May")
    assert progress.helps == (True, False)


def test_a_teacher_sets_it_for_all_and_a_pupil_can_then_change_their_own():
    roster, teacher = class_of("7", "8"), Visitor("zh_Hant")
    early = pupils_session(roster, roster.pupils()[0])
    teacher.open(ClassPresenter, roster)
    teacher.press("More…", "Zhuyin for the class", "With zhuyin")
    assert EN(teacher.top.news) == "The class now has zhuyin."
    assert early.poll()
    late = pupils_session(roster, roster.pupils()[1])
    assert [each.progress.helps.zhuyin for each in (early, late)] == [True, True]
    early.act(early.revision, early.progress.set_help, "zhuyin", False)
    early.close()
    assert not pupils_session(roster, roster.pupils()[0]).progress.helps.zhuyin
    teacher.press("More…", "Zhuyin for the class", "Without zhuyin")
    late.poll()
    assert not late.progress.helps.zhuyin


@pytest.mark.sweep
def test_the_class_has_it_from_the_join_form_on():
    async def join():
        async with running_class(["zh_Hant"]) as server, Tablet(server.url, server.period.code) as tablet:
            return (await tablet.get())[1], (await tablet.join("7"))[1]

    Roster.named("3A").switch_zhuyin(True)
    door, home = asyncio.run(join())
    assert 'name="pin"' in door
    assert "<z-c>" in door
    assert "data-zhuyin" in home
    assert "<z-c>" in home


@pytest.mark.sweep
def test_a_teacher_is_asked_about_it_for_a_handout():
    teacher = Visitor("zh_Hant", surroundings=IN_A_BROWSER)
    teacher.press("Teacher", "Make a handout", "Animals", "With zhuyin")
    assert b"<z-c>" in teacher.session.downloads[0].content
