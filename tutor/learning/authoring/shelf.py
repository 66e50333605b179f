"""Adding to, ordering and deleting from the teacher's own pack. Every method raises InvalidFile."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import tomlkit

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import cannot_save, unused_name
from tutor.files.source import Source
from tutor.files.typed_text import fold
from tutor.learning.authoring.material_file import write_text
from tutor.learning.authoring.toml_editing import get, key_in, put
from tutor.learning.authoring.versions import Version, dated
from tutor.learning.content.pack import DELETED, MANIFEST, Pack
from tutor.learning.content.pack_identity import PackIdentity

LONGEST_STEM = 40


class Shelf:
    def __init__(self, folder: Path, pack: Pack | None) -> None:
        self.folder, self._pack = folder, pack
        self.files = list(pack.material_files) if pack else []

    @property
    def deleted(self) -> list[Version]:
        """The latest first."""
        return dated([path for path in (self.folder / DELETED).glob("*") if path.suffix.lower() in (".md", ".toml")])

    def keep_identity(self) -> None:
        """Progress is stored under the pack's id, which follows its files until it is written down."""
        if self._pack and self.files:
            self._pack.identity.write_down()
            return
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        PackIdentity(secrets.token_hex(8), self.folder, ()).write_down()

    def add(self, kind: str, title: str, text: str, after: Path | None = None) -> Path:
        self.keep_identity()
        stem = "".join(letter for letter in fold(title) if letter.isalnum() or letter == "-")[:LONGEST_STEM]
        path = self._free(f"{kind}-{stem}".rstrip("-"), ".md" if kind == "lesson" else ".toml")
        write_text(path, text)
        at = self.files.index(after) + 1 if after in self.files else len(self.files)
        self._order([*self.files[:at], path, *self.files[at:]])
        return path

    def _free(self, stem: str, suffix: str) -> Path:
        """Nor a deleted file's name, whose results would then count for this one."""
        return self.folder / unused_name(stem, suffix, self.folder, self.folder / DELETED)

    def move(self, path: Path, steps: int) -> None:
        files, at = self.files[:], self.files.index(path)
        files.insert(max(0, at + steps), files.pop(at))
        self._order(files)

    def delete(self, path: Path) -> Path:
        """Returns where it is kept."""
        self.keep_identity()
        self._order([each for each in self.files if each != path])
        kept = self.folder / DELETED / path.name
        _move(path, kept := kept.with_name(self._free(path.stem, path.suffix).name) if kept.exists() else kept)
        return kept

    def restore(self, deleted: Path, at: int | None = None) -> None:
        path = self.folder / deleted.name
        _move(deleted, path := self._free(path.stem, path.suffix) if path.exists() else path)
        at = len(self.files) if at is None else at
        self._order([*self.files[:at], path, *self.files[at:]])

    def correct_readings(self, typed: Mapping[str, str | None]) -> None:
        """By word. None takes a correction away."""
        self.keep_identity()
        with self._settings() as settings:
            if not isinstance(get(settings, "readings"), dict):
                settings[key_in(settings, "readings")] = tomlkit.table()
            put(get(settings, "readings"), typed)

    def _order(self, files: Sequence[Path]) -> None:
        with self._settings() as settings:
            put(settings, {"order": [path.name for path in files]})
        self.files = list(files)

    @contextmanager
    def _settings(self) -> Iterator[tomlkit.TOMLDocument]:
        manifest = next((path for path in self.folder.iterdir() if path.name.casefold() == MANIFEST), None)
        settings = tomlkit.parse(Source.read(manifest).text if manifest else "format = 1\n")
        yield settings
        write_text(manifest or self.folder / MANIFEST, settings.as_string())


def _move(path: Path, to: Path) -> None:
    try:
        to.parent.mkdir(exist_ok=True)
        path.rename(to)
        to.touch()
    except OSError:
        raise InvalidFile(path.name, [Problem(cannot_save(to))]) from None
