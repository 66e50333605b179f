"""Dealing zombies: in the move phase, on dying, and on a dead player's turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Decision, Slot, Steps
from tutor.games.zombie_town.rules.cards import DIRECTIONS
from tutor.games.zombie_town.rules.state import Town


def without(cards: Sequence[str], taken: Iterable[Piece]) -> list[str] | None:
    """The cards that are left, or None if something taken was not among them."""
    left = list(cards)
    for card in taken:
        if card not in left:
            return None
        left.remove(str(card))
    return left


def _orders(cards: list[str], most: int) -> list[tuple[str, ...]]:
    """Each different way of laying out up to `most` of the cards."""
    if not most or len(cards) < 2:
        return [tuple(cards[:most])]
    return [(card, *rest) for card in dict.fromkeys(cards) for rest in _orders(without(cards, [card]) or [], most - 1)]


@dataclass(frozen=True)
class Deal(Decision[Town]):
    dealer: Seat
    #: Also the id of the rule that calls for this deal.
    occasion: Literal["move-phase", "death", "dead-turns"]

    verbs = ("deal",)

    def zombies(self, town: Town) -> Sequence[str]:
        player = town.players[self.dealer]
        if self.occasion == "dead-turns":
            return town.flipped
        return player.zombies + player.zombies_in_hand if self.occasion == "death" else player.zombies_in_hand

    def asked(self, town: Town) -> tuple[Seat, ...]:
        return (self.dealer,)

    def optional(self, town: Town) -> bool:
        return self.occasion == "move-phase" and town.rulings["dealing"] == "may"

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-direction", cards=tuple(self.zombies(town)))

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "deal", (direction,)) for direction in DIRECTIONS]

    def slot(self, town: Town, move: Move) -> Slot | None:
        direction, *dealt = move.pieces
        zombies = self.zombies(town)
        receivers = town.opponents(self.dealer, str(direction))[len(dealt) : len(zombies)]
        if not receivers:
            return None
        return Slot(phrase("ask-zombie-for", other=receivers[0]), list(dict.fromkeys(without(zombies, dealt) or ())))

    def legal_moves(self, town: Town, seat: Seat) -> list[Move]:
        orders = _orders(list(self.zombies(town)), len(town.opponents(seat)))
        return [Move(seat, "deal", (direction, *order)) for direction in DIRECTIONS for order in orders]

    def check(self, town: Town, move: Move) -> Record | None:
        if not move.pieces or move.pieces[0] not in DIRECTIONS:
            return record("deal-zombies", "deal-which-way")
        zombies, dealt, others = self.zombies(town), move.pieces[1:], town.opponents(self.dealer)
        if without(zombies, dealt) is None:
            return record("deal-zombies", "not-yours-to-deal", cards=tuple(zombies))
        due = min(len(zombies), len(others))
        if len(dealt) != due:
            return record("deal-zombies", "deal-count", count=due, cards=tuple(zombies), others=others)
        return None

    def make(self, town: Town, move: Move) -> Steps:
        direction, *dealt = map(str, move.pieces)
        dealer = town.players[self.dealer]
        for zombie, seat in zip(dealt, town.opponents(self.dealer, direction), strict=False):
            if self.occasion == "death" and zombie in dealer.zombies:
                dealer.zombies.remove(zombie)
            elif self.occasion != "dead-turns":
                dealer.give_up(zombie)
            town.players[seat].zombies.append(zombie)
            town.tell(
                record(
                    "deal-zombies", "deals", see=[self.occasion], also=[f"deal-{self.occasion}", "deal-order"],
                    who=self.dealer, other=seat, cards=(zombie,), direction=direction,
                )
            )  # fmt: skip
        town.flipped = ()
        if self.occasion == "move-phase" and (extras := tuple(dealer.zombies_in_hand)):
            town.tell(record("deal-zombies", "extras-stay", who=self.dealer, cards=extras).only_for(self.dealer))
        return ()

    def run(self, town: Town) -> Steps:
        town.tell(record("dealing", "deal-skipped", see=["deal-zombies"], who=self.dealer).only_for(self.dealer))
        return ()
