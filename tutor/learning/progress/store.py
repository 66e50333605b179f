"""The SQLite file that holds progress. Whatever is wrong with it, the app goes on teaching."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from operator import methodcaller
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tutor.folders import store_path
from tutor.i18n import Words, msg
from tutor.learning.progress.schema import MIGRATIONS, NewerStore, columns_of, migrate, version_of

#: How long to wait for a lock, in seconds: briefly on each move, longer when opening and closing.
BRIEF_WAIT, LONG_WAIT = 0.1, 2.0
SETTING = "SELECT CAST(value AS TEXT) FROM setting WHERE key = ?"
_STAMP = "SELECT max(value) FROM stamp"
Statement = tuple[str, Sequence[Any]]


class _Damaged(Exception):
    pass


def unique_id() -> str:
    return os.urandom(12).hex()


def _connect(target: Path | str, **how: Any) -> sqlite3.Connection:
    database: sqlite3.Connection = sqlite3.connect(target, check_same_thread=False, **how)
    database.text_factory = methodcaller("decode", "utf-8", "replace")
    return database


def _read_only(path: Path, wait: float) -> closing[sqlite3.Connection]:
    # All of the path is escaped: `as_uri` would make a host of a network share's server, which SQLite refuses.
    return closing(_connect(f"file:{quote(os.fsencode(path), safe='')}?mode=ro", uri=True, timeout=wait))


def _empty() -> sqlite3.Connection:
    """A copy, since the connection that has migrated holds three times the memory."""
    memory = _connect(":memory:")
    with closing(_connect(":memory:")) as made:
        with made:
            migrate(made, MIGRATIONS)
        made.backup(memory)
    return memory


@cache
def _proper_columns() -> set[tuple[str, str, int]]:
    with closing(_empty()) as memory:
        return columns_of(memory)


def _copy_of(disk: sqlite3.Connection) -> sqlite3.Connection:
    """In memory, and in today's version. Raises _Damaged, NewerStore, or sqlite3.Error if it cannot be read now."""
    memory = _connect(":memory:")
    try:
        # The read lock is held through the copy, which would otherwise wait for a writer without end.
        disk.execute("BEGIN")
        if version_of(disk) > len(MIGRATIONS):
            raise NewerStore
        # The quick check would pass an index that disagrees with its table.
        if disk.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
            raise _Damaged
        disk.backup(memory)
        with memory:
            migrate(memory, MIGRATIONS)
        if not _proper_columns() <= columns_of(memory):
            raise _Damaged
    except BaseException as error:
        memory.close()
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        # SQLite's complaint about a garbled schema quotes it, and so may not be text.
        is_garbled = isinstance(error, UnicodeDecodeError)
        if is_garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise _Damaged from error
        raise
    return memory


def _stamp_of(database: sqlite3.Connection) -> object:
    """It changes with every write. A file's time would not do: some disks keep it only to two seconds."""
    return database.execute(_STAMP).fetchone()[0]


def _rows(database: sqlite3.Connection, query: str, *values: Any) -> list[Any]:
    return database.execute(query, values).fetchall()


def peek(path: Path, query: str, *values: Any) -> list[Any]:
    """Read a database without creating or repairing it. One that cannot be read has no rows."""
    with suppress(sqlite3.Error, UnicodeDecodeError), _read_only(path, LONG_WAIT / 4) as disk:
        return _rows(disk, query, *values)
    return []


def peek_progress(
    path: Path, query: str, *values: Any, converting: Callable[[Callable[..., list[Any]]], Iterable[Statement]]
) -> list[Any] | None:
    """As if the store had been brought up to date, and changed as `converting` finds it needs. None if unreadable."""
    with suppress(sqlite3.Error, UnicodeDecodeError, NewerStore, _Damaged), _read_only(path, LONG_WAIT / 4) as disk:
        if version_of(disk) == len(MIGRATIONS) and not any(converting(partial(_rows, disk))):
            return _rows(disk, query, *values)
        with closing(_copy_of(disk)) as memory:
            for statement in converting(partial(_rows, memory)):
                memory.execute(*statement)
            return _rows(memory, query, *values)
    return None


def peek_stamp(path: Path) -> tuple[object, ...]:
    """It differs once the store has been written to, or can be read again. A store of version 3 has only its time."""
    try:
        facts = path.stat()
    except OSError:
        return ()
    return facts.st_mtime_ns, facts.st_size, *peek(path, _STAMP)


def peek_setting(key: str, path: Path | None = None) -> str | None:
    return next((value for (value,) in peek(path or store_path(), SETTING, key)), None)


