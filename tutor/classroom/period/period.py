"""One running lesson: who is there, and what is going on. Any thread may call it, and it knows no server or screen."""

import math
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, ClassVar, TypeVar, cast

from tutor.classroom.period import keeping
from tutor.classroom.roster import Pupil, Roster

#: In seconds. A page is heard from every few, so one that has been silent for so long has gone or is asleep.
AWAY = 8.0
#: Seconds after which it is saved though nothing has changed, so that its file tells when it stopped.
RESAVE = 30.0


class Part:
    """Something that goes on in a lesson, such as its tables. `Period.part` makes it when it is first asked for."""

    #: What it is saved under.
    NAME: ClassVar[str]

    def __init__(self, period: "Period") -> None:
        self.period, self.lock = period, threading.RLock()

    def as_data(self) -> Any:
        """For JSON, and asked for under `lock`."""
        raise NotImplementedError

    def restore(self, data: Any) -> None:
        """If it raises one of `keeping.DAMAGE`, the part starts afresh."""
        raise NotImplementedError

    def tick(self, now: float) -> None:
        """Several times a second and after each tap, on one thread, with no lock held."""

    def changed(self, pupils: Collection[str] | None = None) -> None:
        """Has it saved, and wakes the pages of those ids, or everyone's. It takes no lock."""
        self.period.changed(pupils, self)


P = TypeVar("P", bound=Part)


class Period:
    def __init__(self, roster: Roster, kept: keeping.Kept | None = None) -> None:
        """It goes on from `kept`, if that is given."""
        self.roster, self.goes_on = roster, kept is not None
        kept = kept or keeping.Kept(f"{secrets.randbelow(10**6):06}", "", 0, 0.0, {})
        self.code, self.host, self.port = kept.code, kept.host, kept.port
        self.has_ended = self._is_closed = False
        self._ticked_at, self._saved_at = time.time(), -math.inf
        #: By the calendar, when the pupils were last free to go on with their own work, after a pause of any kind.
        self.freed_at = time.time() if self.goes_on else 0.0
        self._claim: sqlite3.Connection | None = None
        #: As of the last tick. It stands still while the computer sleeps, and starts anew after a restart.
        self.now = 0.0
        #: Hears whose pages may have changed, on whichever thread changed them.
        self.wake: Callable[[Collection[str] | None], object] = lambda _: None
        self._lock, self._saving = threading.RLock(), threading.Lock()
        self._parts: dict[str, Part] = {}
        self._data = kept.parts
        self._stale: set[str] = set()
        self._seen: dict[str, tuple[Pupil, float]] = {}

    def part(self, kind: type[P]) -> P:
        if kind.NAME not in self._parts:
            with self._lock:
                if kind.NAME not in self._parts:
                    self._parts[kind.NAME] = self._made(kind)
        return cast(P, self._parts[kind.NAME])

    def _made(self, kind: type[P]) -> P:
        if kind.NAME in self._data:
            with suppress(*keeping.DAMAGE):
                (part := kind(self)).restore(self._data[kind.NAME])
                return part
        return kind(self)

    @property
    def present(self) -> list[Pupil]:
        """Those whose tablets are there now, in the order in which they came."""
        return [pupil for pupil, at in self._seen.copy().values() if self.now - at < AWAY]

    def seen(self, pupil: Pupil) -> None:
        self._seen[pupil.id] = pupil, self.now

    def left(self, pupil: Pupil) -> None:
        self._seen.pop(pupil.id, None)

    def free(self) -> None:
        self.freed_at = time.time()

    def changed(self, pupils: Collection[str] | None = None, part: Part | None = None) -> None:
        if part:
            self._stale.add(part.NAME)
        self.wake(pupils)

    @property
    def has_lapsed(self) -> bool:
        """The computer has slept for long. The lesson then stands still for good, to be gone on with or not."""
        return keeping.is_long_ago(self._ticked_at)

    def tick(self, now: float) -> None:
        if self.has_lapsed:
            return
        if time.time() - self._ticked_at > AWAY:
            self.free()
        self.now, self._ticked_at = now, time.time()
        try:
            for part in self._parts.copy().values():
                part.tick(now)
        finally:
            self.save()

    def open(self, host: str, port: int) -> None:
        """It is being served there. Raises InvalidFile, or RunsElsewhere."""
        if not self.goes_on:
            self.roster.begin_lesson()
            keeping.forget(self.roster)
        self._claim, self.host, self.port = keeping.claim(self.roster, self.code), host, port
        self.save()

    def save(self) -> None:
        """What the disk refuses is tried again at the next tick."""
        with self._saving:
            while self._stale:
                if part := self._parts.get(self._stale.pop()):
                    with part.lock:
                        self._data[part.NAME] = part.as_data()
                    self._saved_at = -math.inf
            if not self._is_closed and abs(self._ticked_at - self._saved_at) > RESAVE:
                kept = keeping.Kept(self.code, self.host, self.port, self._ticked_at, self._data)
                with suppress(OSError):
                    keeping.write(self.roster, kept)
                    self._saved_at = self._ticked_at

    def end(self) -> None:
        """For good: once it is closed, nobody can go on with it."""
        self.has_ended = True

    def close(self) -> None:
        with self._saving:
            self._is_closed = True
            if self._claim:
                self._claim.close()
            if self.has_ended:
                keeping.forget(self.roster)
