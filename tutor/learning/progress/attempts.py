"""All that a learner has done, as rows that are only ever added. Every count and level is read from them."""

import time
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.learning.progress.store import SETTING, Store, unique_id
from tutor.learning.progress.timeline import Stamp, believed, counted_id

#: In seconds. A damaged time is held to this, so that it is still a date.
LATEST = 1e10
#: The setting that names this store in the ids of its attempts.
_WRITER = "writer"


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    #: A hint, the rules or the clues were opened, or a move taken back, before the verdict.
    HELPED = "helped"
    FINISHED = "finished"
    MET = "met"
    #: How a rule stood in a store of version 3. The detail is its FSRS card.
    WAS_RIGHT = "was-right"
    WAS_WRONG = "was-wrong"


class Subject(NamedTuple):
    """A material, a step of one, or a drill, whose material is its rule and whose step is its seed."""

    kind: str = ""
    material: str = ""
    step: str = ""


class StoredAttempt(NamedTuple):
    subject: Subject
    outcome: str
    #: A mistake has exactly one.
    rules: tuple[str, ...]
    detail: str
    #: On the learner's own calendar.
    day: str
    at: float


def day_of(at: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


def _as_stamped(read: Callable[..., list[Any]], where: str, *values: str) -> list[tuple[str, StoredAttempt]]:
    query = f"""SELECT CAST(id AS TEXT), kind, material, step, outcome, CAST(rules AS TEXT), CAST(detail AS TEXT),
        CAST(day AS TEXT), max(0, min(CAST(at AS REAL), {LATEST})) AS moment
        FROM attempt WHERE {where} ORDER BY moment, rowid"""
    return [
        (id, StoredAttempt(Subject(kind, material, step), outcome, tuple(rules.split()), detail, day, at))
        for id, kind, material, step, outcome, rules, detail, day, at in read(query, *values)
    ]


def read_attempts(read: Callable[..., list[Any]], where: str, *values: str) -> list[StoredAttempt]:
    """The earliest first, with the times that a wrong clock gave put right. `read` runs a query."""
    rows = _as_stamped(read, where, *values)
    times = believed([(id, Stamp(attempt.at, attempt.day)) for id, attempt in rows], time.time())
    dated = ((rows[index][1], at, day) for index, (at, day) in times)
    return [each if (each.at, each.day) == (at, day) else each._replace(at=at, day=day) for each, at, day in dated]


class Attempts:
    """One learner's, in one game."""

    def __init__(self, store: Store, learner: str, game_id: str) -> None:
        self._store, self._key = store, (learner, game_id)

    def add(
        self, subject: Subject, outcome: Outcome, rules: Iterable[str] = (), what: str = "", detail: str = "",
        *, at: float | None = None, id: str | None = None,
    ) -> None:  # fmt: skip
        """`what` quotes a mistake, and `detail` is enough to replay it. A row whose id is there already is ignored."""
        at = time.time() if at is None else at
        query = """INSERT OR IGNORE INTO attempt
            (learner, game, id, kind, material, step, outcome, rules, what, detail, day, at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        with self._store.together():
            row = (id or self._next_id(), *subject, outcome.value, " ".join(rules), what, detail, day_of(at), at)
            self._store.write((query, (*self._key, *row)))

    def _next_id(self) -> str:
        self._store.write(("INSERT OR IGNORE INTO setting VALUES (?, ?)", (_WRITER, unique_id()[:10])))
        ((writer,),) = self._store.read(SETTING, _WRITER)
        query = "SELECT max(CAST(substr(id, 11, 6) AS INTEGER)) FROM attempt WHERE learner = ? AND id > ? AND id < ?"
        ((last,),) = self._store.read(query, self._key[0], writer, f"{writer}g")
        return counted_id(writer, (last or 0) + 1, unique_id())

    def all(self) -> list[StoredAttempt]:
        """The earliest first."""
        return read_attempts(self._store.read, "learner = ? AND game = ?", *self._key)

    def at(self, subject: Subject) -> list[StoredAttempt]:
        """Dated as the clock had it."""
        where = "(learner, game, kind, material, step) = (?, ?, ?, ?, ?)"
        return [attempt for _, attempt in _as_stamped(self._store.read, where, *self._key, *subject)]

    def finished(self) -> set[tuple[str, str]]:
        """The kind and id of each finished material."""
        query = "SELECT kind, material FROM attempt WHERE learner = ? AND game = ? AND step = '' AND outcome = ?"
        return set(self._store.read(query, *self._key, Outcome.FINISHED.value))

    def finish(self, kind: str, material: str) -> None:
        if not any(each.outcome == Outcome.FINISHED for each in self.at(Subject(kind, material))):
            self.add(Subject(kind, material), Outcome.FINISHED)

    def meet(self, rules: Iterable[str]) -> None:
        query = "SELECT rules FROM attempt WHERE learner = ? AND game = ? AND kind = '' AND outcome = ?"
        met = {rule for (rule,) in self._store.read(query, *self._key, Outcome.MET.value)}
        if new := sorted(set(rules) - met):
            with self._store.together():
                for rule in new:
                    self.add(Subject(), Outcome.MET, [rule], id=f"met/{self._key[1]}/{rule}")
