"""What the teacher sees of the tables, and does with them."""

import pytest

from tests.classroom.tables.lesson import NIGHT, TOWN
from tests.classroom.tables.teaching import Taught, Teacher
from tests.presenters.visitor import rows
from tests.support import EN
from tutor.engine.viewers import PUBLIC
from tutor.presenters.pages.blocks import Tables, Wall
from tutor.presenters.pages.lists import Setting


def at_tables(pupils, game_id=NIGHT):
    lesson = Taught(range(1, pupils + 1))
    lesson.tables.make(game_id, "seat")
    teacher = Teacher(lesson.begun())
    teacher.press("Tables")
    return lesson, teacher


def states(card):
    return {EN(each.name): each.state for each in card.players}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("taps", "count"), [(["Make tables", "Game", "At random"], 4), (["Make tables", "Mixed by what they know"], 7)]
)
def test_three_taps_at_most_set_a_class_of_28_playing(taps, count):
    lesson = Taught(range(1, 29))
    teacher = Teacher(lesson)
    teacher.press(*taps)
    assert [EN(each.stage) for each in teacher.cards] == ["Sitting down"] * count
    for pupil in lesson.pupils:
        lesson.tablet(pupil).press("I am at my table")
    lesson.tick()
    assert [EN(each.stage) for each in teacher.cards] == ["Round 1"] * count
    assert (len(taps) <= 3, sum(len(each.players) for each in teacher.cards)) == (True, 28)


def test_the_game_is_the_one_being_taught_and_the_time_is_set_beforehand():
    lesson = Taught("12")
    lesson.roster.send_everyone_to(NIGHT, "scenario", "first-game")
    teacher = Teacher(lesson)
    teacher.press("Eyes up", "Make tables", "Time left", "Time left", "By seat number")
    assert (lesson.tables.game_id, EN(teacher.sees(Tables).notes[1])) == (NIGHT, "10 minutes left")
    assert lesson.tablet(lesson.pupils[0]).labels == ["I am at my table"]
    teacher.act(teacher.cards[0].show)
    assert EN(teacher.body.blocks[0].words) == "This table has not started yet."


def test_nobody_is_seated_while_nobody_is_here():
    teacher = Teacher(lesson := Taught([]))
    teacher.press("Make tables")
    assert teacher.labels == ["Back"]
    lesson.come("1")
    assert teacher.session.poll()
    assert EN(teacher.body.advice) == "1 pupil is here. That makes 1 table."


@pytest.mark.sweep
def test_she_sees_who_is_awaited_who_is_away_and_who_came_late():
    lesson, teacher = at_tables(7, TOWN)
    lesson.play_until(lambda: "awaited" in states(teacher.cards[0]).values())
    waiting = lesson.table().party.room.sight(PUBLIC).waiting
    assert [at for at, each in enumerate(teacher.cards[0].players) if each.state == "awaited"] == [*waiting]
    assert not teacher.session.poll()
    lesson.here.remove(lesson.pupils[0])
    lesson.come("8")
    lesson.tick(10)
    lesson.tick()
    assert teacher.session.poll()
    assert (states(teacher.cards[0])["No. 1"], states(teacher.cards[1])["No. 8"]) == ("away", "awaited")
    teacher.use("back")
    assert (teacher.desks["1"], teacher.desks["8"]) == (("away", "Table 1"), ("playing", "Table 2"))


@pytest.mark.sweep
def test_she_moves_a_pupil_and_adds_a_bot():
    lesson, teacher = at_tables(8, TOWN)
    teacher.press("Seats and bots", "No. 2", "Table 2")
    teacher.act(rows(teacher.body, Setting)[0].turn, 1)
    assert (lesson.tables.table_of(lesson.pupils[1].id).number, lesson.table().bots) == (2, 2)
    assert [EN(each.label) for each in teacher.body.groups[0].rows] == ["No. 1", "No. 3", "No. 4", "Bots"]


@pytest.mark.sweep
def test_at_the_bell_leaders_are_marked_and_tables_play_again_or_are_mixed():
    lesson, teacher = at_tables(12, TOWN)
    teacher.press("Time left", "Time is up now")
    lesson.tick()
    assert {EN(each.stage) for each in teacher.cards} == {"Last round"}
    lesson.play_until(lambda: all(each.is_over for each in teacher.cards))
    for card in teacher.cards:
        best = max(each.score for each in card.players)
        assert [each.is_leading for each in card.players] == [each.score == best for each in card.players]
    teacher.press("Play again", "Table 2")
    assert [each.is_over for each in teacher.cards] == [True, False, True]
    teacher.press("Play again", "At random")
    assert [EN(each.stage) for each in teacher.cards] == ["Sitting down", "Round 1", "Sitting down"]
    teacher.press("Start now")
    assert {EN(each.stage) for each in teacher.cards} == {"Round 1"}


@pytest.mark.sweep
def test_a_table_on_the_projector_is_the_public_one_and_follows_the_game():
    lesson, teacher = at_tables(4)
    teacher.press("Show a table", "Table 1")
    lesson.play_until(lambda: any(each.choice for each in map(lesson.table().party.room.sight, range(4))))
    assert (teacher.session.poll(), teacher.session.is_among_friends) == (True, True)
    assert (teacher.title, teacher.top.sight.viewer, teacher.body.is_far) == ("Table 1", PUBLIC, True)
    face_down = [each for each in teacher.body.scene.layout.members if not each.is_revealed]
    assert (teacher.labels, len(face_down) > 2, any(each.role for each in face_down)) == ([], True, False)
    teacher.use("eyes_up")
    lesson.tick()
    assert (teacher.session.poll(), EN(teacher.body.banner)) == (True, "Paused")
    teacher.use("back")
    assert teacher.title == "Tables"


@pytest.mark.sweep
def test_games_are_ended_only_once_she_has_said_so():
    lesson, teacher = at_tables(4)
    tablet = lesson.tablet(lesson.pupils[0])
    teacher.press("End the tables", "Cancel")
    teacher.use("back")
    teacher.press("More…", "Exit check", "Animals", "Cancel")
    assert (lesson.table().stage, lesson.roster.assignment) == ("playing", ())
    teacher.press("Eyes up", "More…", "Exit check", "Animals", "End the tables")
    tablet.session.poll()
    assert (tablet.title, teacher.top, teacher.desks["1"]) == ("Exit check", teacher.live, ("connected", ""))
    assert EN(teacher.sees(Wall).notes[-1]) == "Exit check: 0 of 4 have finished."
    teacher.press("Make tables", "At random", "Start now", "End the tables", "End the tables")
    assert (teacher.top, lesson.tables.sight()) == (teacher.live, ())
