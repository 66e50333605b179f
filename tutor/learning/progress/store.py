"""The SQLite file that holds progress. Whatever is wrong with it, the app goes on teaching."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tutor.folders import store_path
from tutor.i18n import Words, msg

#: One script for each version of the schema, which brings the one before up to it. Only ever add to the end.
MIGRATIONS = (
    """
    CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE learner (name TEXT PRIMARY KEY);
    CREATE TABLE result (
        learner TEXT NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, unit TEXT NOT NULL, step TEXT NOT NULL,
        done INTEGER NOT NULL, mistakes INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (learner, game, kind, unit, step)
    );
    CREATE TABLE replay (
        learner TEXT NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, unit TEXT NOT NULL, step TEXT NOT NULL,
        actions TEXT NOT NULL, open INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (learner, game, kind, unit)
    )
    """,
    """
    CREATE TABLE mastery (
        learner TEXT NOT NULL, game TEXT NOT NULL, rule TEXT NOT NULL, card TEXT NOT NULL,
        last_right INTEGER NOT NULL, rights INTEGER NOT NULL, wrongs INTEGER NOT NULL,
        PRIMARY KEY (learner, game, rule)
    )
    """,
    """
    CREATE TABLE slip (
        learner TEXT NOT NULL, game TEXT NOT NULL, rule TEXT NOT NULL, what TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (learner, game, rule, what)
    )
    """,
)
#: How long to wait for a lock, in seconds: briefly on each move, longer when opening and closing.
BRIEF_WAIT, LONG_WAIT = 0.1, 2.0
Statement = tuple[str, Sequence[Any]]


class NewerStore(Exception):
    pass


def peek(path: Path, query: str, *values: Any) -> list[Any]:
    """Read a store without creating or repairing it. One that cannot be read has no rows."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=LONG_WAIT / 4)) as disk:
            return disk.execute(query, values).fetchall()
    except sqlite3.Error:
        return []


def peek_setting(key: str) -> str | None:
    return next((str(value) for (value,) in peek(store_path(), "SELECT value FROM setting WHERE key = ?", key)), None)


def migrate(database: sqlite3.Connection, migrations: Sequence[str]) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations):
        raise NewerStore
    for number, script in enumerate(migrations[version:], version + 1):
        for statement in script.split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


class Store:
    """Reads come from a copy in memory. A write goes there and to the disk, and waits its turn if the disk refuses."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept."""
        self.path = path
        self._set_aside: Words | None = None
        self._trouble: Words | None = None
        self._newer = self._gathering = False
        self._unsaved: list[Statement] = []
        self._memory = sqlite3.connect(":memory:")
        try:
            self._load()
        except (sqlite3.Error, OSError, NewerStore) as error:
            self._note(error)
        migrate(self._memory, MIGRATIONS)

    @property
    def notice(self) -> Words | None:
        """What the learner should be told about their progress, if anything."""
        return self._trouble or self._set_aside

    @property
    def is_behind(self) -> bool:
        return bool(self._unsaved) or self._newer

    def read(self, query: str, *values: Any) -> list[Any]:
        return self._memory.execute(query, values).fetchall()

    def write(self, *statements: Statement) -> None:
        with self._memory:
            for statement in statements:
                self._memory.execute(*statement)
        self._unsaved += statements if self.path and not self._newer else ()
        if not self._gathering:
            self._save(BRIEF_WAIT)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The writes inside go to the disk as one, since each trip there is felt."""
        self._gathering = True
        try:
            yield
        finally:
            self._gathering = False
            self._save(BRIEF_WAIT)

    def close(self) -> None:
        self._save(LONG_WAIT)
        self._memory.close()

    def _load(self) -> None:
        if not self.path or not self.path.exists():
            return
        with closing(sqlite3.connect(self.path, timeout=LONG_WAIT)) as disk:
            try:
                # The read lock is held through the copy, which would otherwise wait for a writer without end.
                disk.execute("BEGIN")
                if disk.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
                    raise NewerStore
                if disk.execute("PRAGMA quick_check").fetchone()[0] == "ok":
                    disk.backup(self._memory)
                    return
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise
        aside = self.path.rename(self.path.with_name(f"progress-damaged-{time.time_ns()}.sqlite3"))
        self._set_aside = msg(
            "Your saved progress was damaged, so a fresh record has been started. The old file is kept as {file}.",
            file=str(aside),
        )

    def _save(self, wait: float) -> None:
        if not self.path or self._newer or not self._unsaved:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=wait)) as disk, disk:
                disk.execute("BEGIN IMMEDIATE")
                migrate(disk, MIGRATIONS)
                for statement in self._unsaved:
                    disk.execute(*statement)
        except (sqlite3.Error, OSError, NewerStore) as error:
            self._note(error)
        else:
            self._unsaved, self._trouble = [], None

    def _note(self, error: Exception) -> None:
        file = str(self.path)
        if isinstance(error, NewerStore):
            self._newer = True
            self._trouble = msg(
                "Nothing is being saved: {file} comes from a newer Tabletop Tutor, and is left untouched. "
                "Please update.",
                file=file,
            )
        elif getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            self._trouble = msg(
                "Progress is not saved yet: another program has locked {file}. You can keep learning.", file=file
            )
        else:
            self._trouble = msg(
                "Progress cannot be saved to {file}. The disk may be full or read-only. You can keep learning.",
                file=file,
            )
