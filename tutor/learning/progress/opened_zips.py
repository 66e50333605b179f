"""The zips opened on this device, for all its learners. Each is a pack of its own, apart from a teacher's materials.

The guest's list has them all, the latest first. A learner's has those that they chose, which come first for them.
"""

import os
import re
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.folders import store_path
from tutor.learning.progress.learner import GUEST, Progress

if TYPE_CHECKING:
    from tutor.learning.content.pack import Pack

MOST_OPEN = 10


def homework_folder() -> Path:
    return store_path().parent / "homework"


def _lists(progress: Progress) -> dict[str, list[str]]:
    query = "SELECT substr(CAST(key AS TEXT), 6), CAST(value AS TEXT) FROM setting WHERE key LIKE 'zips %' ORDER BY key"
    return {learner: re.findall("[0-9a-f]{16}", names) for learner, names in progress.store.read(query)}


def _write(progress: Progress, learner: str, names: Sequence[str]) -> None:
    progress.remember(f"zips {learner}", " ".join(dict.fromkeys(names)))


def opened_folders(progress: Progress) -> list[Path]:
    lists = _lists(progress)
    names = dict.fromkeys(name for each in (lists.get(progress.learner, []), *lists.values()) for name in each)
    return list(filter(os.path.isdir, (homework_folder() / name for name in names)))


def add_opened(progress: Progress, pack: "Pack", earlier: "Sequence[Pack]") -> None:
    """It takes the place of any zip of the same pack that has no other unit."""

    def is_outdated(other: "Pack") -> bool:
        own, others = ({path.name for path in each.unit_files} for each in (pack, other))
        return other.identity.id == pack.identity.id and others <= own

    new, outdated = pack.folder.name, {each.folder.name for each in earlier if is_outdated(each)} - {pack.folder.name}
    for learner, names in _lists(progress).items():
        _write(progress, learner, [new if name in outdated else name for name in names])
    _write(progress, GUEST, [new, *(name for names in _lists(progress).values() for name in names)])
    _remove(progress, [*outdated, *_lists(progress)[GUEST][MOST_OPEN:]])


def choose(progress: Progress, folder: Path) -> None:
    """It heads the present learner's home page, whatever a sibling opens later."""
    _write(progress, progress.learner, [folder.name, *_lists(progress).get(progress.learner, [])])


def put_away(progress: Progress, folder: Path) -> None:
    _remove(progress, [folder.name])


def _remove(progress: Progress, gone: Collection[str]) -> None:
    for learner, names in _lists(progress).items():
        _write(progress, learner, [name for name in names if name not in gone])
    for name in gone:
        discard(progress, homework_folder() / name)


def discard(progress: Progress, folder: Path) -> None:
    """Unless it is open."""
    if not any(folder.name in names for names in _lists(progress).values()):
        shutil.rmtree(folder, ignore_errors=True)
