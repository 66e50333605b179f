"""Writes a file whole or not at all."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import ParamSpec

from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg

P = ParamSpec("P")


class NotSaved(OSError):
    """Tells a failure to write from a failure to read."""


def save_whole(path: Path, content: bytes) -> None:
    """If the disk fills up, what was there before is still there. Raises OSError, which names the file."""
    # A link or a device, such as /dev/stdout, must be written through and never replaced.
    is_special = path.is_symlink() or (path.exists() and not path.is_file())
    draft = path if is_special else path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(content)
        if draft != path:
            draft.replace(path)
    except BrokenPipeError:
        raise
    except OSError as error:
        if draft != path and draft.exists():
            draft.unlink()
        raise NotSaved(error.errno, error.strerror, str(path)) from None


def unused_name(stem: str, suffix: str, *folders: Path) -> str:
    """With a number after the stem, if one of the folders has that name in any letter case."""
    taken = {path.name.casefold() for folder in folders for path in folder.glob("*")}
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def file_trouble(error: OSError) -> Words:
    """For work that both reads and writes."""
    if isinstance(error, NotSaved) or not error.filename:
        return cannot_save(error.filename or "")
    if isinstance(error, FileNotFoundError):
        what = msg("There is no such file. Check its name and folder.")
        return msg("{title}: {text}", title=str(error.filename), text=what)
    return msg(
        "{file} cannot be opened. Check that you may use it, and that the disk is not full or read-only.",
        file=str(error.filename),
    )


def trouble_with(action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> Words | None:
    """Does it, and returns what went wrong with a file, if anything did."""
    try:
        action(*values, **named)
    except InvalidFile as error:
        return error
    except OSError as error:
        return file_trouble(error)
    return None


def cannot_save(path: Path | str) -> Words:
    return msg(
        "{file} cannot be written. Is it open in another program, its folder missing, or the disk full or read-only?",
        file=str(path),
    )
