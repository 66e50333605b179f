"""The courses on offer: ours, and a teacher's pack."""

import os
import threading
from collections.abc import Mapping
from pathlib import Path

from tutor.files.problems import InvalidFile
from tutor.folders import usual_pack
from tutor.games import game_ids
from tutor.learning.content.course import Course, Unit, course
from tutor.learning.content.pack import Pack
from tutor.learning.content.plan import Plan


class Library:
    def __init__(self, pack_folder: Path | None = None) -> None:
        self.pack_folder = pack_folder or usual_pack()
        self.pack: Pack | None = None
        #: Why there is no pack, though its folder is there.
        self.refusal: InvalidFile | None = None
        self.reload()

    def reload(self, *, surely: bool = False) -> None:
        """If the pack's files have changed. Some disks keep times too coarsely to show a change made just now."""
        try:
            self.pack = self.pack if self.pack and not surely and self.pack.is_current else self._open_pack()
            self.refusal = None
        except InvalidFile as error:
            self.pack, self.refusal = None, error if os.access(self.pack_folder, os.F_OK) else None

    def _open_pack(self) -> Pack:
        return Pack(self.pack_folder)

    @property
    def first_problem(self) -> InvalidFile | None:
        """As far as the pack has been read."""
        broken = pack.broken if (pack := self.pack) and pack.is_read else []
        return InvalidFile(Path(broken[0].file).name, broken[0].problems[:1]) if broken else self.refusal

    @property
    def rulings(self) -> Mapping[str, str]:
        """The pack's house rules, for every game."""
        return self.pack.rulings if self.pack else {}

    def courses(self) -> list[Course]:
        return [*([pack.course] if (pack := self.pack) and pack.course.units else []), *map(course, game_ids())]

    def plans(self) -> list[Plan]:
        """The teacher's, then ours."""
        from tutor.learning.content.plan_file import shipped_plans

        return [*(pack.plans if (pack := self.pack) else []), *shipped_plans()]

    def plan(self, plan_id: str) -> Plan | None:
        return next((plan for plan in self.plans() if plan.id == plan_id), None) if plan_id else None

    def course_of(self, unit: Unit) -> Course:
        return pack.course if (pack := self.pack) and not unit.is_shipped else course(unit.game)

    def unit_at(self, path: Path) -> Unit | None:
        return next((unit for unit in self.pack.course.units if unit.path == path), None) if self.pack else None

    def find(self, game: str, kind: str, unit_id: str) -> Unit | None:
        shipped = course(game).find(kind, unit_id) if game in game_ids() else None
        own = pack.course.find(kind, unit_id) if (pack := self.pack) and not shipped else None
        return shipped or (own if own and own.game == game else None)


class SharedLibrary(Library):
    """For sessions on several threads. A pack is read to its end, once, before any of them sees it."""

    def __init__(self, pack_folder: Path | None = None) -> None:
        self._reloading = threading.Lock()
        super().__init__(pack_folder)

    def reload(self, *, surely: bool = False) -> None:
        with self._reloading:
            super().reload(surely=surely)

    def _open_pack(self) -> Pack:
        pack = super()._open_pack()
        _ = pack.course
        return pack
