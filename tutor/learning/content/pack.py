"""A pack: a folder of a teacher's own lessons and scenarios. It is read as text, and only inside itself."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tutor.files.numerals import natural_order
from tutor.files.problems import InvalidFile, Problem
from tutor.games import game_ids, load_game
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import PACK
from tutor.learning.content.course import Chapter, Course, Material
from tutor.learning.content.pack_identity import ID_FILE, PackIdentity
from tutor.learning.content.unit import Unit, is_unit_file

if TYPE_CHECKING:
    from tutor.readings import Corrections

MANIFEST, FORMAT, MOST_FILES = "pack.toml", 1, 500
#: Deleted and replaced files are kept in this folder of the pack.
DELETED = ".deleted"
_KINDS: dict[str, Literal["lesson", "scenario"]] = {".md": "lesson", ".toml": "scenario"}


class Pack:
    """Its lessons and scenarios are read when they are first wanted, or one by one through `reading`."""

    def __init__(self, folder: Path) -> None:
        """Raises InvalidFile only if there is no folder to read."""
        self.folder, self._root, files = folder, folder.resolve(), _files_in(folder)
        self._stamps, self._strays = _stamps(files), _strays(folder, files)
        # Path.resolve would raise on a link that leads to itself.
        links = [
            path for path in files if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(self._root)
        ]
        outside = Problem(msg("This links to something outside the pack, so it is not read."))
        self._broken = [InvalidFile(str(path), [outside]) for path in links]
        self._broken += [InvalidFile(str(path), [Problem(what)]) for path, what in self._strays]
        manifest = next((path for path in files if path.name.casefold() == MANIFEST and path not in links), None)
        files = [path for path in files if path != manifest and path not in links]
        self.unit_files = [path for path in files if is_unit_file(path.name)]
        files = [path for path in files if not is_unit_file(path.name)]
        self._settings = _read_manifest(manifest, files, self._broken) if manifest else {}
        order = {name: at for at, name in reversed(list(enumerate(self._settings.get("order", []))))}
        #: Its lessons and scenarios in order, whether or not they can be read.
        self.material_files = sorted(files, key=lambda path: order.get(path.name, order.get(path.stem, MOST_FILES)))
        self.title: Words = self._settings.get("title") or msg("The teacher's lessons")
        self.rulings: Mapping[str, str] = self._settings.get("rulings", {})
        self.language: str = self._settings.get("language") or ""
        #: The teacher's corrections to the zhuyin.
        self.readings: Corrections = self._settings.get("readings", ())
        self._materials: dict[Path, Material] = {}
        self._units: list[Unit] = []
        self.is_read, self.reading = False, self._read()

    @property
    def is_current(self) -> bool:
        """Raises InvalidFile, if the folder has gone."""
        files = _files_in(self.folder)
        return (_stamps(files), _strays(self.folder, files)) == (self._stamps, self._strays)

    @property
    def has_materials(self) -> bool:
        """As far as is known yet."""
        return bool(self._materials if self.is_read else self.material_files)

    def lesson_at(self, path: Path) -> Material:
        """Even one that is broken, so that it can be mended."""
        known = next((material for material in self.course.materials if material.path == path), None)
        return known or Material(self._game_near(path), "lesson", path.stem, path, f"{PACK}{self._root}")

    @cached_property
    def identity(self) -> PackIdentity:
        return PackIdentity.of(self._root, self.material_files or self.unit_files)

    @cached_property
    def course(self) -> Course:
        list(self.reading)
        materials = self._in_order()
        chapters = (Chapter(self.title, self.folder, materials),) if materials else ()
        return Course(materials[0].game if materials else game_ids("teaching")[0], chapters, self.title)

    @property
    def units(self) -> list[Unit]:
        if self.unit_files:
            list(self.reading)
        return self._units

    @property
    def broken(self) -> list[InvalidFile]:
        """The files that could not be loaded. The rest are in the course."""
        list(self.reading)
        return self._broken

    def _read(self) -> Iterator[None]:
        for path in sorted(self.material_files, key=lambda path: _KINDS[path.suffix.lower()] == "lesson"):
            try:
                self._materials[path] = self._load(path)
            except InvalidFile as error:
                self._broken.append(error)
            yield
        for path in self.unit_files:
            from tutor.learning.content.unit_file import load_unit

            try:
                self._units.append(load_unit(path, f"{PACK}{self._root}", self._in_order()))
            except InvalidFile as error:
                self._broken.append(error)
            yield
        self.is_read = True

    def _in_order(self) -> tuple[Material, ...]:
        return tuple(self._materials[path] for path in self.material_files if path in self._materials)

    def _load(self, path: Path) -> Material:
        kind, name, domain = _KINDS[path.suffix.lower()], f"{self.identity.id}/{path.stem}", f"{PACK}{self._root}"
        material = Material("", kind, name, path, domain, house_rules=tuple(self.rulings.items()), pack=self.identity)
        if kind == "scenario":
            return material.in_its_scenarios_game()
        game = self._game_of(path)
        material = replace(material, game=game or self._game_near(path), game_is_guessed=game is None)
        _ = material.lesson  # Raises if it is broken.
        return material

    def _game_of(self, lesson: Path) -> str | None:
        from tutor.files.source import read_text
        from tutor.learning.content.lessons.game import evident_game, named_game
        from tutor.learning.content.lessons.lesson import MAX_BYTES

        text = read_text(lesson, MAX_BYTES)
        scenarios = {
            path.stem: material.game for path, material in self._materials.items() if material.kind == "scenario"
        }
        return named_game(text, lesson) or self._settings.get("game") or evident_game(text, scenarios)

    def _game_near(self, lesson: Path) -> str:
        """A guess: that of the nearest scenario after it, or before it."""
        at = self.material_files.index(lesson)
        nearest = (self._materials.get(path) for path in (*self.material_files[at:], *self.material_files[:at][::-1]))
        games = (material.game for material in nearest if material and material.kind == "scenario")
        return next(games, game_ids("teaching")[0])


def _files_in(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if _is_content(path)]
    except OSError:
        raise InvalidFile(str(folder), [Problem(msg("This is not a folder that can be read."))]) from None
    if (count := sum(path.name.casefold() != MANIFEST for path in files)) > MOST_FILES:
        raise InvalidFile(str(folder), [Problem(too_many_files(count))])
    return sorted(files, key=lambda path: (natural_order(path.stem), path.name))


def too_many_files(count: int) -> Words:
    return msg(
        "A pack may hold {most} files at most, and this makes {count}. Split it up.", most=MOST_FILES, count=count
    )


def _strays(folder: Path, files: list[Path]) -> list[tuple[Path, Words]]:
    """What was surely meant to be read, but has the wrong name or place."""
    strays: list[tuple[Path, Words]] = []
    is_empty = all(path.name.casefold() == MANIFEST for path in files)
    with suppress(OSError):
        for path in sorted({*folder.iterdir()} - {*files}):
            if path.name.startswith((".", "~$")):
                continue
            if path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in _KINDS:
                strays.append((path, msg("Notepad has added .txt to this name. Take it off.")))
            elif is_empty and path.suffix.lower() == ".zip":
                strays.append((path, msg("A zip is not read where it lies. Import it from the Teacher menu.")))
            elif path.is_dir() and not path.is_symlink() and _holds_a_pack(path, surely=not is_empty):
                strays.append((path, msg("This pack is one folder too deep. Move its files up, out of this folder.")))
    return strays


def _holds_a_pack(folder: Path, *, surely: bool) -> bool:
    """Beside a pack's own files, a folder of drafts is the teacher's business.

    Windows unzips into a new folder, so a zip with a folder of its own ends up two deep.
    """
    with suppress(OSError):
        if surely:
            return any(path.name.casefold() in (MANIFEST, ID_FILE) for path in folder.iterdir())
        return any(map(_is_content, chain(folder.iterdir(), folder.glob("[!.]*/*"))))
    return False


def _stamps(files: list[Path]) -> list[tuple[Path, int, int]]:
    return [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files if path.is_file()]


def _is_content(path: Path) -> bool:
    """Editors and other systems leave hidden files and lock files beside the real ones."""
    return (
        path.suffix.lower() in _KINDS
        and not path.name.startswith((".", "~$"))
        and (path.is_file() or path.is_symlink())
    )


def _read_manifest(path: Path, files: list[Path], broken: list[InvalidFile]) -> dict[str, Any]:
    from tutor.files.corrections import read_corrections
    from tutor.files.reading import Reader
    from tutor.files.source import Source

    settings: dict[str, Any] = {}
    try:
        reader = Reader(Source.read(path), f"{PACK}{path.parent.resolve()}")
        keys = ("format", "title", "language", "game", "order", "rulings", "readings")
        top = reader.table((), reader.source.data, keys)
        reader.require_format(top.get("format", FORMAT), FORMAT)
        switches = {
            switch: values for game in game_ids("teaching") for switch, values in load_game(game).switches.items()
        }
        names = [name for file in files for name in (file.stem, file.name)]
        settings = {
            "title": reader.text(("title",), top.get("title", "")),
            "language": reader.string(("language",), top.get("language", "")),
            "game": reader.word(("game",), top["game"], game_ids("teaching")) if "game" in top else None,
            "order": reader.words(("order",), top.get("order", []), names),
            "rulings": reader.rulings(top.get("rulings", {}), switches),
            "readings": read_corrections(reader, top.get("readings", {})),
        }
        reader.finish()
    except InvalidFile as error:
        broken.append(error)
    return settings
