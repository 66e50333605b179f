"""A session in a class, which goes where the teacher sends it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tutor.classroom.roster import Directions, Pupil, Roster
from tutor.files.problems import InvalidFile
from tutor.learning.content.unit import Unit
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.library import Library
from tutor.presenters.outlets import Outlets
from tutor.presenters.session import Session


class PupilSession(Session):
    is_pupil, may_teach = True, False
    _unit_id, _pack_changed_at = "", 0

    def __init__(
        self,
        roster: Roster,
        pupil: Pupil,
        languages: Sequence[str],
        library: Library,
        outlets: Outlets | None = None,
        directions: Callable[[], Directions] | None = None,
        store: Store | None = None,
    ) -> None:
        """The class's languages give way to the pupil's own choice. `directions` spares reading the roster."""
        self._directions = directions or roster.directions
        self.roster, self.pupil, progress = roster, pupil, Progress(store or Store(roster.store_of(pupil)))
        chosen = progress.setting("languages")
        super().__init__(progress, chosen.split("+") if chosen else languages, library, outlets)
        self.change(self.reopen)
        self._follow_teacher()

    def poll(self) -> bool:
        if self._page and self._page.is_unsaved and not self.progress.store.is_behind:
            # The class server has got it saved meanwhile.
            self._page = None
        return self._follow_teacher() or super().poll()

    def units(self) -> list[Unit]:
        """The class's, as it now stands. This is asked often, so the pack is looked through only after a change."""
        before = self._unit_id, self._pack_changed_at
        with suppress(InvalidFile, OSError):
            self._unit_id = self._directions().unit_id
            self._pack_changed_at = self.library.pack_folder.stat().st_mtime_ns
        if self._unit_id and (self._unit_id, self._pack_changed_at) != before:
            self.library.reload()
        return [unit] if (unit := self.library.unit(self._unit_id)) and unit.items else []

    def _follow_teacher(self) -> bool:
        return any([self._follow_class(), self._open_own()])

    def _open_own(self) -> bool:
        """What was sent to this pupil alone opens once, over whatever they were doing, which Back returns to."""
        own, has_opened = [], False
        with suppress(InvalidFile):
            own = [each for each in self._directions().sendings if each.pupil == self.pupil.id]
        for _, game, scenario, stamp in own:
            if stamp != self.progress.setting(key := f"sent {game} {scenario}"):
                self.progress.remember(key, stamp)
                self.library.reload()
                self.change(self.visit, "try", game, scenario)
                has_opened = True
        return has_opened

    def _follow_class(self) -> bool:
        """Open what the teacher has sent, once. A pupil who joins later is sent there too."""
        assignment: tuple[str, ...] = ()
        with suppress(InvalidFile):
            assignment = self._directions().assignment
        if not assignment or assignment[0] == self.progress.setting("assignment"):
            return False
        self.progress.remember("assignment", assignment[0])
        self.library.reload()
        if material := self.library.find(*assignment[1:]):
            self.change(self.go_home)
            self.change(self.open_material, material)
        return material is not None
