"""The rivals' habits. Each is worded by the sentence `habit-KEY`."""

from collections.abc import Mapping

from tutor.engine.jobs.rivals import Habit
from tutor.engine.moves import Move, Seat
from tutor.games.animals_night.rules.animals import SKY
from tutor.games.animals_night.rules.view import NightView


def _leader(view: NightView, move: Move) -> int:
    target = move.pieces[0] if move.verb == "vote" else None
    return 1 + view.scores[target] if isinstance(target, Seat) and target != move.seat else 0


#: The three that cost a player most come first.
HABITS: Mapping[str, Habit[NightView]] = {
    "farm": lambda _, move: move.verb == "hide" and move.pieces[0] == "farm",
    "forest": lambda _, move: move.verb == "hide" and move.pieces[0] == "forest",
    "sky": lambda _, move: move.verb == "vote" and move.pieces[0] == SKY,
    "honest": lambda _, move: move.verb == "hide" and move.pieces[-1] == move.pieces[0],
    "fibber": lambda _, move: move.verb == "hide" and move.pieces[-1] != move.pieces[0],
    "leader": _leader,
}
