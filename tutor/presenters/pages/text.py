"""Pages to read, to fill in and to write on."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tutor.i18n import Words
from tutor.presenters.pages.tiles import Tile

if TYPE_CHECKING:
    from tutor.presenters.pages.blocks import Block


@dataclass(frozen=True)
class ReadingPage:
    blocks: Sequence["Block"]
    tiles: Sequence[Tile]
    #: Follows a link in the text, such as "rule:bite".
    follow: Callable[[str], object] | None = None
    picture: str = ""


@dataclass(frozen=True)
class FormPage:
    labels: Mapping[str, Words]
    longest: int
    button: Words
    #: Each takes what has been typed, under the labels' keys.
    send: Callable[[Mapping[str, str]], object]
    abandon: Callable[[Mapping[str, str]], object]
    note: Callable[[Mapping[str, str]], object]
    problem: Words = ""
    #: What the fields start with.
    texts: Mapping[str, str] = dataclasses.field(default_factory=dict)
    advice: Words = ""
    #: Its one field takes rows, with tabs in them, as they are pasted from a spreadsheet.
    takes_rows: bool = False


class Picker(NamedTuple):
    label: Words
    #: Takes the whole "text", and the part of it "before" the cursor.
    open: Callable[[Mapping[str, str]], object]


@dataclass(frozen=True)
class WritingPage:
    """Its text is sent after every change. A renderer takes the text and cursor from it only when the offer is new."""

    advice: Words
    text: str
    cursor: int
    longest: int
    send: Callable[[str], object]
    pickers: Sequence[Picker]
    preview: Sequence["Block"]
    problem: Words
