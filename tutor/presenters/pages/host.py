"""The page that lies in the middle of a real table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.i18n import Words, msg
from tutor.presenters.pages.scene import Phase
from tutor.presenters.pages.tiles import Tile

#: Seconds that a person is given to say a line of the night, where the device cannot.
SAYING = 3


class Note(NamedTuple):
    text: Words
    detail: Words = ""
    picture: str = ""


class Call(NamedTuple):
    """A line to be said aloud, and the pause that goes with it."""

    line: Words
    seconds: int
    pictures: Sequence[str]
    #: A sound hides who is moving.
    is_covered: bool


class Countdown(NamedTuple):
    """A clock that the whole table shares. A renderer counts it down, so the page stays as it is."""

    #: By `time.monotonic`.
    ends: float
    seconds: float


class Total(NamedTuple):
    """A player's score or life."""

    name: Words
    figure: int
    most: int
    words: Words
    #: Their character, where everyone knows it.
    picture: str
    has_turn: bool
    is_out: bool
    is_winner: bool
    #: A picture for each card that lies in front of them.
    cards: Sequence[str]


@dataclass(frozen=True)
class HostPage:
    title: Note
    notes: Sequence[Note]
    tiles: Sequence[Tile]
    pictures: Sequence[Tile]
    phases: Sequence[Phase]
    totals: Sequence[Total]
    #: The renderer plays these through when asked, and then picks the first tile.
    calls: Sequence[Call]
    warning: Words
    #: The calls start unasked.
    is_automatic: bool
    #: Eyes are shut, so a pause begins once its line has been said. Otherwise the calls keep to the clock.
    is_dark: bool
    is_over: bool
    #: SVG of what to do with the real pieces. It is all our own shapes, and adds nothing to the notes.
    drawing: str = ""
    #: The calls keep to this clock, and so may be part of the way through.
    countdown: Countdown | None = None

    STOP = msg("Stop")
    CUE_CARD = msg("One of you says these lines, one at each signal. Learn them before you start.")

    @property
    def start_label(self) -> Words:
        return msg("Start the night") if self.is_dark else msg("Start")
