"""Where a line was lost, beside one that wins from there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from tutor.engine.moves import Move
from tutor.engine.records import Record
from tutor.engine.state import State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Line(Generic[S]):
    """One seat's moves from the parting on, all that followed, and how it ended."""

    moves: Sequence[Move]
    records: Sequence[Record]
    end: S


@dataclass(frozen=True)
class Slip(Generic[S]):
    #: The last position from which the goal could be reached.
    before: S
    lost: Line[S]
    won: Line[S]

    @property
    def move(self) -> Move:
        return self.lost.moves[0]
