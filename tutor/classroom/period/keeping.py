"""A lesson as a file in its class's folder, from which it goes on after the app has been closed or killed."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.files.saving import save_whole

FORMAT = 1
#: What data of the wrong shape raises as it is read.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError, InvalidFile)
#: In seconds. After so long, other children may have the tablets, so the lesson goes on only if the teacher says so.
LONG_BREAK = 3600.0


class Kept(NamedTuple):
    code: str
    #: What it listened on.
    host: str
    port: int
    #: When it was last running, by the wall clock.
    at: float
    parts: dict[str, Any]

    @property
    def when(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.at))


def is_long_ago(at: float) -> bool:
    return abs(time.time() - at) > LONG_BREAK


class RunsElsewhere(Exception):
    pass


def _path(roster: Roster, code: str) -> Path:
    return roster.folder / f"lesson-{code}.json"


def claim(roster: Roster, code: str) -> sqlite3.Connection | None:
    """Marks it as running until this is closed. SQLite's lock holds on every system, and dies with its program."""
    try:
        lock = sqlite3.connect(_path(roster, code).with_suffix(".lock"), timeout=0.5, check_same_thread=False)
    except sqlite3.Error:
        return None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise RunsElsewhere from None
        return None
    return lock


def _is_running(path: Path) -> bool:
    try:
        if (lock := path.with_suffix(".lock")).exists():
            with closing(sqlite3.connect(lock, timeout=0)) as database:
                database.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _stopped(roster: Roster) -> Iterator[Path]:
    return (path for path in [*roster.folder.glob(_path(roster, "*").name)] if not _is_running(path))


def write(roster: Roster, kept: Kept) -> None:
    """Raises OSError."""
    save_whole(_path(roster, kept.code), json.dumps({"format": FORMAT, **kept._asdict()}).encode())


def read(roster: Roster) -> Kept | None:
    """The latest that was cut short. One that is running, damaged or from a later version is passed over."""
    found = []
    for path in _stopped(roster):
        with suppress(OSError, *DAMAGE):
            fields = json.loads(path.read_text(encoding="utf-8-sig"))
            if fields.pop("format") == FORMAT and [*map(type, kept := Kept(**fields))] == [str, str, int, float, dict]:
                found += [kept] if kept.when and path == _path(roster, kept.code) else []
    return max(found, key=lambda kept: kept.at, default=None)


def forget(roster: Roster) -> None:
    """All of the class's lessons that are not running."""
    for path in _stopped(roster):
        with suppress(OSError):
            path.unlink()
            path.with_suffix(".lock").unlink()
