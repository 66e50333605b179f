"""Dates as people type them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

from tutor.files.numerals import in_digits

#: Taiwan counts its years from 1912.
_MINGUO = 1911
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_WEEKDAY = re.compile(r"\([^()]*\)|(?:星期|禮拜|[週周])[一二三四五六日天]|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
#: A date with no year may be this far past. One that is further back means next year's.
_LATELY = timedelta(days=60)


def read_date(typed: str, today: date | None = None) -> date | None:
    """Month before day, as in 2027/3/5, 116.3.5, 20270305, 3/5/2027; or 5 March 2027. Given `today`, just 3/5."""
    text = in_digits(_WEEKDAY.sub(" ", unicodedata.normalize("NFKC", typed[:60]).casefold())).strip()
    if packed := re.fullmatch(r"(\d{3,4})?(\d\d)(\d\d)", text):
        text = "/".join(filter(None, packed.groups()))
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|民[國国]|西元|[年月日號号]", " ", text)
    numbers, words = re.findall(r"\d+", text), re.findall(r"[^\W\d]+", text)
    if words:
        months = [str(at) for at, name in enumerate(_MONTHS, 1) if len(words[0]) > 2 and name.startswith(words[0])]
        if len(words) > 1 or not months:
            return None
        numbers = [*(each for each in numbers if len(each) > 2), *months, *(each for each in numbers if len(each) < 3)]
    if len(numbers) == 3 and len(numbers[2]) in (3, 4):
        numbers = [numbers[2], *numbers[:2]]
    if len(numbers) == 3 and len(numbers[0]) in (3, 4):
        years, earliest = [int(numbers[0]) + _MINGUO * (len(numbers[0]) == 3)], date(2000, 1, 1)
    elif len(numbers) == 2 and today:
        years, earliest = [today.year - 1, today.year, today.year + 1], today - _LATELY
    else:
        return None
    for year in years:
        with suppress(ValueError, OverflowError):
            if earliest <= (day := date(year, int(numbers[-2]), int(numbers[-1]))) and year < 2200:
                return day
    return None
