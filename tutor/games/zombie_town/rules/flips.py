"""Every test is the same act: turn up the top card, and fail if it is a zombie."""

from typing import NamedTuple

from tutor.games.zombie_town.rules.cards import ZOMBIES
from tutor.games.zombie_town.rules.state import Town


class Flip(NamedTuple):
    #: Empty when both piles have run out.
    cards: tuple[str, ...]
    failed: bool

    @property
    def remark(self) -> str:
        return "flipped-zombie" if self.failed else "flipped-safe" if self.cards else "flipped-nothing"


def flip(town: Town) -> Flip:
    cards = town.take(1)
    town.discard.extend(cards)
    return Flip(cards, any(card in ZOMBIES for card in cards))
