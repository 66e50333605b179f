"""Tables as a CSV file that a spreadsheet shows as it was written."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from tutor.i18n import Translator, Words

_MONTHS = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
#: What could be taken for a number, a sum of money, a date, a time or a truth value: 1E5, NT$5, 1-2, 3月4日, 1 PM.
_VALUE = re.compile(rf"true|false|#.*|(?=.*\d)(?:[\W\det年月日時时分秒]|[ap]m?|nt|[上下]午|民國|{_MONTHS})+")
#: As a number it is still the same seat, and sorts better.
_SEAT = re.compile("0?[0-9]|[1-9][0-9]{1,2}")
#: Nothing longer is a value, and a formula's text may not be long.
_LONGEST_VALUE = 30


def as_csv(tables: Iterable[Sequence[Sequence[Words]]], say: Translator) -> bytes:
    """With a BOM, without which Excel garbles Chinese."""
    text = io.StringIO()
    for table in tables:
        rows = ([cell if isinstance(cell, int) else _as_text(say(cell)) for cell in row] for row in table)
        csv.writer(text).writerows([*rows, []])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, and convert one that looks like a value."""
    if cell.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{cell}"
    plain = unicodedata.normalize("NFKC", cell).strip().lower()
    if len(plain) <= _LONGEST_VALUE and _VALUE.fullmatch(plain) and not _SEAT.fullmatch(cell):
        return '="{}"'.format(cell.replace('"', '""'))
    return cell
