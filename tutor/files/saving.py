"""Writes a file whole or not at all."""

from pathlib import Path

from tutor.i18n import Words, msg


def save_whole(path: Path, content: bytes) -> None:
    """If the disk fills up, what was there before is still there. Raises OSError, which names the file."""
    # A link or a device, such as /dev/stdout, must be written through and never replaced.
    is_special = path.is_symlink() or (path.exists() and not path.is_file())
    draft = path if is_special else path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(content)
        if draft != path:
            draft.replace(path)
    except OSError as error:
        if draft != path and draft.exists():
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None


def cannot_save(path: Path | str) -> Words:
    return msg(
        "{file} cannot be written. Is it open in another program, its folder missing, or the disk full or read-only?",
        file=str(path),
    )
