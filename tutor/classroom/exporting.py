"""Gathers a pack, or just what one plan needs of it, into a zip."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

import tomli_w

from tutor.files.source import read_text
from tutor.files.zipping import MOST_BYTES, TOO_BIG, is_clutter, refusal, zipped
from tutor.learning.content.course import Unit
from tutor.learning.content.pack import FORMAT, MANIFEST, Pack
from tutor.learning.content.pack_identity import ID_FILE
from tutor.learning.content.pack_zip import CATALOGUE, IMAGE, belongs_in_pack
from tutor.learning.content.plan import Plan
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


def plan_zip(plan: Plan, pack: Pack) -> bytes:
    """A pack by itself, which holds one of the teacher's plans. Raises InvalidFile or OSError."""
    units, everything = units_needed(plan, pack), files_of(pack.folder)
    lessons = _plain(unquote("\n".join(read_text(unit.path) for unit in units if unit.kind == "lesson")))
    names = {_plain(path.name) for path in (plan.path, *(unit.path for unit in units))}
    names |= {_plain(name) for name in everything if IMAGE.fullmatch(name) and _mentions(lessons, name)}
    files = _read(pack, {name: path for name, path in everything.items() if _plain(name) in names})
    files[MANIFEST] = _manifest(pack, units)
    messages = [each for unit in units for each in (unit.lesson if unit.kind == "lesson" else unit.scenario).messages]
    sources = {message.source for message in (*plan.messages, *messages)}
    for name in filter(CATALOGUE.fullmatch, everything):
        catalog = read_catalog(everything[name])[0]
        catalog.entries = {key: entry for key, entry in catalog.entries.items() if entry.id in sources}
        catalog.obsolete.clear()
        files[name] = as_bytes(catalog)
    return zipped(files, str(plan.path))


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


def units_needed(plan: Plan, pack: Pack) -> list[Unit]:
    """The plan's own lessons and scenarios, and all that those lead to."""
    needed = [item.unit for item in plan.items if item.unit and not item.unit.is_shipped]
    for unit in needed:
        needed += [each for each in _linked(unit, pack) if each not in needed]
    return [unit for unit in pack.course.units if unit in needed]


def _linked(unit: Unit, pack: Pack) -> Iterator[Unit]:
    if unit.kind == "lesson":
        yield from filter(None, (pack.course.find(*link.partition(":")[::2]) for link in unit.lesson.links))
    else:
        revisited = {step.revisit for step in unit.scenario.steps}
        yield from (each for each in pack.course.units if each.path.stem in revisited)


def _manifest(pack: Pack, units: Sequence[Unit]) -> bytes:
    settings: dict[str, object] = {"format": FORMAT, "order": [unit.path.name for unit in units]}
    if len(games := {unit.game for unit in units if unit.kind == "lesson"}) == 1:
        settings["game"] = games.pop()
    settings |= {key: value for key, value in (("language", pack.language), ("rulings", dict(pack.rulings))) if value}
    return tomli_w.dumps(settings).encode()
