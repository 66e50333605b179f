"""The puzzle of the day. A game's riddles are played out, every line of them, until one is worth solving."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any
from zlib import crc32

from tutor.engine.chance import Chance
from tutor.engine.jobs.teaching import Riddle
from tutor.engine.moves import SEATS
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.source import Source
from tutor.games import game_ids, load_game, load_teaching
from tutor.i18n import Sentences, msg
from tutor.learning.content.course import Material
from tutor.learning.content.scenario import Scenario, read_scenario
from tutor.learning.play.drills import puzzle_message
from tutor.learning.play.scenarios.attempt import Attempt
from tutor.learning.play.scenarios.solver import finished_lines, needs_no_luck
from tutor.tables.notation import Notation
from tutor.tables.table_file import TableFile
from tutor.tables.writing import table_text
from tutor.wording.cast import CAST

TITLE = msg("Today's puzzle")
#: At most one line in so many may solve it, and one first move in so many may lead to such a line.
LINES_TO_A_SOLUTION, OPENINGS_TO_A_GOOD_ONE = 4, 2
MOST_RIDDLES = 500
_PREFIX = "puzzle-"


def puzzle_id(day: date) -> str:
    return _PREFIX + day.isoformat()


def puzzle_named(game_id: str, name: str) -> Material | None:
    """None unless the name is a puzzle's id."""
    try:
        day = date.fromisoformat(name.removeprefix(_PREFIX))
    except ValueError:
        return None
    if name != puzzle_id(day) or game_id not in game_ids("teaching"):
        return None
    puzzle = puzzle_of(game_id, day)
    return Material(game_id, "scenario", name, puzzle.path, f"{game_id}-drills").holding(puzzle)


@lru_cache(maxsize=8)
def puzzle_of(game_id: str, day: date) -> Scenario:
    """It depends on nothing but the game and the date, so it is played by the usual rules."""
    chance = Chance(crc32(f"{game_id} {day.isoformat()}".encode()))
    for _ in range(MOST_RIDDLES):
        if puzzle := _as_puzzle(game_id, load_teaching(game_id).riddle(list(CAST), chance)):
            return replace(puzzle, id=puzzle_id(day), title=TITLE)
    raise LookupError(f"No riddle of {game_id} made a puzzle for {day}.")


def _scenario(game_id: str, riddle: Riddle, best: int) -> Scenario:
    table, (you, *others) = TableFile(load_game(game_id), riddle.position), riddle.position.names
    step: dict[str, Any] = {
        "say": "-",
        "goal": {you: {riddle.aim: f">= {best}"}},
        "solution": [],
        "others": list(map(Notation(table.game, riddle.position.names).write, riddle.others)),
        **({"until": riddle.until} if riddle.until else {}),
        **({"show": {"seats": others, "deck": len(table.game.roles)}} if riddle.is_face_up else {}),
    }
    return read_scenario(Source("puzzle.toml", table_text(table, you=you, step=[step])))


def _begun(scenario: Scenario) -> Attempt:
    attempt = Attempt(scenario, scenario.steps[0], scenario.start())
    attempt.advance()
    return attempt


def _result(line: Attempt, aim: str) -> int:
    game = line.match.game
    return int(game.table(game.view(line.match.state, ALL_SECRETS))["seat"][SEATS.index(line.you)][aim])


def _as_puzzle(game_id: str, riddle: Riddle) -> Scenario | None:
    start = _begun(_scenario(game_id, riddle, 0))
    # With no solution written, the first line is that of someone who does not try.
    idle, *lines = finished_lines(start)
    by_result = defaultdict(list)
    for line in lines:
        by_result[_result(line, riddle.aim)].append(line)
    best = max(by_result, default=0)
    solutions = by_result[best]
    if best <= _result(idle, riddle.aim) or len(solutions) * LINES_TO_A_SOLUTION > len(lines):
        return None
    if len({line.moves[0] for line in solutions}) * OPENINGS_TO_A_GOOD_ONE > len(start.match.legal_moves(start.you)):
        return None
    scenario = _scenario(game_id, riddle, best)
    narrator = scenario.narrator
    others = [
        narrator.fill(puzzle_message(game_id, move.verb), {"who": move.seat, "target": move.pieces[0]})
        for move in riddle.others
    ]
    say = Sentences([narrator.fill(puzzle_message(game_id, "task"), {"best": best}), *others])
    puzzle = replace(scenario, steps=(replace(scenario.steps[0], say=say, solution=tuple(solutions[0].moves)),))
    return puzzle if needs_no_luck(_begun(puzzle), solutions[0].moves) else None
