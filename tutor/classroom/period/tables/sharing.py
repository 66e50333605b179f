"""How many tables a class needs, and who goes to which."""

import random
from collections.abc import Sequence
from typing import Literal

from tutor.classroom.reports.ranking import ranked
from tutor.classroom.roster import Pupil, Roster, seat_order
from tutor.engine.game import AnyGame
from tutor.learning.play.new_table import USUAL_PLAYERS

#: At random, by seat number, or with some who know much and some who know little at each table.
Way = Literal["random", "seat", "mixed"]


def _best(game: AnyGame) -> int:
    return game.best_players or game.players[0]


def sizes(game: AnyGame, pupils: int) -> list[int]:
    """The pupils at each table: as even as can be, and as near to the game's best."""
    counts = range(-(-pupils // game.players[-1]), pupils + 1)
    tables = min(counts, key=lambda count: abs(pupils / max(count, 1) - _best(game)))
    return [pupils // tables + (at < pupils % tables) for at in range(tables)]


def seats_for(game: AnyGame, largest: int) -> int:
    """Bots make a table up to the size of its neighbours, which keeps a seat for whoever comes late."""
    return min(_best(game), max(largest, USUAL_PLAYERS))


def shared_out(roster: Roster, game: AnyGame, pupils: Sequence[Pupil], way: Way) -> list[list[Pupil]]:
    line, wanted = random.sample(pupils, len(pupils)), sizes(game, len(pupils))
    if way == "seat":
        line.sort(key=seat_order)
    if way != "mixed":
        return [[line.pop(0) for _ in range(size)] for size in wanted]
    groups: list[list[Pupil]] = [[] for _ in wanted]
    there_and_back = [*groups, *groups[::-1]]
    for at, pupil in enumerate(ranked(roster, line, game.id)):
        there_and_back[at % len(there_and_back)].append(pupil)
    # The order of the seats would otherwise show who knows least.
    return [random.sample(group, len(group)) for group in groups]
