"""The end of the time, dead tablets, a killed server, and what each pupil is credited with."""

import time
from unittest.mock import patch

import pytest

from tests.classroom.tables.lesson import NIGHT, TOWN, Lesson
from tests.rooms.inside import match_of
from tests.support import EN
from tutor.classroom.period.asking import Asking
from tutor.classroom.period.tables import tables
from tutor.engine.moves import SEATS
from tutor.engine.viewers import PUBLIC
from tutor.presenters.teacher.tables.cards import card

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize("game_id", [NIGHT, TOWN])
def test_at_the_bell_the_round_is_finished_and_nothing_of_the_next_is_shown(game_id):
    lesson = Lesson(4, game_id).begun()
    room, tablet = lesson.table().party.room, lesson.tablet(lesson.pupils[0])
    lesson.tables.set_time_left(2)
    lesson.tick(2)
    tablet.session.poll()
    assert (lesson.table().stage, tablet.title) == ("playing", "Table 1 · Last round")
    lesson.ring()
    table, match, played = lesson.table(), match_of(room), room.finished().match
    assert (table.round, table.is_cut_short) == (1, True)
    assert room.game.begins_round(*match.frames[len(played.log) - 1 : len(played.log) + 1])
    for viewer in (PUBLIC, *SEATS[:4]):
        sight = room.sight(viewer)
        assert sight.view == room.game.view(match.frames[len(played.log) - 1], viewer)
        assert len(sight.beats) == sum(bool(each.seen_by(viewer)) for each in played.log)
        assert not any([sight.choice, sight.standing, sight.floor, sight.clock, sight.waiting])
    points = played.state.scores if game_id == NIGHT else [each.life for each in played.state.players]
    assert [each.points for each in table.places] == points
    assert [*map(EN, table.leaders)] == [f"No. {at}" for at, each in enumerate(points, 1) if each == max(points)]

    lesson.tick()
    lesson.restart()
    lesson.play_until(lambda: lesson.table().stage == "finished")
    assert lesson.table() == table
    tablet = lesson.tablet(lesson.pupils[0])
    assert tablet.host.startswith("Time is up.")
    assert "Play again" not in tablet.labels
    tablet.press("Review the game", "With every card face up")
    assert tablet.body.scene
    lesson.tables.begin(1)
    lesson.tick()
    tablet.session.poll()
    assert (tablet.title, lesson.table().has_rung, lesson.played(lesson.pupils[0])) == ("Table 1", False, (2, 2))


def test_a_tie_is_shared():
    lesson = Lesson(4, TOWN).begun()
    with patch.object(type(lesson.table().party.game), "points", lambda *_: [3, 1, 3, 2]):
        lesson.ring()
        assert lesson.tablet(lesson.pupils[1]).host == "Time is up. No. 1 and No. 3 share the lead."


def test_a_bell_between_two_rounds_starts_no_other_and_more_time_takes_a_bell_back():
    lesson = Lesson(4, NIGHT).begun()
    room = lesson.table().party.room
    lesson.tables.set_time_left(0)
    lesson.tick()
    lesson.tables.set_time_left(10**5)
    lesson.play_until(lambda: (clock := room.sight(PUBLIC).clock) and clock.kind == "round")
    assert all(each.is_awaited for each in lesson.table().places)
    lesson.tables.set_time_left(0)
    lesson.tick(0)
    assert (lesson.table().stage, lesson.table().round) == ("finished", 1)


def test_a_dead_tablet_is_covered_and_gets_its_seat_back_and_rounds_are_counted_once():
    lesson = Lesson(4, TOWN).begun()
    dead = lesson.here.pop()
    lesson.play_until(lambda: lesson.table().round == 2)
    place = lesson.table().places[3]
    assert (place.member.is_away, place.is_covered) == (True, True)
    lesson.tables.set_time_left(10**4)
    lesson.tick()
    lesson.restart()
    lesson.tick()
    assert 9900 < lesson.tables.seconds_left <= 10**4
    assert [*map(lesson.played, lesson.pupils)] == [(1, 2)] * 3 + [(1, 1)]
    lesson.come(dead.name)
    lesson.tick()
    assert (lesson.tablet(dead).top.seat, lesson.table().places[3].is_covered) == (3, False)
    assert [*map(lesson.played, lesson.pupils)] == [(1, 2)] * 4


