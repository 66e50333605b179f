"""Files that a user hands to the app: picked in a browser, or found on this computer."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutor.files.problems import InvalidFile, Problem
from tutor.folders import download_folders
from tutor.i18n import Words, msg

UNREADABLE = msg("The file cannot be read. Check its name, and that you may open it.")
NO_SUCH_FILE = msg("There is no such file. Check its name and folder.")


class Given(NamedTuple):
    name: str
    #: Raises InvalidFile.
    read: Callable[[], bytes]


def too_big(most: int) -> Words:
    return msg("The file is larger than {size} MB. Is it the right file?", size=most >> 20)


def on_disk(path: Path, most: int) -> Given:
    return Given(path.name, partial(read_bounded, path, most, path.name))


def read_bounded(path: Path, most: int, name: str) -> bytes:
    """Raises InvalidFile, which calls the file by `name`."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError:
        raise InvalidFile(name, [Problem(UNREADABLE)]) from None
    if len(content) > most:
        raise InvalidFile(name, [Problem(too_big(most))])
    return content


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Here and below, `suffix` may be several with commas between. Excel marks a file as open with a ~$ twin."""
    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
        paths = (path for path in shown if path.suffix.lower() in suffix.split(","))
        return sorted(filter(os.path.isfile, paths))
    return []


def files_at_hand(suffix: str) -> list[Path]:
    """Those in the folders where a file that someone has sent is likely to be. The newest first."""
    found: dict[Path, float] = {}
    for folder in download_folders():
        with suppress(OSError):
            found |= {path: path.stat().st_mtime for path in files_in(folder, suffix)}
    return sorted(found, key=lambda path: -found[path])


def typed_path(typed: str, suffix: str) -> Path | None:
    """A file or folder as it is pasted or dragged in: in quotes, as a file: address, with escaped spaces, or bare."""
    text = typed.strip().removeprefix("& ").strip("\"'“”「」\u202a\u202c ")
    if text.lower().startswith("file:"):
        from urllib.request import url2pathname

        text = url2pathname(text[len("file:") :].removeprefix("//"))
    paths = [Path(each) for each in (text, text.replace("\\ ", " "), *(text + end for end in suffix.split(",")))]
    with suppress(RuntimeError, ValueError):
        paths = [path.expanduser() for path in paths]
    places = [folder / path for folder in (Path(), *download_folders()) for path in paths]
    return next(filter(os.path.isfile, places), None) or next(filter(os.path.isdir, places), None)
