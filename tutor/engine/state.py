"""What the state of every game has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS, Seat
from tutor.engine.records import Record
from tutor.engine.steps import Step


@dataclass(slots=True, kw_only=True)
class State(ABC):
    names: tuple[str, ...]
    rulings: Mapping[str, str]
    chance: Chance
    phase: str
    #: What is still to happen, the next step last. Empty once the game is over.
    stack: list[Step[Any]] = field(default_factory=list)
    winners: tuple[Seat, ...] = ()
    #: The records of the step that is running. The match takes them away after each step.
    told: list[Record] = field(default_factory=list)

    @abstractmethod
    def copy(self) -> Self:
        """A state that shares nothing changeable with this one."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.names)]

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        seats = self.seats
        return seats[seat:] + seats[:seat]

    def tell(self, entry: Record) -> None:
        self.told.append(entry)

    def end_game(self, winners: tuple[Seat, ...]) -> None:
        self.winners = winners
        self.stack.clear()