@pytest.mark.parametrize("game_id", [NIGHT, TOWN])
def test_a_table_whose_tablets_are_all_dead_waits_until_the_bell_and_then_bots_finish_its_round(game_id):
    lesson = Lesson(4, game_id).begun()
    lesson.here.clear()
    lesson.tables.set_time_left(0)
    for _ in range(10):
        lesson.tick(10)
    assert not any(each.is_covered for each in lesson.table().places), "the whole network is down"
    lesson.tables.set_time_left(None)
    lesson.come("5")
    for _ in range(10):
        lesson.tick(10)
    assert not any(each.is_covered for each in lesson.table().places[:4])
    lesson.ring()
    assert (lesson.table().round, bool(lesson.table().leaders)) == (1, True)


def test_someone_who_is_here_but_too_slow_is_not_called_away():
    lesson = Lesson(4, TOWN).begun()
    lesson.here.pop()
    for _ in range(40):
        for pupil in lesson.pupils[:2]:
            lesson.move_for(pupil)
        lesson.tick(4)
    assert [each.state for each in card(lesson.table(), tuple).players[2:]] == ["covered", "away"]


def test_nobody_waits_for_a_tablet_that_slept_through_the_gathering():
    lesson = Lesson(4, TOWN)
    asleep = lesson.here.pop()
    lesson.play_until(lambda: lesson.table().places[3].is_covered)
    tablet = lesson.tablet(lesson.come(asleep.name))
    lesson.tick()
    assert (lesson.table().places[3].is_covered, lesson.played(asleep)) == (True, (0, 0))
    tablet.press("I am at my table")
    lesson.tick()
    assert (lesson.table().places[3].is_covered, lesson.played(asleep)) == (False, (1, 1))


def test_names_that_a_party_would_refuse_are_seated_and_outlast_a_kill():
    lesson, names = Lesson(0, NIGHT), ["Ann", "wolf", "vote", "I", "l", "Maximiliana Q"]
    for name in names:
        lesson.come(name)
    lesson.tables.make(NIGHT)
    lesson.begun().play_until(lambda: lesson.table().round == 2)
    before = lesson.table().places
    lesson.restart()
    assert {each.member.name for each in before} == {*names}
    assert [(e.member, e.points) for e in lesson.table().places] == [(e.member, e.points) for e in before]


def test_eyes_up_stops_every_table_but_not_the_bell():
    lesson = Lesson(4, TOWN).begun()
    room = lesson.table().party.room
    lesson.here.pop()
    lesson.tables.set_time_left(600)
    lesson.period.part(Asking).set_eyes_up(True)
    lesson.tick()
    cue = room.sight(PUBLIC).cue
    for _ in range(30):
        lesson.tick(5)
    assert (room.sight(PUBLIC).cue, room.sight(PUBLIC).covered, lesson.tables.seconds_left) == (cue, set(), 449)
    lesson.period.part(Asking).set_eyes_up(False)
    lesson.play_until(lambda: lesson.table().round == 2)


@pytest.mark.parametrize(("asleep", "rings"), [(400, True), (24 * 3600, False)])
def test_a_bell_that_fell_under_a_closed_lid_rings_unless_it_was_another_lessons(asleep, rings):
    lesson = Lesson(4, TOWN).begun()
    lesson.tables.set_time_left(300)
    lesson.tick()
    with patch.object(time, "time", return_value=time.time() + asleep):
        if lesson.period.has_lapsed:
            lesson.restart()
        assert lesson.table().stage == "playing"
        lesson.tick()
    assert (lesson.table().has_rung, lesson.tables.seconds_left) == (rings, None)


def test_a_result_that_the_disk_refused_outlasts_a_kill_and_its_tablet():
    with patch.object(tables, "deliver", return_value=False):
        lesson = Lesson(4, TOWN).begun()
    assert lesson.played(lesson.pupils[0]) == (0, 0)
    lesson.here.clear()
    lesson.restart()
    assert lesson.tables.game_id == TOWN
    lesson.tick()
    assert [*map(lesson.played, lesson.pupils)] == [(1, 1)] * 4


def test_finished_tables_are_mixed_with_whoever_came_after_the_bell():
    lesson = Lesson(8, TOWN).begun()
    lesson.ring()
    late = lesson.come("9")
    lesson.tick()
    assert lesson.tables.table_of(late.id) is None
    lesson.tables.mix()
    assert [(each.number, each.stage) for each in lesson.tables.sight()] == [(1, "gathering"), (2, "gathering")]
    assert all(lesson.tables.table_of(each.id) for each in lesson.here)


def test_pupils_play_again_by_themselves_while_there_is_time():
    lesson = Lesson(4, TOWN).begun()
    lesson.play_until(lambda: lesson.table().stage == "finished")
    assert (len(lesson.table().leaders), lesson.table().is_cut_short) == (1, False)
    rounds = lesson.table().round
    for pupil in lesson.pupils:
        lesson.tablet(pupil).press("Play again")
    lesson.tick()
    assert lesson.played(lesson.pupils[0]) == (2, rounds + 1)
