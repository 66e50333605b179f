"""What each game's table shows. A board is a module here, named after its game, with a `BOARD` class."""

from functools import cache
from importlib import import_module
from typing import Any

from tutor.presenters.boards.board import Board
from tutor.wording.narrator import Narrator


@cache
def _board_of(game_id: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"{__name__}.{game_id.replace('-', '_')}").BOARD
    return board


def board_for(narrator: Narrator) -> Board[Any]:
    return _board_of(narrator.game_id)(narrator)
