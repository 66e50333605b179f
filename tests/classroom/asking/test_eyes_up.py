"""Every tablet stops, and goes on where it was."""

import pytest

from tests.classroom.asking.room import Room
from tests.classroom.worked import COP, TOWN
from tutor.classroom.period.tables.tables import Tables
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


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", [TOWN, "animals-night"])
@pytest.mark.parametrize("cover", ["eyes-up", "question"])
def test_a_game_at_a_table_stands_still(game_id, cover):
    room = Room(4)
    pupils, tables, period = room.join(1, 2, 3, 4), room.period.part(Tables), room.period

    def wait(seconds):
        for _ in range(2 * seconds):
            for pupil in period.present:
                period.seen(pupil)
            period.tick(period.now + 0.5)

    def seen():
        return [(each.body.scene, each.labels, each.body.countdown and each.body.countdown.seconds) for each in pupils]

    tables.make(game_id)
    for pupil in pupils:
        pupil.press("I am at my table")
    wait(25)
    before = seen()
    room.teacher.press("Eyes up") if cover == "eyes-up" else room.ask("shoot-the-cop")
    wait(300)
    assert {(each.body and each.title, each.session.page().summons) for each in pupils} == {
        ("Eyes up" if cover == "eyes-up" else "Question for the class", None)
    }
    room.teacher.press("Let them go on") if cover == "eyes-up" else room.teacher.use("back")
    period.tick(period.now + 0.01)
    assert seen() == before
