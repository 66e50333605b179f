"""What a list does to a class: who is on it, their names and slips, and whether anyone else may join."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

from tutor.classroom.class_list.reading import ClassList
from tutor.classroom.roster import CLASS_FULL, ClassFull, Pupil, Roster, find_or_add, new_pin, roll_of
from tutor.classroom.seats import seat_of
from tutor.files.zipping import refusal
from tutor.i18n import Listing, Words, msg, plural
from tutor.learning.progress import results

_NEVER_USED = "SELECT id, name FROM pupil WHERE is_listed AND NOT joined AND coalesce(pin, ticket, slip) IS NULL"


def summary(found: ClassList) -> list[Words]:
    """Enough to see that it was read rightly."""
    count, seats = len(found.names), _spans(found.names)
    has = plural(
        "The list has {count} pupil: seat {seats}.", "The list has {count} pupils: seats {seats}.", count, seats=seats
    )
    return [has, *[msg("Left out, for want of a name: {seats}.", seats=_spans(found.vacant))] * bool(found.vacant)]


def _spans(seats: Iterable[int]) -> Words:
    runs = [[seat for _, seat in run] for _, run in groupby(enumerate(seats), lambda pair: pair[1] - pair[0])]
    return Listing([f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs])


class Enrolment:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def take(self, found: ClassList, *, keeps_names: bool) -> list[Words]:
        """In place of the last list, all at once or not at all. Returns what to tell the teacher.

        Work stays with its seat. A seat that has left the list is deleted only if nothing was ever done with it.
        """
        roster = self._roster
        with self._erasing() as database:
            database.execute("BEGIN IMMEDIATE")
            for pupil in map(Pupil._make, database.execute(_NEVER_USED).fetchall()):
                if seat_of(pupil.name) not in found.names and not results.has_work(roster.store_of(pupil)):
                    database.execute(
                        "DELETE FROM pupil WHERE id = ? AND id NOT IN (SELECT pupil FROM hand_in)", pupil[:1]
                    )
            database.execute("UPDATE pupil SET is_listed = 0")
            if found.has_names and not keeps_names:
                database.execute("UPDATE pupil SET real_name = NULL")
            for seat, name in found.names.items():
                try:
                    pupil = find_or_add(database, str(seat))
                except ClassFull:
                    raise refusal(roster.name, CLASS_FULL) from None
                query = "UPDATE pupil SET is_listed = 1, real_name = coalesce(?, real_name) WHERE id = ?"
                database.execute(query, (name if name and keeps_names else None, pupil.id))
        listed = roster.listed()
        others = [pupil for pupil in roster.pupils() if pupil.id not in listed]
        kept = [msg("Not on the list, but kept with any work: {pupils}.", pupils=roll_of(others))] if others else []
        return [*summary(found), msg("Names are kept.") if roster.names() else msg("No names are kept."), *kept]

    @contextmanager
    def _erasing(self) -> Iterator[sqlite3.Connection]:
        """A name that is dropped leaves nothing in the file."""
        with self._roster.open() as database:
            database.execute("PRAGMA secure_delete = ON")
            yield database

    def _change(self, query: str, *values: str) -> None:
        with self._erasing() as database:
            database.execute(query, values)

    def put_on_list(self, pupil: Pupil) -> None:
        self._change("UPDATE pupil SET is_listed = 1 WHERE id = ?", pupil.id)

    def forget_names(self) -> None:
        self._change("UPDATE pupil SET real_name = NULL")

    @property
    def is_closed(self) -> bool:
        """A class whose list has been emptied is open, or nobody could join it."""
        return bool(self._roster.setting("closed") and self._roster.listed())

    def set_closed(self, is_closed: bool) -> None:
        self._roster.remember("closed", "yes" if is_closed else "")

    def slips(self) -> dict[str, str]:
        """The PIN on each pupil's slip, by id."""
        with self._roster.open() as database:
            return dict(database.execute("SELECT id, slip FROM pupil WHERE slip IS NOT NULL"))

    def give_slips(self) -> None:
        """To those on the list who have none, so that slips already handed out stay right."""
        with self._roster.open() as database:
            database.create_function("new_pin", 0, new_pin)
            database.execute("UPDATE pupil SET slip = new_pin() WHERE is_listed AND slip IS NULL")

    def withdraw_slips(self) -> None:
        """One who first joined with a slip keeps its PIN."""
        self._change("UPDATE pupil SET slip = NULL")
