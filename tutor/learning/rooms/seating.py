"""Whom each seat belongs to. The rules know nothing of it."""

from typing import NamedTuple

from tutor.engine.jobs.talking import USUAL, Manner
from tutor.engine.moves import SEATS, Seat
from tutor.learning.play.rivals import RIVALS, Rival


class Seating(NamedTuple):
    """Alone against bots, several people at one screen, or a device each."""

    #: Every other seat is a bot's.
    people: tuple[Seat, ...] = SEATS[:1]
    #: Nobody sees another's screen, and the room goes on by its clock.
    has_devices: bool = False
    #: People whose device is not answering. After a visible wait, a bot plays until they are back.
    away: frozenset[Seat] = frozenset()
    #: By seat, what people call themselves. A seat with "", or beyond the end, keeps the name that the table gives it.
    names: tuple[str, ...] = ()
    #: By seat, the rival or the level that plays there. A seat with "", or beyond the end, gets the coach's moves.
    bots: tuple[str, ...] = ()

    @property
    def is_alone(self) -> bool:
        return len(self.people) == 1 and not self.has_devices

    def bot_at(self, seat: Seat) -> str:
        return self.bots[seat] if seat < len(self.bots) and seat not in self.people else ""

    def rival_at(self, seat: Seat) -> Rival | None:
        return RIVALS.get(self.bot_at(seat))

    def manner_at(self, seat: Seat, game_id: str) -> Manner:
        return rival.manner(game_id) if (rival := self.rival_at(seat)) else USUAL

    @property
    def rivals(self) -> list[Rival]:
        return list(filter(None, map(self.rival_at, SEATS)))

    def is_here(self, seat: Seat) -> bool:
        return seat in self.people and seat not in self.away


ALONE = Seating()
