"""Orchard's table: each player, with what they have sold in front of them."""

from tutor.engine.moves import SEATS
from tutor.engine.viewers import seat_of
from tutor.presenters.boards.board import Board, piece_id
from tutor.presenters.pages.scene import Ring, SeatedPlayer


class OrchardBoard(Board):
    def layout(self, view):
        players = [
            SeatedPlayer(
                piece=piece_id(seat),
                name=self.narrator.fact(seat),
                is_you=seat == view.viewer,
                has_turn=len(view.hands[seat]) > 1,
                is_winner=seat in view.winners,
                role=None,
                life=0,
                full_life=0,
                cards=[self.card(card) for card in sold],
                without_cards="",
                notes=[],
            )
            for seat, sold in zip(SEATS, view.sold, strict=False)
        ]
        return Ring(players, [], False)

    def phase_of(self, view):
        return "sell"

    def tally(self, view):
        return []

    def hand(self, view):
        return [] if seat_of(view.viewer) is None else [self.card(card) for card in view.hands[view.viewer]]


BOARD = OrchardBoard
