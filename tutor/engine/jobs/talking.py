"""A coach whose bots take part in a game's talk."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import V
from tutor.engine.jobs.coach import Advice, Coach
from tutor.engine.moves import Move, Seat


class Manner(NamedTuple):
    """How a bot talks and listens."""

    #: From 0 to 1, how often it tells the truth when a lie would suit its role.
    honesty: float = 0.2
    #: How far what it hears sways it. At 0 it is deaf, and at 2 easily led.
    trust: float = 1.0
    #: Whether it holds earlier rounds' lies against a speaker.
    remembers: bool = True


USUAL = Manner()


class TalkingCoach(Coach[V]):
    @abstractmethod
    def advise(self, view: V, openings: Sequence[Move], chance: Chance, manner: Manner = USUAL, /) -> Advice: ...

    @abstractmethod
    def next_speaker(self, public: V, bots: Sequence[Seat], /) -> Seat | None:
        """The bot whose turn it is to speak. It is handed the public view, so neither a line nor a silence tells."""

    @abstractmethod
    def remark(self, view: V, chance: Chance, manner: Manner = USUAL, /) -> Move:
        """What that bot says, from its own view."""
