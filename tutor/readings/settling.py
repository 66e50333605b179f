"""Which uses of a character with several readings somebody has looked at.

A use is settled once the character has been seen, with that reading, after the same character and before the same one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tutor.readings import readings
from tutor.readings.lists import listed, outline, rows

SETTLED = Path(__file__).with_name("settled.txt")
_ANY = "*"
_HEAD = """\
# Written by `tabletop-tutor locale readings --settle`: a character, a reading, what it may follow, what it may precede.
# A * is typed by hand, where the character's other readings come only in set words. It stands for any neighbour.
"""
#: By character and reading.
Neighbours = defaultdict[tuple[str, str], tuple[set[str], set[str]]]


class Use(NamedTuple):
    character: str
    reading: str
    text: str
    at: int

    @property
    def excerpt(self) -> str:
        before, after = self.text[max(0, self.at - 5) : self.at], self.text[self.at + 1 : self.at + 6]
        return " ".join(f"{before}【{self.character}】{after}".split())


def unsettled(texts: Iterable[str]) -> list[Use]:
    """The first use with each new neighbour."""
    return sorted(_taken_in(texts, _read()))


def settle(texts: Iterable[str]) -> None:
    """Takes every reading in the texts as right, and forgets the neighbours that are no longer in them."""
    known = _nobody()
    for key, sides in _read().items():
        for side, kept in zip(sides, known[key], strict=True):
            kept |= side & {_ANY}
    list(_taken_in(texts, known))
    lines = [[*key, *("".join(sorted(side)) for side in sides)] for key, sides in sorted(known.items()) if all(sides)]
    SETTLED.write_text(_HEAD + "".join(" ".join(line) + "\n" for line in lines), "utf-8", newline="\n")


def _nobody() -> Neighbours:
    return defaultdict(lambda: (set(), set()))


def _read() -> Neighbours:
    known = _nobody()
    for character, reading, before, after in rows(SETTLED.read_text("utf-8")):
        known[character, reading] = set(before), set(after)
    return known


def _taken_in(texts: Iterable[str], known: Neighbours) -> Iterator[Use]:
    """Adds the texts' neighbours to those that are known, and yields each use that brought one."""
    lists = listed()
    for text in texts:
        shape = outline(text)
        for at, (character, reading) in enumerate(zip(text, readings(text), strict=True)):
            if reading and lists.has_several(character):
                sides = zip(known[character, reading], (shape[at], shape[at + 2]), strict=True)
                if new := [(side, neighbour) for side, neighbour in sides if not side & {neighbour, _ANY}]:
                    yield Use(character, reading, text, at)
                for side, neighbour in new:
                    side.add(neighbour)
