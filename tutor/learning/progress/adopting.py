"""Brings what is stored under a pack's former ids to its own. The first pack to claim it keeps it."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from tutor.learning.content.course import Material
from tutor.learning.content.pack_identity import PackIdentity
from tutor.learning.progress.store import SETTING, Statement, Store

_TABLES, _AT = ("attempt", "place"), "(game, kind, material) = (?, ?, ?)"
_OF_PACKS = " UNION ".join(f"SELECT game, kind, material FROM {table} WHERE instr(material, '/')" for table in _TABLES)


def _key(pack: PackIdentity) -> str:
    return f"pack at {pack.folder}"


def _ids_seen(read: Callable[..., list[Any]], pack: PackIdentity) -> list[str]:
    return [name for (names,) in read(SETTING, _key(pack)) for name in names.split()]


def _former_names(read: Callable[..., list[Any]], pack: PackIdentity) -> list[str]:
    seen = _ids_seen(read, pack)
    return [name for name in (*pack.former_names, *(seen if pack.id in seen else ())) if name != pack.id]


def renamings(materials: Collection[Material], read: Callable[..., list[Any]]) -> Iterator[Statement]:
    """For the store that `read` queries. They change nothing when they are run again."""
    packs = {material.pack for material in materials if material.pack}
    stored = set(read(_OF_PACKS)) if packs else set()
    names = {pack: _former_names(read, pack) for pack in packs if stored}
    for material in materials:
        for name in names.get(material.pack, ()) if material.pack else ():
            if (former := (material.game, material.kind, f"{name}/{material.path.stem}")) in stored:
                for table in _TABLES:
                    yield f"UPDATE OR IGNORE {table} SET material = ? WHERE {_AT}", (material.id, *former)
                # Any that is left has been overtaken by a place saved under the pack's own id.
                yield f"DELETE FROM place WHERE {_AT}", former


def adopt(materials: Collection[Material], store: Store) -> None:
    with store.together():
        for pack in {material.pack for material in materials if material.pack}:
            # An id that cannot be written down follows the pack's contents, which someone else may change.
            if not pack.write_down() and pack.id not in (seen := _ids_seen(store.read, pack)):
                store.write(("REPLACE INTO setting VALUES (?, ?)", (_key(pack), " ".join([*seen, pack.id]))))
        store.write(*renamings(materials, store.read))
