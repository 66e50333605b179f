"""Earlier versions of a teacher's files, kept in the pack's folder of deleted things."""

import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tutor.files.saving import save_whole
from tutor.learning.content.pack import DELETED
from tutor.learning.content.pack_zip import IMAGE

MOST_KEPT = 100
#: An import keeps what it replaces in a folder whose name begins so.
REPLACED = "replaced-"


class Version(NamedTuple):
    #: When it was replaced or deleted.
    when: datetime
    path: Path


def dated(paths: list[Path]) -> list[Version]:
    """The latest first."""
    files = (path for path in paths if path.is_file() and not path.is_symlink())
    return sorted((Version(datetime.fromtimestamp(path.stat().st_mtime), path) for path in files), reverse=True)


def _folder_for(path: Path) -> Path:
    return path.parent / DELETED / "versions" / path.name


def _imports(pack: Path) -> list[Path]:
    return list((pack / DELETED).glob(f"{REPLACED}*"))


def versions_of(path: Path) -> list[Version]:
    """Those that differ from the file as it is, and from one another."""
    kept = [*_folder_for(path).glob("[!.]*"), *(folder / path.name for folder in _imports(path.parent))]
    return _differing(path, dated(kept))


def replaced_images(pack: Path) -> list[tuple[Path, Version]]:
    """Each with its place in the pack."""
    names = {path.relative_to(folder) for folder in _imports(pack) for path in folder.rglob("*")}
    places = sorted(name for name in names if IMAGE.fullmatch(name.as_posix()))
    return [
        (pack / name, version)
        for name in places
        for version in _differing(pack / name, dated([folder / name for folder in _imports(pack)]))
    ]


def _differing(path: Path, versions: list[Version]) -> list[Version]:
    by_content: dict[bytes, Version] = {}
    for version in versions:
        with suppress(OSError):
            by_content.setdefault(version.path.read_bytes(), version)
    with suppress(OSError):
        by_content.pop(path.read_bytes(), None)
    return list(by_content.values())


def swap_back(path: Path, version: Version) -> None:
    """The two change places, so that this can be undone in the same way. Raises OSError."""
    earlier, now = version.path.read_bytes(), path.read_bytes() if path.exists() else None
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, earlier)
    if now is not None:
        save_whole(version.path, now)


def keep_version(path: Path, content: bytes) -> None:
    """Raises OSError."""
    (folder := _folder_for(path)).mkdir(parents=True, exist_ok=True)
    kept = dated(list(folder.glob("[!.]*")))
    if kept and kept[0].path.read_bytes() == content:
        return
    # Windows's clock can give one time twice.
    names = (folder / f"{time.time_ns() + step}{path.suffix}" for step in range(MOST_KEPT + 1))
    save_whole(next(name for name in names if not name.exists()), content)
    for version in kept[MOST_KEPT - 1 :]:
        version.path.unlink()


def lost(old: str, new: str) -> str:
    """The stretch of the old text from its first change to its last."""
    start = _alike(old, new)
    return old[start : len(old) - _alike(old[start:][::-1], new[start:][::-1])]


def _alike(one: str, other: str) -> int:
    """How many letters they begin with in common."""
    differing = (at for at, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine != theirs)
    return next(differing, min(len(one), len(other)))
