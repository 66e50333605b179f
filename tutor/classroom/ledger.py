"""Every progress file that a class has taken, kept so that it can be taken back or given to another pupil."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from tutor.classroom.roster import Pupil, Roster
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import fold
from tutor.i18n import msg
from tutor.learning.progress import results
from tutor.learning.progress.carried.carrying import has_news, merge
from tutor.learning.progress.carried.progress_file import PlaceRow, ProgressFile, as_bytes, compact, read_progress
from tutor.learning.progress.carried.unmerging import Before, before_merging, unmerge
from tutor.learning.progress.store import Store

_NOT_SAVED = msg("It could not be saved. The disk may be full or read-only. Try it again.")


class Sender(NamedTuple):
    """A progress file with this learner's id and folded nickname has been taken to be this pupil's."""

    pupil: Pupil
    learner: str
    nickname: str


class Entry(NamedTuple):
    id: int
    pupil: Pupil
    #: The file's.
    name: str
    nickname: str
    learners: frozenset[str]
    at: float

    def is_like(self, other: "Entry") -> bool:
        """From the same learner's device, under the same name, to the same pupil."""
        is_namesake = (self.pupil, fold(self.nickname)) == (other.pupil, fold(other.nickname))
        return is_namesake and bool(self.learners & other.learners)


def _packed(before: Before) -> bytes:
    return zlib.compress(compact(before))


def _note_senders(database: sqlite3.Connection, entries: Sequence[Entry], query: str) -> None:
    keys = (("handed", each.pupil.id, learner, fold(each.nickname)) for each in entries for learner in each.learners)
    database.executemany(query, [("\n".join(key),) for key in keys])


_REMEMBER, _FORGET = "INSERT OR IGNORE INTO setting VALUES (?, '')", "DELETE FROM setting WHERE key = ?"


class Ledger:
    """Everything here raises InvalidFile if the disk refuses."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def senders(self) -> list[Sender]:
        """They include those of files from before there was a ledger."""
        pupils = {pupil.id: pupil for pupil in self._roster.pupils()}
        with self._roster.open() as database:
            keys = database.execute("SELECT key FROM setting WHERE key GLOB ? ORDER BY rowid", ["handed\n*\n*\n*"])
            rows = [key.split("\n", 3)[1:] for (key,) in keys]
        return [Sender(pupils[pupil], learner, nickname) for pupil, learner, nickname in rows if pupil in pupils]

    def entries(self) -> list[Entry]:
        """The earliest first."""
        query = """SELECT hand_in.id, pupil.id, pupil.name, hand_in.name, nickname, learners, at
            FROM hand_in JOIN pupil ON pupil.id = hand_in.pupil ORDER BY hand_in.id"""
        with self._roster.open() as database:
            return [
                Entry(id_, Pupil(pupil, called), name, nickname, frozenset(learners.split()), at)
                for id_, pupil, called, name, nickname, learners, at in database.execute(query)
            ]

    def file_of(self, entry: Entry) -> ProgressFile:
        return self._contents(entry)[0]

    def take(self, name: str, file: ProgressFile, pupil: Pupil) -> bool:
        """Whether it had anything new. The entry is written first, so that no merge is ever without one."""
        if pupil not in self._roster.pupils():
            raise InvalidFile(name, [Problem(msg("{name} is no longer in this class.", name=pupil.name))])
        is_known = {Sender(pupil, learner, fold(file.nickname)) for learner in file.ids} <= set(self.senders())
        entry = None
        try:
            with self._store_of(pupil, name) as store:
                if is_known and not has_news(file, store):
                    return False
                entry = self._enter(name, file, pupil, before_merging(file, store))
                return merge(file, store) > 0
        except InvalidFile:
            self._strike([entry] if entry else [], pupil)
            raise

    def undo(self, entries: Sequence[Entry]) -> None:
        for pupil in {each.pupil for each in entries}:
            own = [each for each in self.entries() if each.pupil == pupil]
            if gone := [each for each in own if each in entries]:
                self._take_out(gone, own[own.index(gone[0]) :])

    def move(self, entries: Sequence[Entry], pupil: Pupil) -> None:
        """They are added before they are taken out, so a failure half way loses nothing."""
        standing = self.entries()
        entries = [each for each in entries if each in standing and each.pupil != pupil]
        for entry in entries:
            self.take(entry.name, self.file_of(entry), pupil)
        self.undo(entries)

    def _take_out(self, gone: Sequence[Entry], since: Sequence[Entry]) -> None:
        """Later files may hold some of the same work, so all come out, and those that stay go in again."""
        contents, rewritten = {entry: self._contents(entry) for entry in since}, []
        with self._store_of(pupil := gone[0].pupil, gone[0].name) as store, store.together():
            for entry in reversed(since):
                unmerge(contents[entry][0], store, contents[entry][1], entry.at)
            for entry in (each for each in since if each not in gone):
                rewritten.append((_packed(before_merging(contents[entry][0], store)), entry.id))
                merge(contents[entry][0], store)
        with self._roster.open() as database:
            database.executemany("UPDATE hand_in SET before = ? WHERE id = ?", rewritten)
        self._strike(gone, pupil)

    @contextmanager
    def _store_of(self, pupil: Pupil, name: str) -> Iterator[Store]:
        with closing(Store(self._roster.store_of(pupil))) as store:
            # One that could not be read looks empty, and its own work would be noted as the file's.
            if store.notice:
                raise InvalidFile(name, [Problem(_NOT_SAVED)])
            yield store
        if store.is_behind:
            raise InvalidFile(name, [Problem(_NOT_SAVED)])

    def _contents(self, entry: Entry) -> tuple[ProgressFile, Before]:
        with self._roster.open() as database:
            row = database.execute("SELECT file, before FROM hand_in WHERE id = ?", (entry.id,)).fetchone()
        try:
            file, (lacked, places) = zlib.decompress(row[0]), json.loads(zlib.decompress(row[1]))
        except (zlib.error, TypeError):
            raise InvalidFile(entry.name, [Problem(msg("The class no longer has this file."))]) from None
        return read_progress(file, entry.name), Before(lacked, list(map(PlaceRow._make, places)))

    def _enter(self, name: str, file: ProgressFile, pupil: Pupil, before: Before) -> Entry:
        name, now = name.encode(errors="replace").decode(), time.time()
        row = (pupil.id, name, file.nickname, " ".join(file.ids), now, zlib.compress(as_bytes(file)), _packed(before))
        with self._roster.open() as database:
            added = database.execute("INSERT INTO hand_in VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
            entry = Entry(added.lastrowid or 0, pupil, name, file.nickname, frozenset(file.ids), now)
            _note_senders(database, [entry], _REMEMBER)
        return entry

    def _strike(self, gone: Sequence[Entry], pupil: Pupil) -> None:
        """A pupil who was nothing but these files goes with them."""
        roster = self._roster
        left = [each for each in self.entries() if each.pupil == pupil and each not in gone]
        with roster.open() as database:
            database.execute("PRAGMA secure_delete = ON")
            database.executemany("DELETE FROM hand_in WHERE id = ?", [(each.id,) for each in gone])
            _note_senders(database, gone, _FORGET)
            _note_senders(database, left, _REMEMBER)
        has_never_joined = pupil.id in roster.tickets() and not roster.joinings().get(pupil.id)
        is_wanted = left or pupil.id in roster.listed()
        if has_never_joined and not is_wanted and not results.has_work(roster.store_of(pupil)):
            roster.delete_pupil(pupil)
