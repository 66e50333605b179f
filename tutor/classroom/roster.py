"""A class on disk: one file for its roster, and a progress store for each pupil, so that none can read another's."""

import hashlib
import hmac
import re
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import fold
from tutor.folders import store_path
from tutor.i18n import Listing, Words, msg
from tutor.learning.progress.schema import NewerStore, migrate, version_of
from tutor.learning.progress.store import LONG_WAIT, peek

MIGRATIONS = (
    """
    CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE pupil (id TEXT PRIMARY KEY, folded TEXT UNIQUE NOT NULL, name TEXT NOT NULL, pin TEXT, token TEXT)
    """,
)
MOST_PUPILS, PIN_ROUNDS = 100, 20_000
#: In a folded name: 7, 07, 7號, 7., #7, 第7號, 座號7 and No. 7.
_SEAT = re.compile(r"(?:no\.?|#|第|座[號号]:?)?-?(\d{1,20})-?[號号]?[.。]*")


class Pupil(NamedTuple):
    id: str
    name: str

    @property
    def called(self) -> Words:
        """In a sentence, where a bare seat number would be read as a count."""
        return msg("No. {seat}", seat=self.name) if self.name.isdecimal() else self.name


def roll_of(pupils: Iterable[Pupil]) -> Words:
    return Listing([pupil.called for pupil in pupils])


class Sending(NamedTuple):
    """A scenario for one pupil. It waits for them, from one lesson to the next if need be."""

    pupil: str
    game: str
    scenario: str
    #: It is new each time that the scenario is sent.
    stamp: str


class Directions(NamedTuple):
    """All that the teacher has told the class to do."""

    assignment: tuple[str, ...] = ()
    sendings: Sequence[Sending] = ()
    plan_id: str = ""


class Sender(NamedTuple):
    """A progress file with this learner's id and folded nickname has been taken to be this pupil's."""

    pupil: Pupil
    learner: str
    nickname: str


class ClassFull(Exception):
    pass


def _digest(secret: str, salt: str = "", rounds: int = 1) -> str:
    return hashlib.pbkdf2_hmac("sha256", secret.encode(errors="replace"), salt.encode(), rounds).hex()


@lru_cache(maxsize=2 * MOST_PUPILS)
def _token_digest(token: str) -> str:
    return _digest(token)


def _spelling(name: str) -> str:
    """What a pupil is stored under."""
    folded = fold(name)
    return folded.lstrip("0") or folded if folded.isdecimal() else folded


def _seat_digits(name: str) -> str | None:
    found = _SEAT.fullmatch(fold(name))
    return found[1] if found else None


def _seat(name: str) -> int | None:
    digits = _seat_digits(name)
    return int(digits) if digits else None


def _find(database: sqlite3.Connection, name: str) -> Pupil | None:
    """The very spelling comes first, since a roster may already hold both 12 and 12號, each with work of its own."""
    rows = database.execute("SELECT folded, id, name FROM pupil ORDER BY length(folded), rowid").fetchall()
    spelling, seat = _spelling(name), _seat(name)
    exact = [row for row in rows if row[0] == spelling]
    same_seat = (row for row in rows if seat is not None and _seat(row[0]) == seat)
    return next((Pupil(*row[1:]) for row in exact or same_seat), None)


def _add(database: sqlite3.Connection, name: str) -> Pupil:
    if database.execute("SELECT count(*) FROM pupil").fetchone()[0] >= MOST_PUPILS:
        raise ClassFull
    pupil = Pupil(secrets.token_hex(8), _seat_digits(name) or name)
    database.execute("INSERT INTO pupil VALUES (?, ?, ?, NULL, NULL)", (pupil.id, _spelling(pupil.name), pupil.name))
    return pupil


