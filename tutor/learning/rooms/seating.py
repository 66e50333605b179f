"""Whom each seat belongs to. The rules know nothing of it."""

from typing import NamedTuple

from tutor.engine.moves import SEATS, Seat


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

    @property
    def is_alone(self) -> bool:
        return len(self.people) == 1 and not self.has_devices

    def is_here(self, seat: Seat) -> bool:
        return seat in self.people and seat not in self.away


ALONE = Seating()
