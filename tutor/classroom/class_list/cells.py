"""A workbook, a CSV file or pasted text, as rows of cells. An empty row is kept, so that rows keep their numbers."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from typing import TypeAlias

from tutor.files.problems import InvalidFile
from tutor.files.typed_text import decoded
from tutor.files.zipping import refusal, unzipped, zipped
from tutor.i18n import msg

Rows: TypeAlias = Sequence[Sequence[str]]
#: For the file, and for a workbook's XML once it is unpacked.
MOST_BYTES = 4 << 20
MOST_SHEETS, MOST_ROWS, MOST_COLUMNS = 60, 2000, 100
_UNREADABLE = msg("This file cannot be read as a class list. Save it as .xlsx with no password, or paste the list.")
TOO_MUCH = msg("This is far more than one class's list. Copy just the seat numbers and names, and paste them.")
#: In a line with no tab or comma. Only a number ends a cell there, since a name may have a space in it.
_GAP = re.compile(r"(?<=[\d號号])\s+|\s+(?=\d)|(?<=\d)[.、)]\s*(?!\d)|、|\s+(?=[男女]\b)")
_TITLE = re.compile(r"學年|年.{0,9}班|名[單冊條]|\b(class|grade)\b", re.I)


def sheets_in(content: bytes, name: str) -> dict[str, Rows]:
    """By title. What the file holds decides how it is read, whatever it is called. Raises InvalidFile."""
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content, name)
    text = decoded(content)
    if text is None or "\0" in text or text.lstrip().startswith("<"):
        raise refusal(name, _UNREADABLE)
    return {"": rows_in(text, name)}


def rows_in(text: str, name: str) -> Rows:
    text = unicodedata.normalize("NFKC", text)
    if len(lines := text.rstrip().splitlines()) > MOST_ROWS:
        raise refusal(name, TOO_MUCH)
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,|"}
    mark = max(counts, key=counts.__getitem__)
    # One comma in a title does not make a table.
    if 2 * counts[mark] < sum(bool(line.strip()) for line in lines) and not re.search(r'\t|^"', text, re.M):
        return [_tidy([line] if _TITLE.search(line) else _GAP.split(line.strip())) for line in lines]
    try:
        return list(map(_tidy, csv.reader(io.StringIO(text, newline=None), delimiter=mark, skipinitialspace=True)))
    except csv.Error:
        raise refusal(name, _UNREADABLE) from None


def _tidy(row: Sequence[object]) -> list[str]:
    texts = ("" if cell is None else unicodedata.normalize("NFKC", str(cell)) for cell in row[:MOST_COLUMNS])
    return ["".join(filter(_shows, " ".join(text.split()))) for text in texts]


def _shows(character: str) -> bool:
    """A rare character in a name may be a private one, which Python calls unprintable."""
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _workbook(content: bytes, name: str) -> dict[str, Rows]:
    from openpyxl import load_workbook

    try:
        # openpyxl puts no bound on what it unpacks, so it is given a zip of parts that have been measured.
        parts = {path: part for path, part in unzipped(content, name).items() if path.endswith((".xml", ".rels"))}
    except InvalidFile:
        raise refusal(name, _UNREADABLE) from None
    if sum(map(len, parts.values())) > MOST_BYTES:
        raise refusal(name, TOO_MUCH)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(zipped(parts, name)), read_only=True, data_only=True)) as book,
        ):
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {
                sheet.title: [
                    _tidy(row) if any(cell is not None for cell in row) else []
                    for row in sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
                ]
                for sheet in islice(shown, MOST_SHEETS)
            }
    except Exception:  # It raises whatever its parsers happen to.
        raise refusal(name, _UNREADABLE) from None