class Roster:
    def __init__(self, folder: Path, new_name: str | None = None) -> None:
        """With a `new_name`, it is a class that is not on disk yet."""
        self.folder, self._file, self._new_name = folder, folder / "class.sqlite3", new_name

    @classmethod
    def all(cls) -> list["Roster"]:
        """The one most lately used first."""
        files = (store_path().parent / "classes").glob("*/class.sqlite3")
        return [cls(path.parent) for path in sorted(files, key=lambda path: -path.stat().st_mtime_ns)]

    @classmethod
    def planned(cls, name: str) -> "Roster":
        """The class of this name. If there is none, it is made when its first lesson begins."""
        found = next((roster for roster in cls.all() if fold(roster.name) == fold(name)), None)
        return found or cls(store_path().parent / "classes" / secrets.token_hex(6), " ".join(name.split()))

    @classmethod
    def named(cls, name: str) -> "Roster":
        """The class of this name, which is made if there is none."""
        roster = cls.planned(name)
        roster._make()
        return roster

    def _make(self) -> None:
        if self._new_name is None:
            return
        try:
            with self._reporting():
                (self.folder / "pupils").mkdir(parents=True)
            self.remember("name", self._new_name)
        except InvalidFile:
            shutil.rmtree(self.folder, ignore_errors=True)
            raise
        self._new_name = None

    def begin_lesson(self) -> None:
        """What the last lesson was sent to is not this lesson's work."""
        self._make()
        self.remember("assignment", "")

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """Raises InvalidFile, as everything does that opens the roster."""
        with self._reporting(), closing(sqlite3.connect(self._file, timeout=LONG_WAIT)) as database, database:
            if version_of(database) != len(MIGRATIONS):
                with database:
                    database.execute("BEGIN IMMEDIATE")
                    migrate(database, MIGRATIONS)
            yield database

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except NewerStore:
            what = msg("This class was made by a newer Tabletop Tutor. Please update.")
            raise InvalidFile(str(self._file), [Problem(what)]) from None
        except (sqlite3.Error, OSError):
            what = msg("The class cannot be read or saved. The disk may be full or read-only, or the file damaged.")
            raise InvalidFile(str(self._file), [Problem(what)]) from None

    def _run(self, query: str, *values: Any) -> list[Any]:
        with self._open() as database:
            return database.execute(query, values).fetchall()

    def setting(self, key: str) -> str:
        return next((value for (value,) in self._run("SELECT value FROM setting WHERE key = ?", key)), "")

    def remember(self, key: str, value: str) -> None:
        self._run("REPLACE INTO setting VALUES (?, ?)", key, value)

    @property
    def name(self) -> str:
        """A damaged class still has one, so that it can be listed and deleted."""
        rows = peek(self._file, "SELECT value FROM setting WHERE key = 'name'")
        return str(rows[0][0]) if rows else self.folder.name

    @property
    def plan_id(self) -> str:
        """That of the plan assigned to the class, which outlasts the lesson. Empty if there is none."""
        return self.setting("plan")

    def assign_plan(self, plan_id: str) -> None:
        self.remember("plan", plan_id)

    def pupils(self) -> list[Pupil]:
        pupils = [Pupil(*row) for row in self._run("SELECT id, name FROM pupil")]
        return sorted(pupils, key=lambda pupil: (_seat(pupil.name) is None, _seat(pupil.name) or 0, pupil.name))

    def find(self, name: str) -> Pupil | None:
        with self._open() as database:
            return _find(database, name)

    def add(self, name: str) -> Pupil:
        """With no PIN yet. Raises ClassFull."""
        with self._open() as database:
            return _add(database, name)

    def senders(self) -> list[Sender]:
        pupils = {pupil.id: pupil for pupil in self.pupils()}
        keys = self._run("SELECT key FROM setting WHERE key GLOB ? ORDER BY rowid", "handed\n*\n*\n*")
        rows = (key.split("\n", 3)[1:] for (key,) in keys)
        return [Sender(pupils[pupil], learner, nickname) for pupil, learner, nickname in rows if pupil in pupils]

    def note_sender(self, pupil: Pupil, learners: Iterable[str], nickname: str) -> None:
        keys = [("\n".join(("handed", pupil.id, learner, nickname)),) for learner in learners]
        with self._open() as database:
            database.executemany("INSERT OR IGNORE INTO setting VALUES (?, '')", keys)

    def store_of(self, pupil: Pupil) -> Path:
        return self.folder / "pupils" / f"{pupil.id}.sqlite3"

    def sign_in(self, name: str, pin: str) -> str | None:
        """A new token for this pupil, or None if the PIN is wrong. A first PIN, or the first after a reset, is kept."""
        with self._open() as database:
            pupil = _find(database, name) or _add(database, name)
            row = database.execute("SELECT id, pin FROM pupil WHERE id = ?", (pupil.id,)).fetchone()
            given, token = _digest(pin, row[0], PIN_ROUNDS), secrets.token_urlsafe(24)
            if row[1] and not hmac.compare_digest(row[1], given):
                return None
            database.execute("UPDATE pupil SET pin = ?, token = ? WHERE id = ?", (given, _token_digest(token), row[0]))
        return token

    def bearer_of(self, token: str) -> Pupil | None:
        return next(
            (Pupil(*row) for row in self._run("SELECT id, name FROM pupil WHERE token = ?", _token_digest(token))), None
        )

    def revoked(self, tokens: Iterable[str]) -> list[str]:
        """Those whose pupil has since been deleted, had their PIN reset, or signed in again."""
        good = {digest for (digest,) in self._run("SELECT token FROM pupil")}
        return [token for token in tokens if _token_digest(token) not in good]

    def reset_pin(self, pupil: Pupil) -> None:
        self._run("UPDATE pupil SET pin = NULL, token = NULL WHERE id = ?", pupil.id)

    def delete_pupil(self, pupil: Pupil) -> None:
        with self._open() as database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("DELETE FROM pupil WHERE id = ?", (pupil.id,))
            database.execute("DELETE FROM setting WHERE key GLOB ?", (f"*\n{pupil.id}\n*",))
        self.sweep()

    def sweep(self) -> None:
        """Remove the stores of deleted pupils, whose apps may have written once more before they were closed."""
        with self._reporting():
            # The files are listed first, or one who joins just now would have a store and not be among the pupils.
            paths = list((self.folder / "pupils").iterdir())
            kept = {pupil.id for pupil in self.pupils()}
            for path in paths:
                if path.name.partition(".")[0] not in kept:
                    path.unlink(missing_ok=True)

    def delete(self) -> None:
        with self._reporting():
            shutil.rmtree(self.folder)

    def send_to(self, pupils: Iterable[Pupil], game: str, scenario: str) -> None:
        rows = [("\n".join(("sent", pupil.id, game, scenario)), str(time.time_ns())) for pupil in pupils]
        with self._open() as database:
            database.executemany("REPLACE INTO setting VALUES (?, ?)", rows)

    def sendings(self) -> list[Sending]:
        """The earliest first."""
        rows = self._run("SELECT key, value FROM setting WHERE key GLOB ? ORDER BY rowid", "sent\n*\n*\n*")
        return [Sending._make([*key.split("\n", 3)[1:], stamp]) for key, stamp in rows]

    def directions(self) -> Directions:
        return Directions(self.assignment, self.sendings(), self.plan_id)

    def send_everyone_to(self, game: str, kind: str, unit: str) -> None:
        self.remember("assignment", "\n".join((str(time.time_ns()), game, kind, unit)))

    @property
    def assignment(self) -> tuple[str, ...]:
        """When the class was last sent somewhere, and the game, kind and id of that. Empty if it has not been."""
        return tuple(self.setting("assignment").splitlines())
