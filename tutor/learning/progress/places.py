"""Where a learner is, and what is saved of each thing that they have under way."""

import json
import time
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.learning.progress.store import Statement, Store, unique_id

_AT = "(learner, game, kind, material) = (?, ?, ?, ?)"


class Kind(StrEnum):
    LESSON = "lesson"
    SCENARIO = "scenario"
    GAME = "game"
    DRILLS = "drills"
    BOX = "box"
    #: One that was put to the whole class.
    QUESTION = "question"
    EXIT_CHECK = "exit-check"


def fields_of(text: str) -> dict[str, Any]:
    """A stored JSON object. One that is damaged has no fields."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def list_of(kind: type, value: object) -> list[Any] | None:
    return value if isinstance(value, list) and all(type(item) is kind for item in value) else None


def close_all(learner: str) -> Statement:
    return "UPDATE place SET open = 0 WHERE learner = ? AND open", (learner,)


def under_way(store: Store, learner: str) -> list[tuple[str, str, str]]:
    """The game, kind and material of each, the latest first."""
    query = "SELECT game, kind, material FROM place WHERE learner = ? AND under_way ORDER BY under_way DESC, at DESC"
    return store.read(query, learner)


class Saved(NamedTuple):
    step: str = ""
    text: str = ""
    version: str = ""
    is_open: bool = False
    is_visit: bool = False
    is_under_way: bool = False


class Place:
    """One window's hold on one saved thing. A save takes only if it follows from what is stored."""

    def __init__(self, store: Store, learner: str, game: str, kind: Kind, material: str) -> None:
        self._store, self._key = store, (learner, game, kind.value, material)
        #: As it was last read or written from here.
        self.saved = self._read() or Saved()

    def _read(self) -> Saved | None:
        query = f"""SELECT CAST(step AS TEXT), CAST(saved AS TEXT), hex(version), open, visit, under_way
            FROM place WHERE {_AT}"""
        rows = self._store.read(query, *self._key)
        return next((Saved(step, text, version, *map(bool, flags)) for step, text, version, *flags in rows), None)

    @property
    def exists(self) -> bool:
        return self._read() is not None

    def catch_up(self) -> bool:
        """Whether another window has saved since. If so, `saved` is now what it saved."""
        self._store.refresh()
        stored = self._read()
        if stored is None or stored.version == self.saved.version:
            return False
        self.saved = stored
        return True

    def _create(self) -> Statement:
        return "INSERT OR IGNORE INTO place (learner, game, kind, material) VALUES (?, ?, ?, ?)", self._key

    def arrive(self, *, visiting: bool = False, is_done: bool = False) -> None:
        """The app reopens here until the learner leaves. What is saved stays as it is."""
        now = time.time()
        query = f"UPDATE place SET open = 1, visit = ?, at = ?, under_way = coalesce(?, under_way) WHERE {_AT}"
        since = 0 if is_done else None if visiting else now
        self._store.write(close_all(self._key[0]), self._create(), (query, (visiting, now, since, *self._key)))

    def begin(self, step: str) -> None:
        """Note the first step, unless something has been saved."""
        self._store.write(self._create(), (f"UPDATE place SET step = ? WHERE {_AT} AND saved = ''", (step, *self._key)))

    def save(self, text: str, step: str = "", *, replacing: bool = False) -> None:
        """The test is in the SQL, so that it also holds for a write that reaches the disk late."""
        version = unique_id()
        query = f"UPDATE place SET step = ?, saved = ?, version = ? WHERE {_AT} AND (? OR hex(version) IN (?, ''))"
        self._store.write(self._create(), (query, (step, text, version, *self._key, replacing, self.saved.version)))
        self.saved = self.saved._replace(step=step, text=text, version=version.encode().hex().upper())

    def close(self) -> None:
        """It is over: the app neither reopens here nor offers to go on with it."""
        self._store.write((f"UPDATE place SET open = 0, under_way = 0 WHERE {_AT}", self._key))
