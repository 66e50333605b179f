"""Numbers as people write them in names and dates."""

import re
import unicodedata
from functools import lru_cache

_DIGITS = "〇一二三四五六七八九"
_CHINESE = re.compile("[一二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]")
_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def in_digits(text: str) -> str:
    """With full-width digits, and Chinese numbers below a hundred, as plain digits."""

    def number(found: re.Match[str]) -> str:
        tens, ten, ones = found[0].rpartition("十")
        return str(10 * _DIGITS.index(tens or "一") * bool(ten) + _DIGITS.index(ones or "〇"))

    return _CHINESE.sub(number, unicodedata.normalize("NFKC", text))


@lru_cache(maxsize=2000)
def natural_order(name: str) -> tuple[tuple[int, str], ...]:
    """A sort key that puts week 2 before week 10, and 第二週 before 第三週, however the words are separated."""
    # Digits are parted from what follows, or 1一起玩 would be read as eleven.
    parts = re.findall(r"\d+|[a-z]+|[^\W\d_a-z]+", in_digits(re.sub(r"\d+", r" \g<0> ", name)).casefold())
    parts = [str(_ENGLISH.index(part) + 1) if part in _ENGLISH else part for part in parts]
    return tuple((0, part.zfill(20)) if part.isdecimal() else (1, part) for part in parts)
