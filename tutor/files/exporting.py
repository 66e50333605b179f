"""Saves a file where the user will find it."""

import time
from collections.abc import Sequence

from tutor.files.saving import cannot_save, save_whole, unused_name
from tutor.folders import documents_folder
from tutor.i18n import Words, msg


def dated(stem: str) -> str:
    return f"{stem}-{time.strftime('%Y-%m-%d')}"


def export(stem: str, suffix: str, content: bytes, then: Sequence[Words] = ()) -> list[Words]:
    """Never overwrites. Returns what to tell the user, which goes on to `then` only if the file is there."""
    folder = documents_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / unused_name(dated(stem), suffix, folder)
        save_whole(path, content)
    except OSError as error:
        return [cannot_save(error.filename or folder)]
    return [msg("Saved as {file}", file=str(path)), *then]
