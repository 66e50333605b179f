"""How each game's table is drawn. A board is a module here, named after its game, with a `BOARD` class."""

from importlib import import_module
from typing import Any

from tutor.ui.boards.board import Board
from tutor.ui.voice import Voice
from tutor.wording.narrator import Narrator


def board_for(narrator: Narrator, voice: Voice, *, tall: bool = False) -> Board[Any]:
    board: Board[Any] = import_module(f"{__name__}.{narrator.game_id.replace('-', '_')}").BOARD(narrator, voice, tall)
    return board
