"""What a real table changes while its game is under way: who sits where, the house rules, and someone's total.

A hosting script asks for them at the moments when it can take them in. Each change is kept with its moment, so playing
the script again leaves all that came before it as it was.
"""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
#: Later moments compare greater.
Moment: TypeAlias = tuple[int, ...]
#: People are numbered as they first come to the table, and keep their number whatever their seat or name.
Person: TypeAlias = int
#: Clockwise.
Seating: TypeAlias = tuple[Person, ...]


class Timeline(Generic[T]):
    """The changes of one kind, as one playing of the script comes to them."""

    def __init__(self, changes: Sequence[tuple[Moment, T]]) -> None:
        self._changes, self.taken = changes, 0
        #: The moment of a change that is made on the present page.
        self.now: Moment = ()
        #: Whether such a change would show at once.
        self.is_open = self._stays_open = True

    @property
    def waiting(self) -> list[T]:
        return [change for _, change in self._changes[self.taken :]]

    def due(self, *moment: int, stays_open: bool = False) -> list[T]:
        """A change counts from here if it is made before the next answer, or with `stays_open` before the next call."""
        self.now, self.is_open, self._stays_open = (*moment, self.taken), True, stays_open
        due = [change for at, change in self._changes[self.taken :] if at <= self.now]
        self.taken += len(due)
        return due

    def close(self) -> None:
        """An answer has been given, so a change must wait for the next moment."""
        if self.is_open and not self._stays_open:
            self.now, self.is_open = (*self.now, 1), False


class Changes:
    def __init__(
        self,
        seating: Seating,
        seats: Sequence[tuple[Moment, Seating]],
        rules: Sequence[tuple[Moment, Mapping[str, str]]],
        totals: Sequence[tuple[Moment, tuple[Person, int]]],
        remembers_from: int,
    ) -> None:
        #: The first round in which the host may hold the table to what it said on earlier pages.
        self.remembers_from = remembers_from
        self.seating, self.seats, self.rules, self.totals = seating, Timeline(seats), Timeline(rules), Timeline(totals)

    @property
    def era(self) -> str:
        """For prompts' keys: once people have moved, a seat's number means someone else."""
        return f"@{self.seats.taken}" if self.seats.taken else ""

    def reseat(self, *moment: int) -> bool:
        """Whether `seating` is new."""
        if due := self.seats.due(*moment):
            self.seating = due[-1]
        return bool(due)

    def close(self) -> None:
        for timeline in (self.seats, self.rules, self.totals):
            timeline.close()
