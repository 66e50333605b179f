"""Brings a zip's files into the teacher's pack."""

import os
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tutor.classroom.exporting import files_of
from tutor.files.corrections import as_typed
from tutor.files.problems import InvalidFile
from tutor.files.saving import save_whole
from tutor.files.zipping import refusal
from tutor.i18n import Listing, Words, msg
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.authoring.shelf import Shelf
from tutor.learning.authoring.versions import REPLACED
from tutor.learning.content.pack import DELETED, MANIFEST, MOST_FILES, Pack, too_many_files
from tutor.learning.content.pack_identity import ID_FILE
from tutor.learning.content.pack_zip import CATALOGUE, count_content, pack_in_zip
from tutor.translating.po_catalog import as_bytes, is_translated, read_catalog

_KEPT = msg(
    "To get yours back, open the lesson, scenario or unit and choose Earlier versions. "
    "Pictures are in My materials, with what was deleted."
)


class Import:
    """Nothing is written until `carry_out`."""

    def __init__(self, data: bytes, name: str, folder: Path) -> None:
        """Raises InvalidFile or OSError."""
        self._folder, self._zipped = folder, pack_in_zip(data, name)
        self._own = {name.casefold(): path for name, path in files_of(folder).items()}
        if (count := count_content([*self._own, *self._zipped])) > MOST_FILES:
            raise refusal(name, too_many_files(count))
        # A zip's settings would change the teacher's own scenarios, and its id would cut off their pupils' progress.
        settings = {MANIFEST, ID_FILE} if count_content(list(self._own)) else {MANIFEST, ID_FILE} & {*self._own}
        self._incoming = {
            name: content
            for name, content in self._zipped.items()
            if name.casefold() not in settings
            and not (name.casefold() in self._own and self._own[name.casefold()].read_bytes() == content)
        }
        for path in map(self._place_of, self._incoming):
            if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
                raise refusal(str(path), msg("This links to something outside the pack, so it is not read."))
        #: The teacher's files that the zip has another version of.
        self.clashes = [name for name in self._incoming if self._is_taken(name) and not CATALOGUE.fullmatch(name)]

    def _is_taken(self, name: str) -> bool:
        return self._place_of(name).exists()

    def _place_of(self, name: str) -> Path:
        return self._own.get(name.casefold(), self._folder / name)

    def carry_out(self, *, replacing: bool = False) -> list[Words]:
        """All or nothing. Returns what to tell the teacher, or raises OSError."""
        backup = self._folder / DELETED / f"{REPLACED}{time.strftime('%Y-%m-%d')}-{secrets.token_hex(2)}"
        with tempfile.TemporaryDirectory() as scratch:
            theirs = Path(scratch)
            _write_all({theirs / name: content for name, content in self._zipped.items()})
            writes: dict[Path, bytes] = {}
            for name, content in self._incoming.items():
                path = self._place_of(name)
                if not path.exists():
                    writes[path] = content
                elif CATALOGUE.fullmatch(name):
                    if merged := _merged(path, theirs / name):
                        writes |= {backup / name: path.read_bytes(), path: merged}
                elif replacing:
                    writes |= {backup / name: path.read_bytes(), path: content}
            _write_all(writes)
            forget_catalogues()
            _add_readings(Pack(theirs), Pack(self._folder))
            count = sum(backup not in path.parents and path.name != ID_FILE for path in writes)
            told: list[Words] = [msg("Files brought in: {count}.", count=count)]
            if self.clashes and replacing:
                told.append(_KEPT)
            return [*told, *_differences(Pack(theirs), Pack(self._folder))]


def _write_all(files: dict[Path, bytes]) -> None:
    before: dict[Path, bytes | None] = {}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            earlier = path.read_bytes() if path.exists() else None
            save_whole(path, content)
            before[path] = earlier
    except OSError:
        for path, earlier in reversed(before.items()):
            if earlier is None:
                path.unlink()
            else:
                save_whole(path, earlier)
        raise


def _merged(own: Path, theirs: Path) -> bytes | None:
    """The teacher's catalogue with the translations that it lacks, if there are any."""
    catalog = read_catalog(own)[0]
    done = {key for key, entry in catalog.entries.items() if is_translated(entry)}
    offered = read_catalog(theirs)[0].entries
    new = {key: entry for key, entry in offered.items() if is_translated(entry) and key not in done}
    catalog.entries |= new
    catalog.obsolete = {key: entry for key, entry in catalog.obsolete.items() if key not in new}
    return as_bytes(catalog) if new else None


def _add_readings(theirs: Pack, own: Pack) -> None:
    """The corrections to the zhuyin that the teacher has none of her own for."""
    if lacking := {word: typed for word, typed in as_typed(theirs.readings).items() if word not in dict(own.readings)}:
        # A pack.toml that cannot be read is reported wherever the pack is used.
        with suppress(InvalidFile):
            Shelf(own.folder, own).correct_readings(lacking)


def _differences(theirs: Pack, own: Pack) -> list[Words]:
    """Where the teacher's settings make a file mean something else than it did in the zip."""
    told: list[Words] = []
    if theirs.rulings != own.rulings and theirs.course.materials:
        told.append(msg("The zip's house rules differ from your pack's, and yours apply. Check your scenarios."))
    games = {material.path.name: material.game for material in theirs.course.materials}
    if names := [
        material.path.name
        for material in own.course.materials
        if games.get(material.path.name, material.game) != material.game
    ]:
        told.append(msg("In your pack, these are taken to be about the other game: {files}", files=Listing(names)))
    return told
