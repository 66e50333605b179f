"""A class on disk: one file for its roster, and a progress store for each pupil, so that none can read another's."""

import hashlib
import hmac
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.classroom.seats import seat_digits, seat_of, spelling_of
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import fold
from tutor.folders import store_path
from tutor.i18n import Listing, Words, msg
from tutor.learning.progress.schema import NewerStore, migrated, version_of
from tutor.learning.progress.store import LONG_WAIT, peek

MIGRATIONS = (
    """
    CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE pupil (id TEXT PRIMARY KEY, folded TEXT UNIQUE NOT NULL, name TEXT NOT NULL, pin TEXT, token TEXT)
    """,
    # A ticket is a one-time PIN. The teacher has to read it out, so it is not hashed.
    """
    ALTER TABLE pupil ADD COLUMN ticket TEXT;
    ALTER TABLE pupil ADD COLUMN joined REAL NOT NULL DEFAULT 0;
    UPDATE pupil SET ticket = printf('%04d', abs(random() % 10000)) WHERE pin IS NULL;
    CREATE TABLE hand_in (
        id INTEGER PRIMARY KEY AUTOINCREMENT, pupil TEXT NOT NULL, name TEXT NOT NULL, nickname TEXT NOT NULL,
        learners TEXT NOT NULL, at REAL NOT NULL, file BLOB NOT NULL, before BLOB NOT NULL
    )
    """,
    # The PIN on a slip is not hashed either, so that a lost slip can be printed again.
    """
    ALTER TABLE pupil ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE pupil ADD COLUMN real_name TEXT;
    ALTER TABLE pupil ADD COLUMN slip TEXT;
    ALTER TABLE pupil ADD COLUMN has_come INTEGER NOT NULL DEFAULT 0
    """,
)
MOST_PUPILS, PIN_ROUNDS = 100, 20_000
CLASS_FULL = msg("A class may have {most} pupils at most.", most=MOST_PUPILS)


class Pupil(NamedTuple):
    id: str
    name: str

    @property
    def called(self) -> Words:
        """In a sentence, where a bare seat number would be read as a count."""
        return msg("No. {seat}", seat=self.name) if self.name.isdecimal() else self.name

    def named(self, names: Mapping[str, str]) -> Words:
        """With their real name, if it is among these. That is for the teacher's eyes alone."""
        return msg("{seat} {name}", seat=self.called, name=names[self.id]) if self.id in names else self.called


def seat_order(pupil: Pupil) -> tuple[bool, int, str]:
    """Those with no seat number come last."""
    seat = seat_of(pupil.name)
    return seat is None, seat or 0, pupil.name


def roll_of(pupils: Iterable[Pupil]) -> Words:
    return Listing([pupil.called for pupil in pupils])


def unsaved_work(pupils: Sequence[Pupil]) -> Words | None:
    why = msg("The disk may be full or read-only, so this work is not saved: {pupils}.", pupils=roll_of(pupils))
    return why if pupils else None


def ticket_words(pupil: Pupil, ticket: str) -> Words:
    return msg("The one-time PIN of {name} is {pin}. Tell only them.", name=pupil.called, pin=ticket)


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
    unit_id: str = ""
    #: When zhuyin was last switched for the class, if ever, and whether on.
    zhuyin: tuple[str, bool] = ("", False)


class ClassFull(Exception):
    pass


def _digest(secret: str, salt: str = "", rounds: int = 1) -> str:
    return hashlib.pbkdf2_hmac("sha256", secret.encode(errors="replace"), salt.encode(), rounds).hex()


@lru_cache(maxsize=2 * MOST_PUPILS)
def _token_digest(token: str) -> str:
    return _digest(token)


def _find(database: sqlite3.Connection, name: str) -> Pupil | None:
    """The very spelling comes first, since a roster may already hold both 12 and 12號, each with work of its own."""
    rows = database.execute("SELECT folded, id, name FROM pupil ORDER BY length(folded), rowid").fetchall()
    spelling, seat = spelling_of(name), seat_of(name)
    exact = [row for row in rows if row[0] == spelling]
    same_seat = (row for row in rows if seat is not None and seat_of(row[0]) == seat)
    return next((Pupil(*row[1:]) for row in exact or same_seat), None)


def new_pin() -> str:
    return f"{secrets.randbelow(10_000):04}"


def _is_same(secret: str | None, typed: str) -> bool:
    return secret is not None and hmac.compare_digest(_digest(secret), _digest(typed))


def _add(database: sqlite3.Connection, name: str, ticket: str | None = None) -> Pupil:
    if database.execute("SELECT count(*) FROM pupil").fetchone()[0] >= MOST_PUPILS:
        raise ClassFull
    pupil = Pupil(secrets.token_hex(8), seat_digits(name) or name)
    row = (pupil.id, spelling_of(pupil.name), pupil.name, ticket)
    database.execute("INSERT INTO pupil (id, folded, name, ticket) VALUES (?, ?, ?, ?)", row)
    return pupil


