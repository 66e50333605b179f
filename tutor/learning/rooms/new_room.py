"""A room for a game that has not begun, with rivals in the seats that people do not take."""

import time
from collections.abc import Collection, Mapping
from dataclasses import replace

from tutor.engine.game import AnyGame
from tutor.engine.moves import SEATS
from tutor.games import has_job
from tutor.learning.play.new_table import new_table
from tutor.learning.play.rivals import LEVELS, RIVALS
from tutor.learning.rooms.party.names import bot_outlines, outline
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.wording.cast import CAST


def line_up(game_id: str, level: str, seats: int, beaten: Collection[str] = (), names: tuple[str, ...] = ()) -> Seating:
    """The learner or these friends, then the level's rivals with the unbeaten first, then the nearest level's."""
    people, taken, rank = len(names) or 1, set(map(outline, names)), list(LEVELS).index
    free = [each for each in RIVALS.values() if not (taken and taken & bot_outlines(each.filed))]
    free.sort(key=lambda each: (abs(rank(each.level) - rank(level)), rank(each.level), each.id in beaten))
    bots = [*(each.id for each in free), *[level] * seats] if has_job(game_id, "rivals") else [""] * seats
    return Seating(SEATS[:people], names=names, bots=(*[""] * people, *bots)[:seats])


def new_room(
    game: AnyGame, seating: Seating, rulings: Mapping[str, str], role: str | None = None, seed: int | None = None
) -> Room:
    """It has a seat for each entry in `seating.bots`."""
    seats = SEATS[: len(seating.bots)]
    table = new_table(game, len(seats), time.time_ns() % 10**9 if seed is None else seed, rulings, role)
    spare = (name for name in CAST if name.lower() not in seating.bots)
    names = tuple(rival.filed if (rival := seating.rival_at(seat)) else next(spare) for seat in seats)
    return Room(replace(table, position=replace(table.position, names=names)), seating)
