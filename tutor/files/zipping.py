"""Zips to and from bytes. Nothing here touches the disk."""

import io
import re
import stat
import unicodedata
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import decoded, excerpt
from tutor.i18n import Words, msg

MOST_BYTES, MOST_ENTRIES = 50 << 20, 2000
TOO_BIG = msg("A zip may hold {size} MB at most, packed or unpacked.", size=MOST_BYTES >> 20)
TOO_MANY = msg("A zip may hold {most} files and folders at most.", most=MOST_ENTRIES)
_LOCKED, _UTF8 = 0x1, 0x800
_CLUTTER = re.compile(r"\..*|~\$.*|__macosx|thumbs\.db|desktop\.ini", re.I | re.S)
#: What Windows takes for a drive or a device, or cannot name.
_UNFIT = re.compile(r"\.\.|.*[\x00-\x1f:].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.I | re.S)


def is_clutter(name: str) -> bool:
    """Hidden files and folders, and what editors and systems leave behind."""
    return bool(_CLUTTER.fullmatch(name))


def refusal(name: str, why: Words) -> InvalidFile:
    return InvalidFile(name, [Problem(why)])


def zipped(files: Mapping[str, bytes], name: str) -> bytes:
    """Raises InvalidFile rather than make a zip that `unzipped` would refuse."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    unzipped(buffer.getvalue(), name)
    return buffer.getvalue()


def unzipped(data: bytes, name: str) -> dict[str, bytes]:
    """Each file under a relative path that is safe to write. Raises InvalidFile, which calls the zip by `name`."""
    if len(data) > MOST_BYTES:
        raise refusal(name, TOO_BIG)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            # Reading stops at the size that an entry declares, so these sizes can be trusted.
            return {path: _read(archive, entry) for path, entry in _files(archive.infolist(), name).items()}
    except (BadZipFile, zlib.error, EOFError, ValueError, OSError, OverflowError, NotImplementedError):
        raise refusal(name, msg("This is not a zip, or it is damaged. Try downloading it again.")) from None


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _files(entries: Sequence[ZipInfo], name: str) -> dict[str, ZipInfo]:
    if len(entries) > MOST_ENTRIES:
        raise refusal(name, TOO_MANY)
    if sum(entry.file_size for entry in entries) > MOST_BYTES:
        raise refusal(name, TOO_BIG)
    files: list[tuple[PurePosixPath, ZipInfo]] = []
    for entry in entries:
        typed = unicodedata.normalize("NFC", _name_of(entry)).replace("\\", "/")
        path = PurePosixPath(typed)
        if ".." not in path.parts and (typed.endswith("/") or any(map(is_clutter, path.parts))):
            continue
        is_link = stat.S_ISLNK(entry.external_attr >> 16)
        if is_link or path.is_absolute() or not path.parts or any(map(_UNFIT.fullmatch, path.parts)):
            what = msg('"{typed}" in this zip is not a name for a file inside a pack.', typed=excerpt(typed))
            raise refusal(name, what)
        # The other methods cannot be unpacked a bounded piece at a time.
        if entry.flag_bits & _LOCKED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refusal(name, msg("This zip has a password or unusual compression. Make an ordinary zip."))
        files.append((path, entry))
    taken = {str(folder).casefold() for path, _ in files for folder in path.parents[:20]}
    for path, _ in files:
        if str(path).casefold() in taken:
            raise refusal(name, msg('This zip holds "{typed}" twice.', typed=excerpt(path)))
        taken.add(str(path).casefold())
    return {str(path): entry for path, entry in files}


def _name_of(entry: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows in Taiwan writes Big5. Python reads both as code page 437."""
    if not entry.flag_bits & _UTF8:
        with suppress(UnicodeError):
            return decoded(entry.orig_filename.encode("cp437")) or entry.filename
    return entry.filename
