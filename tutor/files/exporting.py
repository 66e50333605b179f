"""Saves a file where the user will find it."""

import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from tutor.files.saving import cannot_save, save_whole
from tutor.folders import documents_folder
from tutor.i18n import Words, msg


def dated(stem: str) -> str:
    return f"{stem}-{time.strftime('%Y-%m-%d')}"


def export(
    stem: str, suffix: str, content: bytes, folder: Path | None = None, then: Sequence[Words] = ()
) -> list[Words]:
    """Never overwrites. Returns what to tell the user, which goes on to `then` only if the file is there."""
    stamped = stem if folder else dated(stem)
    folder = folder or documents_folder()
    names = (folder / f"{stamped}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(name for name in names if not name.exists())
        save_whole(path, content)
    except OSError as error:
        return [cannot_save(error.filename or folder)]
    return [msg("Saved as {file}", file=str(path)), *then]
