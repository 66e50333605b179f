"""The courses on offer: ours, a teacher's pack, and the zips that the learner has opened."""

from __future__ import annotations

import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.files.problems import InvalidFile
from tutor.folders import usual_pack
from tutor.games import game_ids
from tutor.learning.content.course import Course, Material, course

if TYPE_CHECKING:
    from tutor.learning.content.pack import Pack
    from tutor.learning.content.unit import Unit
    from tutor.readings import Corrections


def read_pack(folder: Path) -> Pack:
    """Most learners have none, so what reads one is imported only here."""
    from tutor.learning.content.pack import Pack

    return Pack(folder)


class Library:
    def __init__(self, pack_folder: Path | None = None) -> None:
        self.pack_folder = pack_folder or usual_pack()
        self.pack: Pack | None = None
        #: Why there is no pack, though its folder is there.
        self.refusal: InvalidFile | None = None
        #: The latest first. A teacher's screens leave these alone.
        self.opened: list[Pack] = []
        self._opened_folders: Sequence[Path] = []
        self.reload()

    def keep_open(self, folders: Sequence[Path], *, over_own: bool) -> bool:
        """Whether they have changed. A copy of the library's own pack is left out, unless it is to come `over_own`."""
        if folders == self._opened_folders:
            return False
        self._opened_folders, self.opened = folders, []
        for folder in folders:
            with suppress(InvalidFile):
                pack = read_pack(folder)
                self.opened += [pack] if over_own or not self.is_own(pack) else []
        return True

    def is_own(self, other: Pack) -> bool:
        return self.pack is not None and self.pack.identity.id == other.identity.id

    @property
    def _packs(self) -> list[Pack]:
        return [*self.opened, *filter(None, [self.pack])]

    def homework(self) -> list[Unit]:
        """Two teachers may give a unit the same name, so that of an opened zip also has its pack's id."""
        units: dict[tuple[str, str], Unit] = {}
        for pack in self._packs:
            for unit in (unit for unit in pack.units if unit.items):
                named = unit if pack is self.pack else replace(unit, id=f"{unit.id}/{pack.identity.id}")
                units.setdefault((pack.identity.id, unit.id), named)
        return list(units.values())

    def reload(self, *, surely: bool = False) -> None:
        """If the pack's files have changed. Some disks keep times too coarsely to show a change made just now."""
        if not os.access(self.pack_folder, os.F_OK):
            self.pack = self.refusal = None
            return
        try:
            self.pack = self.pack if self.pack and not surely and self.pack.is_current else self._open_pack()
            self.refusal = None
        except InvalidFile as error:
            self.pack, self.refusal = None, error

    def _open_pack(self) -> Pack:
        return read_pack(self.pack_folder)

    @property
    def first_problem(self) -> InvalidFile | None:
        """As far as the pack has been read."""
        broken = pack.broken if (pack := self.pack) and pack.is_read else []
        return InvalidFile(Path(broken[0].file).name, broken[0].problems[:1]) if broken else self.refusal

    @property
    def rulings(self) -> Mapping[str, str]:
        """The pack's house rules, for every game. With no pack, those of the latest zip."""
        return pack.rulings if (pack := self.pack or next(iter(self.opened), None)) else {}

    @property
    def readings(self) -> Corrections:
        """Every pack's corrections to the zhuyin. Where two differ, the latest zip's comes last, and so holds."""
        return tuple(correction for pack in self._packs[::-1] for correction in pack.readings)

    def courses(self) -> list[Course]:
        return [
            *([pack.course] if (pack := self.pack) and pack.course.materials else []),
            *map(course, game_ids("teaching")),
        ]

    def units(self) -> list[Unit]:
        """The teacher's, then ours."""
        from tutor.learning.content.unit_file import shipped_units

        return [*(pack.units if (pack := self.pack) else []), *shipped_units()]

    def unit(self, unit_id: str) -> Unit | None:
        return next((unit for unit in self.units() if unit.id == unit_id), None) if unit_id else None

    def course_of(self, material: Material) -> Course:
        pack = next((pack for pack in self.opened if pack.folder == material.path.parent), self.pack)
        return pack.course if pack and not material.is_shipped else course(material.game)

    def material_at(self, path: Path) -> Material | None:
        return (
            next((material for material in self.pack.course.materials if material.path == path), None)
            if self.pack
            else None
        )

    def find(self, game: str, kind: str, material_id: str) -> Material | None:
        shipped = course(game).find(kind, material_id) if game in game_ids("teaching") else None
        own = (pack.course.find(kind, material_id) for pack in self._packs)
        return shipped or next((material for material in own if material and material.game == game), None)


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
