"""One running lesson: who is there, and what is going on. Any thread may call it, and it knows no server or screen."""

import secrets
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, ClassVar, TypeVar, cast

from tutor.classroom.period import keeping
from tutor.classroom.roster import Pupil, Roster
from tutor.files.saving import cannot_save
from tutor.i18n import Words

#: In seconds. A page is heard from every few, so one that has been silent for so long has gone or is asleep.
AWAY = 8.0


class Part:
    """Something that goes on in a lesson, such as its tables. `Period.part` makes it when it is first asked for."""

    #: What it is saved under.
    NAME: ClassVar[str]

    def __init__(self, period: "Period") -> None:
        self.period, self.lock = period, threading.RLock()

    def as_data(self) -> Any:
        """For JSON, and asked for under `lock`. A moment is saved as the seconds that are left."""
        raise NotImplementedError

    def restore(self, data: Any) -> None:
        """If it raises one of `keeping.DAMAGE`, the part starts afresh."""
        raise NotImplementedError

    def tick(self, now: float) -> None:
        """Several times a second and after each tap, on one thread, with no lock held."""

    def seen(self, pupil: Pupil) -> None:
        """Their tablet has just been heard from. It must be quick."""

    def changed(self, pupils: Collection[str] | None = None) -> None:
        """Has it saved, and wakes the pages of those ids, or everyone's. It takes no lock."""
        self.period.changed(pupils, self)


P = TypeVar("P", bound=Part)


class Period:
    def __init__(self, roster: Roster, kept: keeping.Kept | None = None) -> None:
        """It goes on from `kept`, if that is given."""
        self.roster, self.goes_on = roster, kept is not None
        kept = kept or keeping.Kept(f"{secrets.randbelow(10**6):06}", "", 0, {}, {})
        self.code, self.host, self.port, self.sign_ins = kept.code, kept.host, kept.port, kept.sign_ins
        #: Why its latest state is not on the disk. It is tried again at each tick.
        self.unsaved: Words | None = None
        self._is_behind = True
        #: As of the last tick. It stands still while the computer sleeps, and starts anew after a restart.
        self.now = 0.0
        #: Hears whose pages may have changed, on whichever thread changed them.
        self.wake: Callable[[Collection[str] | None], object] = lambda _: None
        self._lock = threading.RLock()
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
        for part in self._parts.copy().values():
            part.seen(pupil)

    def left(self, pupil: Pupil) -> None:
        self._seen.pop(pupil.id, None)

    def changed(self, pupils: Collection[str] | None = None, part: Part | None = None) -> None:
        if part:
            self._stale.add(part.NAME)
        self.wake(pupils)

    def tick(self, now: float) -> None:
        self.now = now
        for part in self._parts.copy().values():
            part.tick(now)
        self.save()

    def save(self) -> None:
        while self._stale:
            if part := self._parts.get(self._stale.pop()):
                with part.lock:
                    self._data[part.NAME] = part.as_data()
                self._is_behind = True
        if self._is_behind:
            self._is_behind = False
            try:
                keeping.write(self.roster, self._kept())
                self.unsaved = None
            except OSError:
                self._is_behind, self.unsaved = True, cannot_save(keeping.path_of(self.roster))

    def _kept(self) -> keeping.Kept:
        return keeping.Kept(self.code, self.host, self.port, self.sign_ins.copy(), self._data)
