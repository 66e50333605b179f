"""Saves a file where the user will find it."""

import time
from itertools import count
from pathlib import Path

from tutor.i18n import Words, msg
from tutor.learning.store import documents_folder


def export(stem: str, suffix: str, content: bytes, folder: Path | None = None) -> Words:
    """Never overwrites. Returns what to tell the user."""
    stamped = stem if folder else f"{stem}-{time.strftime('%Y-%m-%d')}"
    folder = folder or documents_folder()
    names = (folder / f"{stamped}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(name for name in names if not name.exists())
        with path.open("xb") as file:
            file.write(content)
    except OSError:
        return msg("Nothing could be saved in {folder}. The disk may be full or read-only.", folder=str(folder))
    return msg("Saved as {file}", file=str(path))
