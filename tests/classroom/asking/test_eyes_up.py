"""Every tablet stops, and goes on where it was."""

import pytest

from tests.classroom.asking.room import Room
from tests.classroom.worked import COP
from tutor.presenters import routes


def test_a_half_picked_move_waits_under_eyes_up_and_under_a_question():
    room = Room(1)
    (ann,) = room.join(1)
    ann.act(ann.session.nav.open, routes.to(COP))
    ann.press("no", "Continue", "Fireaxe")
    half_picked, stale = ann.labels, ann.session.page()
    room.teacher.press("Eyes up")
    assert not ann.session.act(stale.revision, stale.body.tiles[0].action)
    assert (ann.title, [*ann.session.page().tools], ann.session.page().timer) == ("Eyes up", ["language"], None)
    room.ask("shoot-the-cop")
    ann.press("no")
    room.teacher.use("back")
    assert ann.body.style == "eyes-up"
    room.teacher.press("Let them go on")
    assert (ann.labels, ann.body.is_begun) == (half_picked, True)
    assert ann.progress.place_in(COP).saved.is_open


@pytest.mark.sweep
def test_it_lies_over_a_question_and_meets_a_latecomer():
    room = Room()
    (ann,) = room.join(1)
    room.ask("unhurt")
    ann.press("Fireaxe")
    room.teacher.use("eyes_up")
    (kai,) = room.join(2)
    assert (ann.body.style, kai.body.style) == ("eyes-up", "eyes-up")
    room.teacher.use("eyes_up")
    assert (ann.body.is_begun, kai.body.is_begun) == (True, False)