def find_or_add(database: sqlite3.Connection, name: str) -> Pupil:
    """Raises ClassFull."""
    return _find(database, name) or _add(database, name)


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
        self._run("UPDATE pupil SET has_come = 0")

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        """Raises InvalidFile, as everything does that opens the roster."""
        with (
            self._reporting(),
            closing(sqlite3.connect(self._file, timeout=LONG_WAIT)) as disk,
            nullcontext(disk) if version_of(disk) == len(MIGRATIONS) else migrated(disk, MIGRATIONS) as database,
            database,
        ):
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
        with self.open() as database:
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
    def unit_id(self) -> str:
        """That of the unit assigned to the class, which outlasts the lesson. Empty if there is none."""
        return self.setting("plan")

    def assign_unit(self, unit_id: str) -> None:
        self.remember("plan", unit_id)

    def pupils(self) -> list[Pupil]:
        return sorted((Pupil(*row) for row in self._run("SELECT id, name FROM pupil")), key=seat_order)

    def names(self) -> dict[str, str]:
        """The real names that the teacher has asked to keep, by id. No pupil and no projector may show them."""
        return dict(self._run("SELECT id, real_name FROM pupil WHERE real_name IS NOT NULL"))

    def listed(self) -> set[str]:
        """The ids of those on the class list."""
        return {id_ for (id_,) in self._run("SELECT id FROM pupil WHERE is_listed")}

    def not_joined(self) -> list[Pupil]:
        """Those on the list who have not signed in since the lesson began."""
        missing = {id_ for (id_,) in self._run("SELECT id FROM pupil WHERE is_listed AND NOT has_come")}
        return [pupil for pupil in self.pupils() if pupil.id in missing]

    def find(self, name: str) -> Pupil | None:
        with self.open() as database:
            return _find(database, name)

    def add(self, name: str) -> Pupil:
        """With a one-time PIN. Raises ClassFull."""
        with self.open() as database:
            return _add(database, name, new_pin())

    def store_of(self, pupil: Pupil) -> Path:
        return self.folder / "pupils" / f"{pupil.id}.sqlite3"

    def sign_in(self, name: str, pin: str, ticket: str = "") -> str | None:
        """A new token, or None if the PIN is wrong. A first PIN is kept, if it comes with any ticket that is due.

        The PIN on their slip always does, and until they have one of their own, no other does without a ticket.
        """
        with self.open() as database:
            id_ = find_or_add(database, name).id
            own, due, slip = database.execute("SELECT pin, ticket, slip FROM pupil WHERE id = ?", (id_,)).fetchone()
            given, token = _digest(pin, id_, PIN_ROUNDS), secrets.token_urlsafe(24)
            is_theirs = _is_same(own, given) if own else _is_same(due, ticket) if due else not slip
            if not (is_theirs or _is_same(slip, pin)):
                return None
            query = "UPDATE pupil SET pin = ?, token = ?, ticket = NULL, joined = ?, has_come = 1 WHERE id = ?"
            database.execute(query, (own or given, _token_digest(token), time.time(), id_))
        return token

    def bearer_of(self, token: str) -> Pupil | None:
        return next(
            (Pupil(*row) for row in self._run("SELECT id, name FROM pupil WHERE token = ?", _token_digest(token))), None
        )

    def revoked(self, tokens: Iterable[str]) -> list[str]:
        """Those whose pupil has since been deleted, had their PIN reset, or signed in again."""
        good = {digest for (digest,) in self._run("SELECT token FROM pupil")}
        return [token for token in tokens if _token_digest(token) not in good]

    def reset_pin(self, pupil: Pupil) -> str:
        """Returns their one-time PIN. Their slip stops working, since someone else may have seen it."""
        new = new_pin()
        self._run("UPDATE pupil SET pin = NULL, token = NULL, slip = NULL, ticket = ? WHERE id = ?", new, pupil.id)
        return new

    def tickets(self) -> dict[str, str]:
        """The one-time PIN of each pupil who has none of their own, by id."""
        return dict(self._run("SELECT id, ticket FROM pupil WHERE ticket IS NOT NULL"))

    def joinings(self) -> dict[str, float]:
        """When each pupil last signed in, by id. 0 if that is not known."""
        return dict(self._run("SELECT id, joined FROM pupil"))

    def delete_pupil(self, pupil: Pupil) -> None:
        with self.open() as database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("DELETE FROM pupil WHERE id = ?", (pupil.id,))
            database.execute("DELETE FROM hand_in WHERE pupil = ?", (pupil.id,))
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
        with self.open() as database:
            database.executemany("REPLACE INTO setting VALUES (?, ?)", rows)

    def sendings(self) -> list[Sending]:
        """The earliest first."""
        rows = self._run("SELECT key, value FROM setting WHERE key GLOB ? ORDER BY rowid", "sent\n*\n*\n*")
        return [Sending._make([*key.split("\n", 3)[1:], stamp]) for key, stamp in rows]

    def directions(self) -> Directions:
        return Directions(self.assignment, self.sendings(), self.unit_id, self.zhuyin)

    @property
    def zhuyin(self) -> tuple[str, bool]:
        stamp, _, state = self.setting("zhuyin").partition("\n")
        return stamp, state == "on"

    def switch_zhuyin(self, is_on: bool) -> None:
        self.remember("zhuyin", f"{time.time_ns()}\n{'on' if is_on else 'off'}")

    def send_everyone_to(self, game: str, kind: str, material: str) -> None:
        self.remember("assignment", "\n".join((str(time.time_ns()), game, kind, material)))

    @property
    def assignment(self) -> tuple[str, ...]:
        """When the class was last sent somewhere, and the game, kind and id of that. Empty if it has not been."""
        return tuple(self.setting("assignment").splitlines())
