"""A session in a class, which goes where the teacher sends it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tutor.classroom.period.period import Period
from tutor.classroom.roster import Directions, Pupil
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Unit, UnitItem
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters import routes
from tutor.presenters.asking.tablet import class_question, eyes_up
from tutor.presenters.course.homework import begin_drills
from tutor.presenters.covers import Covering, Layer
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.presenters.surroundings import in_a_class
from tutor.presenters.together.class_table import at_a_table

#: What can lie over a pupil's own work, the lowest first.
LAYERS: list[Layer] = [
    at_a_table,
    class_question,
    eyes_up,
]


def pupil_session(
    pupil: Pupil,
    store: Store,
    languages: Sequence[str],
    library: Library,
    directions: Callable[[], Directions],
    period: Period,
) -> Session:
    """The class's languages give way to the pupil's own choice."""
    progress = Progress(store)
    chosen, teacher = progress.setting("languages"), _Teacher(pupil, progress, library, directions, period)
    session = Session(progress, chosen.split("+") if chosen else languages, library, in_a_class(teacher))
    teacher.covering = Covering(session, LAYERS)
    session.reopen()
    session.poll()
    return session


class _Teacher:
    covering: Covering
    _unit_id, _pack_changed_at = "", 0

    def __init__(
        self, pupil: Pupil, progress: Progress, library: Library, directions: Callable[[], Directions], period: Period
    ) -> None:
        self.pupil, self.progress, self.library, self._directions = pupil, progress, library, directions
        self.period = period

    def units(self) -> list[Unit]:
        """The class's, as it now stands. This is asked often, so the pack is looked through only after a change."""
        before = self._unit_id, self._pack_changed_at
        with suppress(OSError):
            self._unit_id = self._directions().unit_id
            self._pack_changed_at = self.library.pack_folder.stat().st_mtime_ns
        if self._unit_id and (self._unit_id, self._pack_changed_at) != before:
            self.library.reload()
        return [unit] if (unit := self.library.unit(self._unit_id)) and unit.items else []

    def lead(self) -> None:
        """A sending waits while anything covers their own work. One for them alone opens over what they were doing."""
        session = self.covering.session
        self._follow_zhuyin()
        self.covering.follow(self.period, self.pupil)
        if session.nav.covers:
            return
        if route := self._sent_to_all():
            session.change(session.nav.go_home)
            session.change(session.nav.open, route)
        for material in self._sent_alone():
            session.change(session.nav.open, routes.Try(material.game, material.id))

    def _follow_zhuyin(self) -> None:
        """Once for each time that the teacher switches it, so a pupil can then switch their own."""
        stamp, is_on = self._directions().zhuyin
        if stamp and self._is_new("class zhuyin", stamp):
            self.covering.session.change(self.progress.set_help, "zhuyin", is_on)

    def _sent_to_all(self) -> routes.Route | None:
        """A pupil who joins later is sent there too."""
        assignment = self._directions().assignment
        if not (assignment and self._is_new("assignment", assignment[0])):
            return None
        stamp, game, kind, name = (*assignment, "")[:4]
        if kind == "exit-check":
            return routes.ExitCheck(game, stamp)
        if kind == "drills":
            return begin_drills(self.covering.session, UnitItem(game, "drills", rules=tuple(name.split())))
        return routes.to(material) if (material := self._find(game, kind, name)) else None

    def _sent_alone(self) -> list[Material]:
        found = (
            self._find(game, "scenario", scenario)
            for pupil, game, scenario, stamp in self._directions().sendings
            if pupil == self.pupil.id and self._is_new(f"sent {game} {scenario}", stamp)
        )
        return [*filter(None, found)]

    def _is_new(self, key: str, stamp: str) -> bool:
        if is_new := stamp != self.progress.setting(key):
            self.progress.remember(key, stamp)
        return is_new

    def _find(self, *names: str) -> Material | None:
        self.library.reload()
        return self.library.find(*names)
