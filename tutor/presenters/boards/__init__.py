"""What each game's table shows. A board is a module here, named after its game, with a `BOARD` class."""

from importlib import import_module
from typing import Any

from tutor.presenters.boards.board import Board
from tutor.wording.narrator import Narrator


def board_for(narrator: Narrator) -> Board[Any]:
    board: Board[Any] = import_module(f"{__name__}.{narrator.game_id.replace('-', '_')}").BOARD(narrator)
    return board
