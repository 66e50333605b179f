"""Seats and moves."""

from typing import NamedTuple, TypeAlias


class Seat(int):
    """A place at the table, counted clockwise from 0. Its own type, so that a record can tell it from a number."""

    __slots__ = ()


SEATS = tuple(Seat(index) for index in range(12))
Piece: TypeAlias = str | Seat
PASS = "done"
#: It ends the talk, in a game that has any.
READY = "ready"
#: It opens the rest of what can be said. It is only picked, never made.
MORE = "more"


class Move(NamedTuple):
    seat: Seat
    verb: str
    pieces: tuple[Piece, ...] = ()

    def plus(self, piece: Piece) -> "Move":
        return Move(self.seat, self.verb, (*self.pieces, piece))
