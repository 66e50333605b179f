"""What a lesson is made of. A renderer draws each part by the name of its class."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from tutor.i18n import Message, Words
from tutor.learning.content.lessons.example import Example
from tutor.learning.content.lessons.reference import Reference


class Prose(NamedTuple):
    #: Inline Markdown, in every language.
    text: Words
    #: The same on one line, as catalogues know it.
    source: str
    line: int
    #: From 1 to 6 for a heading.
    level: int = 0
    message: Message | None = None


class Items(NamedTuple):
    items: "Sequence[Sequence[Part]]"
    #: The first number, if they are numbered.
    start: int | None
    is_tight: bool


class Aside(NamedTuple):
    parts: "Sequence[Part]"


class Verbatim(NamedTuple):
    text: Words
    message: Message | None = None


class Table(NamedTuple):
    #: Inline Markdown. The first row holds the headings.
    rows: Sequence[Sequence[Words]]
    #: "left", "center" or "right", for each column.
    alignments: Sequence[str]
    whole: Prose


class Divider(NamedTuple):
    line: int


Part: TypeAlias = Prose | Items | Aside | Verbatim | Table | Divider | Example | Reference


def walk(parts: Iterable[Part]) -> Iterator[Part]:
    """Each part and all within it, in reading order."""
    for part in parts:
        yield part
        if isinstance(part, Items):
            yield from walk(inner for item in part.items for inner in item)
        elif isinstance(part, Aside):
            yield from walk(part.parts)
        elif isinstance(part, Table):
            yield part.whole
