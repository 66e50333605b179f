"""Gathers a pack, or just what one unit needs of it, into a zip."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

import tomli_w

from tutor.files.corrections import as_typed
from tutor.files.source import read_text
from tutor.files.zipping import MOST_BYTES, TOO_BIG, is_clutter, refusal, zipped
from tutor.learning.authoring.unit_editing import UnitDraft
from tutor.learning.content.course import Material
from tutor.learning.content.pack import FORMAT, MANIFEST, Pack
from tutor.learning.content.pack_identity import ID_FILE
from tutor.learning.content.pack_zip import CATALOGUE, IMAGE, belongs_in_pack
from tutor.learning.content.unit import Unit
from tutor.translating.po_catalog import as_bytes, read_catalog


def files_of(folder: Path) -> dict[str, Path]:
    """By their paths in the pack. Hidden folders, such as that of deleted things, and links out of it are left out."""
    root, found = folder.resolve(), {}
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        for path in (Path(parent, name) for name in sorted(names) if not is_clutter(name)):
            name = unicodedata.normalize("NFC", path.relative_to(root).as_posix())
            if belongs_in_pack(name) and path.is_file() and path.resolve().is_relative_to(root):
                found[name] = path
    return found


def pack_zip(pack: Pack) -> bytes:
    """Raises InvalidFile or OSError."""
    return zipped(_read(pack, files_of(pack.folder)), str(pack.folder))


def unit_zip(unit: Unit, pack: Pack) -> bytes:
    """A pack by itself, which holds one of the teacher's units. Raises InvalidFile or OSError."""
    materials, everything = materials_needed(unit, pack), files_of(pack.folder)
    lessons = _plain(
        unquote("\n".join(read_text(material.path) for material in materials if material.kind == "lesson"))
    )
    names = {_plain(path.name) for path in (unit.path, *(material.path for material in materials))}
    names |= {_plain(name) for name in everything if IMAGE.fullmatch(name) and _mentions(lessons, name)}
    files = _read(pack, {name: path for name, path in everything.items() if _plain(name) in names})
    files[MANIFEST] = _manifest(pack, materials)
    messages = [
        each
        for material in materials
        for each in (material.lesson if material.kind == "lesson" else material.scenario).messages
    ]
    sources = {message.source for message in (*unit.messages, *messages)}
    for name in filter(CATALOGUE.fullmatch, everything):
        catalog = read_catalog(everything[name])[0]
        catalog.entries = {key: entry for key, entry in catalog.entries.items() if entry.id in sources}
        catalog.obsolete.clear()
        files[name] = as_bytes(catalog)
    return zipped(files, str(unit.path))


def ready_made_zip(unit: Unit) -> bytes:
    """It names only our lessons and scenarios, which every copy of the app has."""
    return zipped({unit.path.name: UnitDraft.copy_of(unit).content}, str(unit.path))


def _read(pack: Pack, paths: dict[str, Path]) -> dict[str, bytes]:
    """With the pack's id, so that a learner's progress carries over to next week's zip."""
    if sum(path.stat().st_size for path in paths.values()) > MOST_BYTES:
        raise refusal(str(pack.folder), TOO_BIG)
    pack.identity.write_down()
    return {ID_FILE: f"{pack.identity.id}\n".encode()} | {name: path.read_bytes() for name, path in paths.items()}


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold().replace("\\", "/")


def _mentions(text: str, image: str) -> bool:
    return bool(re.search(rf"(?<![\w/-])(\./)?{re.escape(_plain(image))}", text))


def materials_needed(unit: Unit, pack: Pack) -> list[Material]:
    """The unit's own lessons and scenarios, and all that those lead to."""
    needed = [item.material for item in unit.items if item.material and not item.material.is_shipped]
    for material in needed:
        needed += [each for each in _linked(material, pack) if each not in needed]
    return [material for material in pack.course.materials if material in needed]


def _linked(material: Material, pack: Pack) -> Iterator[Material]:
    if material.kind == "lesson":
        yield from filter(None, (pack.course.find(*link.partition(":")[::2]) for link in material.lesson.links))
    else:
        revisited = {step.revisit for step in material.scenario.steps}
        yield from (each for each in pack.course.materials if each.path.stem in revisited)


def _manifest(pack: Pack, materials: Sequence[Material]) -> bytes:
    settings: dict[str, object] = {"format": FORMAT, "order": [material.path.name for material in materials]}
    if len(games := {material.game for material in materials if material.kind == "lesson"}) == 1:
        settings["game"] = games.pop()
    carried = {"language": pack.language, "rulings": dict(pack.rulings), "readings": as_typed(pack.readings)}
    settings |= {key: value for key, value in carried.items() if value}
    return tomli_w.dumps(settings).encode()
