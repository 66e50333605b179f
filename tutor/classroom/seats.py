"""The ways of typing one name or seat number."""

import re

from tutor.files.typed_text import fold

#: In a folded name: 7, 07, 7號, 7., #7, 第7號, 座號7 and No. 7.
_SEAT = re.compile(r"(?:no\.?|#|第|座[號号]:?)?-?(\d{1,20})-?[號号]?[.。]*")


def spelling_of(name: str) -> str:
    """What a pupil is stored under."""
    folded = fold(name)
    return folded.lstrip("0") or folded if folded.isdecimal() else folded


def seat_digits(name: str) -> str | None:
    found = _SEAT.fullmatch(fold(name))
    return found[1] if found else None


def seat_of(name: str) -> int | None:
    digits = seat_digits(name)
    return int(digits) if digits else None
