"""Back and Quit ask before they drop what has been begun."""

from tests.presenters.test_materials import BY_HAND, Teacher
from tests.presenters.visitor import Visitor
from tests.support import EN
from tests.terminal.driving import in_event_loop, learner
from tutor.presenters.dialogs import FormPresenter


@in_event_loop
async def test_quit_asks_about_a_half_filled_form_and_cancel_keeps_it():
    async with learner() as ann:
        await ann.open(FormPresenter, "Names", {"name": "Name"}, lambda _: None)
        await ann.press(*"Mei", "ctrl+q")
        assert "What you have typed is not saved" in ann.sees
        await ann.press("enter")
        assert "Mei" in ann.sees
        await ann.press("f1", "ctrl+q")
        assert "What you have typed is not saved" in ann.sees
        await ann.press("escape", "escape", *["backspace"] * 3, "ctrl+q")
        assert ann.session.is_over


def test_quit_asks_each_time_about_a_position_that_has_been_set_up():
    teacher = Visitor()
    teacher.press("Teacher", "Set up a position", "Zombie Town", "Ann", "Hand", "Fireaxe")
    for answer, is_over in (("Cancel", False), ("Quit anyway", True)):
        teacher.act(teacher.session.quit)
        assert "The position that you have set up" in EN(teacher.body.advice)
        teacher.press(answer)
        assert teacher.session.is_over == is_over


def test_back_and_quit_ask_about_a_half_recorded_step():
    teacher = Teacher(cop=BY_HAND.partition("# The real task")[0])
    teacher.press("A cop", "Edit", "Add a step", "A task")
    teacher.use("back")
    teacher.press("A task")
    teacher.play("Fireaxe", "Cop")
    teacher.act(teacher.session.quit)
    assert "The moves that you have played" in EN(teacher.body.advice)
    teacher.press("Cancel")
    teacher.use("back")
    assert "Nothing is saved yet" in teacher.host
    teacher.use("back")
    assert "A task" in teacher.labels
