"""The zips that a learner has opened. Each is a pack of its own in the app's home, apart from a teacher's materials."""

import os
import re
import shutil
from pathlib import Path

from tutor.folders import store_path
from tutor.learning.content.pack import Pack
from tutor.learning.progress.learner import GUEST, Progress

MOST_OPEN = 10


def homework_folder() -> Path:
    return store_path().parent / "homework"


def _names(progress: Progress, learner: str) -> list[str]:
    return re.findall("[0-9a-f]{16}", progress.setting(f"zips {learner}") or "")


def opened_folders(progress: Progress) -> list[Path]:
    """The latest first."""
    return list(filter(os.path.isdir, (homework_folder() / name for name in _names(progress, progress.learner))))


def add_opened(progress: Progress, pack: Pack, earlier: list[Pack]) -> None:
    """It takes the place of any zip of the same pack that has no other unit."""

    def is_outdated(other: Pack) -> bool:
        own, others = ({path.name for path in each.plan_files} for each in (pack, other))
        return other.identity.id == pack.identity.id and others <= own

    _keep(progress, [pack.folder, *(each.folder for each in earlier if not is_outdated(each))][:MOST_OPEN])


def put_away(progress: Progress, folder: Path) -> None:
    _keep(progress, [each for each in opened_folders(progress) if each != folder])


def _keep(progress: Progress, folders: list[Path]) -> None:
    before = opened_folders(progress)
    progress.remember(f"zips {progress.learner}", " ".join(folder.name for folder in folders))
    for folder in before:
        discard(progress, folder)


def discard(progress: Progress, folder: Path) -> None:
    """Unless a learner here has it open."""
    if not any(folder.name in _names(progress, learner) for learner in (GUEST, *progress.learners())):
        shutil.rmtree(folder, ignore_errors=True)
