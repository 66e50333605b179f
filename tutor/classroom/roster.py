"""A class on disk: one file for its roster, and a progress store for each pupil, so that none can read another's."""

import hashlib
import hmac
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import fold
from tutor.folders import store_path
from tutor.i18n import msg
from tutor.learning.progress.schema import NewerStore, migrate, version_of
from tutor.learning.progress.store import LONG_WAIT, peek

MIGRATIONS = (
    """
    CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE pupil (id TEXT PRIMARY KEY, folded TEXT UNIQUE NOT NULL, name TEXT NOT NULL, pin TEXT, token TEXT)
    """,
)
MOST_PUPILS, PIN_ROUNDS = 100, 20_000


class Pupil(NamedTuple):
    id: str
    name: str


class ClassFull(Exception):
    pass


def _digest(secret: str, salt: str = "", rounds: int = 1) -> str:
    return hashlib.pbkdf2_hmac("sha256", secret.encode(errors="replace"), salt.encode(), rounds).hex()


def _same_pupil(name: str) -> str:
    """Seat numbers are typed as 7, 07 and ０７."""
    folded = fold(name)
    return folded.lstrip("0") or folded if folded.isdecimal() else folded


class Roster:
    def __init__(self, folder: Path) -> None:
        self.folder, self._file = folder, folder / "class.sqlite3"

    @classmethod
    def all(cls) -> list["Roster"]:
        """The one most lately used first."""
        files = (store_path().parent / "classes").glob("*/class.sqlite3")
        return [cls(path.parent) for path in sorted(files, key=lambda path: -path.stat().st_mtime_ns)]

    @classmethod
    def named(cls, name: str) -> "Roster":
        """The class of this name, which is made if there is none."""
        if found := next((roster for roster in cls.all() if fold(roster.name) == fold(name)), None):
            return found
        roster = cls(store_path().parent / "classes" / secrets.token_hex(6))
        try:
            with roster._reporting():
                (roster.folder / "pupils").mkdir(parents=True)
            roster.remember("name", " ".join(name.split()))
        except InvalidFile:
            shutil.rmtree(roster.folder, ignore_errors=True)
            raise
        return roster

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

    def pupils(self) -> list[Pupil]:
        pupils = [Pupil(*row) for row in self._run("SELECT id, name FROM pupil")]
        return sorted(
            pupils, key=lambda pupil: _same_pupil(pupil.name).rjust(3, "0") if pupil.name.isdecimal() else pupil.name
        )

    def store_of(self, pupil: Pupil) -> Path:
        return self.folder / "pupils" / f"{pupil.id}.sqlite3"

    def sign_in(self, name: str, pin: str) -> str | None:
        """A new token for this pupil, or None if the PIN is wrong. A first PIN, or the first after a reset, is kept."""
        with self._open() as database:
            row = database.execute("SELECT id, pin FROM pupil WHERE folded = ?", (_same_pupil(name),)).fetchone()
            if row is None:
                if database.execute("SELECT count(*) FROM pupil").fetchone()[0] >= MOST_PUPILS:
                    raise ClassFull
                row = secrets.token_hex(8), None
                database.execute("INSERT INTO pupil VALUES (?, ?, ?, NULL, NULL)", (row[0], _same_pupil(name), name))
            given, token = _digest(pin, row[0], PIN_ROUNDS), secrets.token_urlsafe(24)
            if row[1] and not hmac.compare_digest(row[1], given):
                return None
            database.execute("UPDATE pupil SET pin = ?, token = ? WHERE id = ?", (given, _digest(token), row[0]))
        return token

    def bearer_of(self, token: str) -> Pupil | None:
        return next(
            (Pupil(*row) for row in self._run("SELECT id, name FROM pupil WHERE token = ?", _digest(token))), None
        )

    def reset_pin(self, pupil: Pupil) -> None:
        self._run("UPDATE pupil SET pin = NULL, token = NULL WHERE id = ?", pupil.id)

    def delete_pupil(self, pupil: Pupil) -> None:
        with self._open() as database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("DELETE FROM pupil WHERE id = ?", (pupil.id,))
        self.sweep()

    def sweep(self) -> None:
        """Remove the stores of deleted pupils, whose apps may have written once more before they were closed."""
        kept = {pupil.id for pupil in self.pupils()}
        with self._reporting():
            for path in (self.folder / "pupils").iterdir():
                if path.name.partition(".")[0] not in kept:
                    path.unlink(missing_ok=True)

    def delete(self) -> None:
        with self._reporting():
            shutil.rmtree(self.folder)

    def send_everyone_to(self, game: str, kind: str, unit: str) -> None:
        self.remember("assignment", "\n".join((str(time.time_ns()), game, kind, unit)))

    @property
    def assignment(self) -> tuple[str, ...]:
        """When the class was last sent somewhere, and the game, kind and id of that. Empty if it has not been."""
        return tuple(self.setting("assignment").splitlines())
