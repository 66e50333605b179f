"""Who sits at which table, before a game and during one."""

import pytest

from tests.classroom.tables.lesson import NIGHT, TOWN, Lesson
from tests.classroom.worked import drill
from tests.support import EN
from tutor.classroom.period.tables.sharing import seats_for, sizes
from tutor.classroom.period.tables.table import WALKING_SECONDS
from tutor.games import game_ids, load_game
from tutor.learning.content.course import course


def names_at(table):
    return [EN(each.member.called) for each in table.places if not each.member.is_bot]


def test_a_class_of_28_makes_full_tables():
    assert sizes(load_game(NIGHT), 28) == [7] * 4
    assert sizes(load_game(TOWN), 28) == [4] * 7


@pytest.mark.parametrize("game_id", game_ids())
def test_every_class_is_seated_evenly_and_with_few_bots(game_id):
    game = load_game(game_id)
    assert sizes(game, 0) == []
    for pupils in range(1, 101):
        found = sizes(game, pupils)
        assert sum(found) == pupils
        assert max(found) - min(found) <= 1
        assert min(found) >= min(pupils, game.players[0])
        assert max(found) <= game.best_players + 2
        seats = [max(size, seats_for(game, max(found))) for size in found]
        assert all(each in game.players for each in seats)
        assert pupils < 4 or all(each - size <= 1 for each, size in zip(seats, found, strict=True))


def test_a_pupil_is_told_their_table_and_it_starts_when_all_have_come():
    lesson = Lesson(10, NIGHT)
    assert names_at(lesson.table(2)) == ["No. 6", "No. 7", "No. 8", "No. 9", "No. 10"]
    tablet = lesson.tablet(lesson.pupils[9])
    told, friends = tablet.body.blocks
    assert "table 2" in EN(told.words)
    assert [EN(each.name) for each in friends.friends] == names_at(lesson.table(2))
    tablet.press("I am at my table")
    lesson.tick()
    assert lesson.table(2).stage == "gathering"
    for pupil in lesson.pupils[5:]:
        lesson.table(2).party.arrive(pupil.id)
    lesson.tick()
    assert [each.stage for each in lesson.tables.sight()] == ["gathering", "playing"]
    tablet.session.poll()
    assert tablet.title == "Table 2"
    assert tablet.body.scene
    for _ in range(int(WALKING_SECONDS / 5)):
        lesson.tick(5)
    assert lesson.table(1).stage == "playing"
    lesson.tables.end()
    tablet.session.poll()
    assert len(tablet.session.nav.stack) == 1


@pytest.mark.sweep
def test_mixed_tables_each_get_some_who_know_the_game():
    lesson = Lesson(12, TOWN)
    for pupil in lesson.pupils[:3]:
        drill(lesson.roster, pupil, course(TOWN).worksheet[0], right=True)
    for _ in range(5):
        lesson.tables.make(TOWN, "mixed")
        assert {lesson.tables.table_of(pupil.id).number for pupil in lesson.pupils[:3]} == {1, 2, 3}


def test_bots_are_added_and_taken_away_within_what_the_game_seats():
    lesson = Lesson(2, TOWN)
    for change, bots in ((1, 4), (-1, 1)):
        for _ in range(6):
            lesson.tables.add_bots(1, change)
        table = lesson.table()
        assert table.bots == sum(each.member.is_bot for each in table.places) == bots


@pytest.mark.sweep
def test_latecomers_take_the_bots_seats_and_then_share_a_new_table():
    lesson = Lesson(26, NIGHT).begun()
    late = [lesson.come(str(seat)) for seat in range(27, 31)]
    lesson.tick()
    assert [lesson.tables.table_of(each.id).number for each in late] == [3, 4, 5, 5]
    assert lesson.seat_of(late[0]) is None
    for pupil in late:
        lesson.tablet(pupil).press("I am at my table")
    lesson.tick()
    assert all(lesson.seat_of(each) is not None and lesson.played(each) == (1, 1) for each in late)


@pytest.mark.sweep
def test_a_pupil_who_is_moved_never_sees_two_seats_of_one_game_and_both_tables_play_on():
    lesson = Lesson(8, TOWN).begun()
    first, second, other = lesson.pupils[0], lesson.pupils[1], lesson.pupils[4]

    def move(pupil, number):
        lesson.tables.move(pupil.id, number)
        lesson.table(number).party.arrive(pupil.id)
        lesson.tick()

    tablet = lesson.tablet(first)
    move(first, 2)
    tablet.session.poll()
    assert (tablet.title, tablet.labels, lesson.seat_of(first)) == ("Table 2", [], None)
    assert "when a seat is free" in tablet.host
    move(other, 1)
    assert (lesson.seat_of(first), lesson.seat_of(other)) == (0, 0)
    move(second, 2)
    lesson.restart()
    move(first, 1)
    assert lesson.seat_of(first) is None
    assert (lesson.seat_of(second), lesson.table(1).places[1].member.is_bot) == (0, True)
    move(other, 2)
    assert lesson.seat_of(first) == 0
    lesson.play_until(lambda: all(each.round > 1 for each in lesson.tables.sight()))


def test_a_deleted_pupil_leaves_their_table_and_nothing_is_kept_for_them():
    lesson = Lesson(4, TOWN)
    lesson.roster.delete_pupil(gone := lesson.pupils[0])
    lesson.begun()
    assert names_at(lesson.table()) == ["No. 2", "No. 3", "No. 4"]
    assert not lesson.roster.store_of(gone).exists()
