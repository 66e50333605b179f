"""A ready-made period in the teacher's browser."""

from dataclasses import replace

import pytest

from tests.classroom.worked import class_of
from tests.presenters.screens import class_without_a_server
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.presenters import routes

pytestmark = pytest.mark.browser


def test_the_line_and_the_next_button_are_in_sight_over_every_part(device):
    teacher = device("en", size=(1366, 768), surroundings=replace(IN_A_BROWSER, start_class=class_without_a_server))
    teacher.do(teacher.session.nav.open, routes.Class(class_of("1").folder.name))
    teacher.press("Start the class", "This computer only", "More…", "Lesson plan", "Period 1")
    for part in range(6):
        teacher.press("Next: ")
        assert teacher.is_in_sight(".guide p, .guide .button, .bar .button"), part
    assert "Answer by yourself" in teacher.sees
    assert teacher.faults() == []
    teacher.press("Next: Four at the fence")
    assert "Work in pairs" in teacher.sees