class Store:
    """Reads come from a copy in memory. A write goes there and to the disk, and waits its turn if the disk refuses.

    Any thread may use it, one at a time. It holds no file open.
    """

    def __init__(self, path: Path | None, name_of: Callable[[Path], str] = str) -> None:
        """With no path, nothing is kept. `name_of` is what a notice calls a file."""
        self.path, self._name_of = path, name_of
        self._set_aside: Words | None = None
        self._trouble: Words | None = None
        self._doubt: Words | None = None
        self._is_unkept = self._gathering = False
        self._unsaved: list[Statement] = []
        self._settings: dict[str, str | None] = {}
        memory = None
        try:
            memory = self._load()
        except (sqlite3.Error, OSError, NewerStore) as error:
            self._note(error)
        #: The disk's stamp when the copy in memory last matched it. None if the disk could not be read.
        self._stamp = None if self._trouble else _stamp_of(memory) if memory else ""
        self._memory = memory or _empty()

    @property
    def notice(self) -> Words | None:
        """What the learner should be told about their progress, if anything."""
        return self._doubt or self._trouble or self._set_aside

    @property
    def is_behind(self) -> bool:
        return bool(self._unsaved or self._doubt) or self._is_unkept

    def doubt(self, why: Words | None) -> None:
        """The disk takes what is written, but will not keep it. None, once it does again."""
        self._doubt = why

    def read(self, query: str, *values: Any) -> list[Any]:
        return _rows(self._memory, query, *values)

    def setting(self, key: str) -> str | None:
        """Every page asks for a few, so they are remembered until anything is written."""
        if key not in (known := self._settings):
            known[key] = next((value for (value,) in self.read(SETTING, key)), None)
        return known[key]

    def write(self, *statements: Statement) -> None:
        with self._memory:
            for statement in statements:
                self._memory.execute(*statement)
        self._settings = {}
        self._unsaved += statements if self.path and not self._is_unkept else ()
        if not self._gathering:
            self._save(BRIEF_WAIT)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The writes inside go to the disk as one, since each trip there is felt."""
        was_gathering, self._gathering = self._gathering, True
        try:
            yield
        finally:
            self._gathering = was_gathering
            if not was_gathering:
                self._save(BRIEF_WAIT)

    def retry(self) -> None:
        """Offer the disk what it has refused."""
        self._save(BRIEF_WAIT)

    def refresh(self) -> bool:
        """Take in what others have written since. False if they have not, or if the disk cannot be read just now."""
        if not self.path or self._is_unkept:
            return False
        try:
            with _read_only(self.path, BRIEF_WAIT) as disk:
                if self._stamp == (_stamp_of(disk) if version_of(disk) == len(MIGRATIONS) else ""):
                    return False
                memory = _copy_of(disk)
            with memory:
                for statement in self._unsaved:
                    memory.execute(*statement)
        except (sqlite3.Error, UnicodeDecodeError, NewerStore, _Damaged):
            return False
        self._memory.close()
        self._memory, self._stamp, self._settings = memory, _stamp_of(memory), {}
        self._trouble = self._trouble if self._unsaved else None
        return True

    def close(self) -> None:
        self._save(LONG_WAIT)
        self._memory.close()

    def _load(self) -> sqlite3.Connection | None:
        if not self.path or not self.path.exists():
            return None
        with suppress(_Damaged), closing(_connect(self.path, timeout=LONG_WAIT)) as disk:
            return _copy_of(disk)
        aside = self.path.rename(self.path.with_name(f"progress-damaged-{time.time_ns()}.sqlite3"))
        self._set_aside = msg(
            "Your saved progress was damaged, so a fresh record has been started. The old file is kept as {file}.",
            file=self._name_of(aside),
        )
        return None

    def _save(self, wait: float) -> None:
        if not self.path or self._is_unkept or not self._unsaved:
            return
        stamp = unique_id()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self.path, timeout=wait)) as disk, disk:
                disk.execute("BEGIN IMMEDIATE")
                migrate(disk, MIGRATIONS)
                was_current = _stamp_of(disk) == self._stamp
                for statement in self._unsaved:
                    disk.execute(*statement)
                disk.execute("REPLACE INTO stamp (rowid, value) VALUES (1, ?)", (stamp,))
        except (sqlite3.Error, OSError, UnicodeDecodeError, NewerStore) as error:
            self._note(error)
        else:
            self._unsaved, self._trouble, self._stamp = [], None, stamp if was_current else None

    def _note(self, error: Exception) -> None:
        file = self._name_of(self.path) if self.path else ""
        if isinstance(error, NewerStore):
            self._is_unkept = True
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
