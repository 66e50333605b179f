"""The two lists of readings: pypinyin's, and ours over it. The head of `taiwan.txt` says how they are written."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

GENERAL, TAIWAN = (Path(__file__).with_name(name) for name in ("general.txt", "taiwan.txt"))
#: Words, each with a reading for each of its characters.
Corrections = tuple[tuple[str, tuple[str, ...]], ...]
_NOT_CHINESE = re.compile("[^〇\u3400-\u9fff]")


def outline(text: str) -> str:
    """With _ at each end, and in place of all that is not a Chinese character."""
    return f"_{_NOT_CHINESE.sub('_', text)}_"


def rows(text: str) -> Iterator[list[str]]:
    return (row for line in text.splitlines() if (row := line.partition("#")[0].split()))


class Lists:
    def __init__(self, text: str) -> None:
        """A later line outranks an earlier one."""
        self.usual: dict[str, str] = {}
        self._rows: dict[str, list[tuple[str, list[str]]]] = {}
        self._words: dict[str, list[tuple[str, int, str]]] = {}
        for characters, reading, *words in rows(text):
            if words:
                self._rows.setdefault(characters, []).insert(0, (reading, words))
            else:
                self.usual |= dict.fromkeys(characters, reading)

    def has_several(self, character: str) -> bool:
        return character in self._rows

    def in_word(self, shape: str, at: int) -> str | None:
        """The reading that the longest listed word gives to this place in an outline."""
        character = shape[at]
        if character not in self._rows:
            return None
        if character not in self._words:
            places = [(*place, reading) for reading, words in self._rows[character] for place in _in(words, character)]
            self._words[character] = sorted(places, key=lambda place: -len(place[0]))
        for word, offset, reading in self._words[character]:
            if offset <= at and shape.startswith(word, at - offset):
                return reading
        return None


def _in(words: list[str], character: str) -> Iterator[tuple[str, int]]:
    for word in words:
        if "[" in word:
            yield word.replace("[", "").replace("]", ""), word.index("[")
        else:
            yield from ((word, at) for at, each in enumerate(word) if each == character)


def both_lists() -> str:
    return "".join(path.read_text("utf-8") for path in (GENERAL, TAIWAN))


#: Asked when a reading is first wanted. The site, which has neither file, puts its download here.
source: Callable[[], str] = both_lists


@cache
def listed() -> Lists:
    return Lists(source())


def corrected(text: str, corrections: Corrections) -> dict[int, str]:
    """The readings that a teacher's words give to places in the text. A longer word outranks a shorter."""
    return {
        at: reading
        for word, readings in sorted(corrections, key=lambda correction: len(correction[0]))
        if len(word) > 1
        for match in re.finditer(re.escape(word), text)
        for at, reading in enumerate(readings, match.start())
    }
