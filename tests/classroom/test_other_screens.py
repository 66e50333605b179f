"""A class goes on whatever else its teacher looks at."""

from tests.classroom.tables.teaching import Taught, Teacher
from tests.support import EN
from tutor.presenters.units.unit_list import UnitsPresenter
from tutor.web.visit import Visit


def test_the_teacher_menu_opens_over_the_class_and_leads_back_to_it():
    teacher = Teacher(Taught("1"))
    teacher.use("back")
    teacher.press("Keep it running", "Units and homework")
    summons = teacher.session.page().summons
    assert (EN(summons.label), bool(teacher.live.server)) == ("3 is running. Back to the class", True)
    teacher.act(summons.action)
    teacher.press("More…", "Teacher menu", "Run a class", "3")
    assert (teacher.top, bool(teacher.live.server), teacher.session.page().summons) == (teacher.live, True, None)


def test_an_error_on_another_screen_leads_back_to_the_class(monkeypatch):
    teacher = Teacher(Taught("1"))
    teacher.press("More…", "Teacher menu", "Units and homework")
    monkeypatch.setattr(UnitsPresenter, "body", lambda _: 1 / 0)
    assert "Make tables" in Visit(teacher.session).safely(Visit.document, Visit.document)
    assert (teacher.top, bool(teacher.live.server)) == (teacher.live, True)
