"""Text as people type it."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

_SEPARATORS = re.compile(r"[\s,、_\-‐-―\u200b\ufeff]+")


def decoded(content: bytes) -> str | None:
    """Text as Windows in Taiwan saves it: UTF-8, Big5, or UTF-16 with its mark. None if it is none of them."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_wide else ("utf-8-sig", "cp950"):
        with suppress(UnicodeError):
            return content.decode(encoding)
    return None


def words_of(text: str) -> tuple[str, ...]:
    """The words of a name or a move, whatever their letter case, width or separators."""
    return tuple(filter(None, _SEPARATORS.split(unicodedata.normalize("NFKC", text).casefold())))


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal. An id is its own folded form."""
    return "-".join(words_of(text))


def nearest(typed: str, known: Iterable[str]) -> str | None:
    # Chinese names are short, so that one character in common says a good deal.
    cutoff = 0.5 if typed.isascii() else 0.3
    return next(iter(difflib.get_close_matches(fold(typed)[:60], list(known), n=1, cutoff=cutoff)), None)


def excerpt(value: object, longest: int = 60) -> str:
    """Enough of a value to recognise it by."""
    text = " ".join(str(value).split())
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def split_list(text: str) -> list[str]:
    """The items of a list that a translator wrote as one message."""
    return [*filter(None, map(str.strip, re.split(r"[,，、;；]", text)))]
