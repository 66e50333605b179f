"""A game's coach. It is handed views, so it knows no more than a player does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import V
from tutor.engine.moves import Move
from tutor.engine.records import Phrase, Record


class Advice(NamedTuple):
    move: Move
    reason: Phrase


class Coach(ABC, Generic[V]):
    @abstractmethod
    def advise(self, view: V, openings: Sequence[Move], chance: Chance, /) -> Advice:
        """The coach's move, which completes one of the openings that lead to a legal move."""

    @abstractmethod
    def insights(self, view: V, /) -> list[Record]:
        """What the viewer has seen and what follows for certain, each with its reason. Never empty."""

    @abstractmethod
    def standings(self, view: V, /) -> list[float]:
        """How well each seat is doing, on any scale."""
