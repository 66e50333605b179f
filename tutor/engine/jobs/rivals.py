"""What a game gives the rivals: habits that a player can learn by watching."""

from collections.abc import Callable
from typing import TypeAlias

from tutor.engine.game import V
from tutor.engine.moves import Move

#: How much a rival likes a move, from its own view. It always makes one of those that it likes best.
Habit: TypeAlias = Callable[[V, Move], int]
