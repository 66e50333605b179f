"""The puzzle of the day."""

from datetime import date, timedelta

import pytest

from tests.support import EN
from tutor.games import game_ids
from tutor.learning.play.puzzles import puzzle_of
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage

FIRST = date(2027, 1, 1)


def check_days(game_id, count):
    tables = set()
    for day in (FIRST + timedelta(later) for later in range(count)):
        puzzle = puzzle_of(game_id, day)
        play, idle = Playthrough(puzzle), Playthrough(puzzle).attempt
        idle.follow([])
        assert (play.stage, bool(idle.misses())) == (Stage.CHOOSING, True), day
        play.solve_step()
        assert play.stage is Stage.RIGHT, day
        tables.add(repr((puzzle.table.position, puzzle.steps[0].others)))
    assert len(tables) == count


@pytest.mark.parametrize("game_id", game_ids("teaching"))
def test_each_day_has_another_that_the_hints_solve_and_idling_does_not(game_id):
    check_days(game_id, 3)


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids("teaching"))
def test_so_does_each_day_of_two_months(game_id):
    check_days(game_id, 60)


def test_it_is_the_same_on_every_computer():
    town, night = (puzzle_of(game_id, FIRST) for game_id in ("zombie-town", "animals-night"))
    assert town.table.position.seats[0] == {
        "character": "worker",
        "hand": ["baseball-bat", "butcher-knife", "revolver"],
        "zombies": ["normal", "hotchick", "cop", "grayhair", "grayhair"],
    }
    assert EN(night.steps[0].say) == (
        "Can you score 5 this round? Kai will point at Bo. Bo will point at Kai. Lin will point at Bo."
    )
