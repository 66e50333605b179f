"""Rivals as rows of a list."""

from collections.abc import Callable, Collection
from functools import partial

from tutor.engine.moves import SEATS, Seat
from tutor.i18n import msg
from tutor.learning.play.rivals import LEVELS
from tutor.learning.rooms.seating import Seating
from tutor.presenters.pages.lists import Group, Item


def rivals_group(game_id: str, seating: Seating, met: Collection[str], pick: Callable[[Seat], object]) -> Group:
    """A habit is told only to someone who has played against it."""
    rows = [
        Item(
            msg("{name} ({level})", name=rival.name, level=LEVELS[rival.level].name),
            partial(pick, seat),
            rival.habit_line(game_id) if rival.id in met else msg("Play a game to learn their habit."),
            picture=rival.face,
        )
        for seat in SEATS
        if (rival := seating.rival_at(seat))
    ]
    return Group(rows, msg("Your rivals"))
