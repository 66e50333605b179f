"""The rivals' habits. Each is worded by the sentence `habit-KEY`."""

from collections.abc import Mapping

from tutor.engine.jobs.rivals import Habit
from tutor.engine.moves import Move
from tutor.games.zombie_town.rules.cards import EXPLOSIVES, WEAPONS
from tutor.games.zombie_town.rules.view import TownView


def _plays(move: Move, cards: tuple[str, ...]) -> bool:
    return move.verb in ("play", "use") and move.pieces[0] in cards


def _deals(direction: str) -> Habit[TownView]:
    return lambda _, move: -(move.verb == "deal" and move.pieces[0] != direction)


#: The three that cost a player most come first.
HABITS: Mapping[str, Habit[TownView]] = {
    "roamer": lambda _, move: -(move.verb == "place"),
    "bomber": lambda _, move: _plays(move, EXPLOSIVES),
    "timid": lambda _, move: -_plays(move, EXPLOSIVES),
    "clockwise": _deals("clockwise"),
    "counterclockwise": _deals("counterclockwise"),
    "fighter": lambda _, move: _plays(move, tuple(WEAPONS)),
}
