"""What a teacher can do without ending the class."""

import pytest

from tests.classroom.at_home import given, handed_in
from tests.classroom.worked import TOWN, class_of
from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.learning.authoring.lesson_file import new_lesson
from tutor.presenters.teacher.classes.live_class import ClassPresenter


@pytest.fixture
def teacher():
    teacher = Visitor(surroundings=IN_A_BROWSER)
    lesson = teacher.open(ClassPresenter, class_of("7"))
    teacher.press("Start the class", "This computer only")
    yield teacher
    lesson.close()


def test_a_trial_does_not_invite_tablets_to_scan(teacher):
    assert EN(teacher.body.blocks[0].advice).startswith("Tablets cannot join")


def test_a_unit_is_assigned_and_its_scenarios_are_then_the_first_to_send(teacher):
    lesson = teacher.top
    teacher.press("More…", "Homework…", "Assign a unit", "Zombie Town in", "Assign to a class", "3", "Done")
    teacher.use("back", "back")
    teacher.press("Send all to…")
    assert teacher.labels[:2] == ["One night in town", "A cop at the door"]
    teacher.press("A cop at the door")
    assert (teacher.top, lesson.roster.assignment[-1]) == (lesson, "cop-at-the-door")
    assert lesson.server


def test_homework_is_collected(teacher):
    lesson = teacher.top
    teacher.press("More…", "Homework…", "Collect homework")
    teacher.act(teacher.top._take, [given("a.json", handed_in("7"))])
    assert EN(teacher.body.groups[-1].items[0].note) == "Added to the work of No. 7."
    assert lesson.server


def test_no_choice_leads_to_an_empty_list(tmp_path):
    (tmp_path / "rules.md").write_text(new_lesson(TOWN, "Club rules"), "utf-8")
    teacher = Visitor(pack_folder=tmp_path)
    teacher.open(ClassPresenter, class_of())
    teacher.press("Pupils…")
    teacher.use("back")
    teacher.press("More…", "Projector")
    assert (teacher.session.library.pack.has_materials, teacher.labels[0]) == (True, "Your first game")
