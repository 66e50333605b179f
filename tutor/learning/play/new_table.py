"""The table of a game that has not begun."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from tutor.engine.game import AnyGame
from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.engine.viewers import ALL_SECRETS
from tutor.tables.table_file import TableFile
from tutor.wording.cast import CAST

USUAL_PLAYERS = 4


def new_table(game: AnyGame, players: int, seed: int, rulings: Mapping[str, str], role: str | None = None) -> TableFile:
    """With a `role`, the seed is the first from this one on that deals or offers it to the first seat."""
    for tried in count(seed):
        table = TableFile(game, Position.new_game(list(CAST)[:players], tried, rulings))
        match = table.start()
        match.run()
        choice = [move for move in match.legal_moves(SEATS[0]) if move.pieces == (role,)]
        if role is None or choice or game.table(game.view(match.state, ALL_SECRETS))["seat"][0][game.role_key] == role:
            return replace(table, moves=tuple(choice))
    raise AssertionError
