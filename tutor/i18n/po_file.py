"""Reads a .po file with Babel, after leaving out each entry that Babel would choke on or silently misread."""

import gettext
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, unescape

MAX_BYTES = 8 * 1024 * 1024
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_LINE = re.compile(rf"(?:(msgctxt|msgid|msgid_plural|msgstr)(?:\[(\d{{1,2}})\])?\s+)?{_QUOTED}")
_SHAPE = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d+\] )+)")
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;\\]+)")
Cause = Literal["unreadable", "too-large", "encoding", "syntax", "plural-rule", "plural-forms"]


class Break(NamedTuple):
    line: int | None
    cause: Cause


def read_po_file(path: Path) -> tuple[Catalog, list[Break]]:
    """All that can be trusted in the file, and what is wrong with the rest."""
    try:
        if path.stat().st_size > MAX_BYTES:
            return Catalog(), [Break(None, "too-large")]
        lines = [line.strip() for line in path.read_text("utf-8-sig").split("\n")]
    except (OSError, UnicodeError) as error:
        return Catalog(), [Break(None, "encoding" if isinstance(error, UnicodeError) else "unreadable")]
    breaks, forms = [], 2
    for entry in _entries(lines):
        is_header = "".join(lines[at] for at in entry if lines[at][0] != "#").startswith('msgid ""msgstr')
        if is_header:
            forms = _plural_count("".join(lines[at].removeprefix('"').removesuffix('"') for at in entry))
        if problem := _entry_break(lines, entry, forms) or (
            Break(entry[0] + 1, "plural-rule") if is_header and not forms else None
        ):
            breaks.append(problem)
            lines[entry[0] : entry[-1] + 1] = [""] * (entry[-1] + 1 - entry[0])
    try:
        catalog = read_po(io.StringIO("\n".join(lines)), abort_invalid=True)
    except Exception:  # Babel raises all kinds, for a bad date or charset in the header.
        return Catalog(), [*breaks, Break(1, "syntax")]
    _restore_previous_sources(catalog)
    return catalog, breaks


def _entries(lines: list[str]) -> Iterator[list[int]]:
    entry: list[int] = []
    translated = False
    for at, line in enumerate(lines):
        if translated and line.startswith(("#", "msgctxt", "msgid ")):
            yield entry
            entry, translated = [], False
        entry += [at] * bool(line)
        translated = translated or line.startswith(("msgstr", "#~ msgstr"))
    if entry:
        yield entry


def _plural_count(header: str) -> int:
    """0 if the header's rule does not work."""
    if "Plural-Forms" not in header:
        return 2
    if not (rule := _PLURAL_RULE.search(header)):
        return 0
    try:
        choose = gettext.c2py(rule[2].strip())
        return int(rule[1]) * all(0 <= choose(count) < int(rule[1]) for count in range(200))
    except (ValueError, ZeroDivisionError):
        return 0


def _entry_break(lines: list[str], entry: list[int], forms: int) -> Break | None:
    shape, indexes = "", []
    for at in entry:
        if lines[at].startswith("#"):
            continue
        if not (found := _LINE.fullmatch(lines[at])) or not (shape or found[1]):
            return Break(at + 1, "syntax")
        shape += f"{found[1]}{f'[{found[2]}]' if found[2] else ''} " if found[1] else ""
        indexes += [int(found[2])] if found[2] else []
    if shape and not _SHAPE.fullmatch(shape):
        return Break(entry[-1] + 1, "syntax")
    return Break(entry[-1] + 1, "plural-forms") if indexes and indexes != list(range(forms)) else None


def _restore_previous_sources(catalog: Catalog) -> None:
    """Babel writes a fuzzy entry's previous source, but reads it back as a translator's comment."""
    for message in (*catalog, *catalog.obsolete.values()):
        previous = [comment[1:].strip() for comment in message.user_comments if comment.startswith("|")]
        message.user_comments = [comment for comment in message.user_comments if not comment.startswith("|")]
        parts = re.findall(rf"(msgid(?:_plural)?)((?:\s*{_QUOTED})+)", " ".join(previous))
        message.previous_id = ["".join(map(unescape, re.findall(_QUOTED, text))) for _, text in parts]
