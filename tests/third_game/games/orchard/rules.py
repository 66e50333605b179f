"""In your turn you draw a fruit, then sell one of your two. When the deck runs out, the richest wins."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import Game
from tutor.engine.moves import PASS, SEATS, Move, Seat
from tutor.engine.records import phrase, record
from tutor.engine.state import State
from tutor.engine.steps import Decision, Interval, Step
from tutor.engine.viewers import ALL_SECRETS, Viewer

PRICES = {"plum": 1, "pear": 2, "melon": 3}
BOX = list(PRICES) * 8


@dataclass(slots=True, kw_only=True)
class Market(State):
    deck: list[str]
    hands: list[list[str]]
    sold: list[list[str]]

    def copy(self):
        hands, sold = ([pile[:] for pile in piles] for piles in (self.hands, self.sold))
        chance, stack = self.chance.copy(), self.stack[:]
        return replace(self, chance=chance, stack=stack, told=[], deck=self.deck[:], hands=hands, sold=sold)


class MarketView(NamedTuple):
    viewer: Viewer
    names: tuple[str, ...]
    hands: tuple[tuple[str | None, ...], ...]
    sold: tuple[tuple[str, ...], ...]
    winners: tuple[Seat, ...]


def worth(cards):
    return sum(map(PRICES.get, cards))


class Deal(Step):
    def run(self, market):
        market.hands = [[market.deck.pop()] for _ in market.seats]
        market.tell(record("setup", "dealt"))
        return [Turn(SEATS[0])]


@dataclass(frozen=True)
class Turn(Step):
    seat: Seat

    def run(self, market):
        if not market.deck:
            best = max(map(worth, market.sold))
            market.end_game(tuple(seat for seat in market.seats if worth(market.sold[seat]) == best))
            market.tell(record("winning", "won", best=best))
            return []
        market.hands[self.seat].append(card := market.deck.pop())
        unseen = record("turn-order", "draws-unseen", who=self.seat)
        market.tell(record("turn-order", "draws", who=self.seat, card=card).only_for(self.seat, cover=unseen))
        return [Sell(self.seat), Interval(), Turn(market.clockwise_from(self.seat)[1])]


@dataclass(frozen=True)
class Sell(Decision):
    seat: Seat
    verbs = ("sell",)

    def asked(self, market):
        return (self.seat,)

    def prompt(self, market, seat):
        return phrase("which")

    def openings(self, market, seat):
        return [Move(seat, "sell", (card,)) for card in dict.fromkeys(market.hands[seat])]

    def check(self, market, move):
        return None if move in self.openings(market, move.seat) else record("sell-phase", "not-held")

    def make(self, market, move):
        (card,) = move.pieces
        market.hands[move.seat].remove(card)
        market.sold[move.seat].append(card)
        market.tell(record("sell-phase", "sells", who=move.seat, card=card, price=PRICES[card]))
        return []


class Orchard(Game):
    id = "orchard"
    players = range(2, 5)
    phases = ("sell",)
    verbs = ("sell", PASS)
    pieces = tuple(PRICES)

    def start(self, position):
        chance, seats = Chance(position.seed), position.names
        return Market(
            names=seats, rulings={}, chance=chance, phase="sell", stack=[Deal()], deck=chance.shuffled(BOX),
            hands=[[] for _ in seats], sold=[[] for _ in seats],
        )  # fmt: skip

    def objection(self, market, move):
        return record("turn-order", "not-now", vague=True)

    def describe(self, move):
        return phrase("do-sell", card=move.pieces[0])

    def view(self, market, viewer):
        hands = tuple(
            tuple(card if viewer in (seat, ALL_SECRETS) else None for card in market.hands[seat])
            for seat in market.seats
        )
        return MarketView(viewer, market.names, hands, tuple(map(tuple, market.sold)), market.winners)

    def table(self, seen):
        seats = zip(seen.names, seen.hands, seen.sold, strict=True)
        return {"seat": [{"name": name, "hand": list(hand), "sold": list(sold)} for name, hand, sold in seats]}

    def reguess(self, market, viewer, chance):
        seen, guess = self.view(market, viewer), market.copy()
        known = Counter(card for pile in (*seen.hands, *seen.sold) for card in pile)
        guess.deck = chance.shuffled(list((Counter(BOX) - known).elements()))
        guess.hands = [[card or guess.deck.pop() for card in hand] for hand in seen.hands]
        return guess

    def secret_came_out(self, before, after, mover):
        return before.deck != after.deck

    def inventory(self, market):
        return [card for pile in (market.deck, *market.hands, *market.sold) for card in pile]


GAME = Orchard()
