"""How each choice fares over the deals that a learner cannot tell apart."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.moves import Move


class Odds(NamedTuple):
    deals: int
    #: For each legal move, in how many of those deals it reaches the goal.
    wins: Mapping[Move, int]

    def of(self, move: Move) -> Fraction:
        return Fraction(self.wins.get(move, 0), self.deals)

    @property
    def best(self) -> Fraction:
        return Fraction(max(self.wins.values()), self.deals)
