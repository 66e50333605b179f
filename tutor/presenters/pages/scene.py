"""A table as one viewer sees it. A game's board describes it once, and each renderer draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.i18n import Words
from tutor.presenters.pages.tiles import Tile, Tone


class SeatNote(NamedTuple):
    """A few words beside a seat."""

    words: Words
    tone: Tone = Tone.PLAIN
    #: Signs that stand on either side of the words, in every language.
    before: str = ""
    after: str = ""
    #: The card or place that it is about.
    card: Tile | None = None
    is_strong: bool = False
    #: It may be left out, or given in one language, where room is short.
    is_minor: bool = False
    #: The same as a whole sentence, where the words alone are terse.
    meaning: Words = ""
    #: The same as so many of one picture.
    pile: tuple[str, int] | None = None


class SeatedPlayer(NamedTuple):
    piece: str
    name: Words
    is_you: bool
    has_turn: bool
    is_winner: bool
    role: Tile | None
    life: int
    full_life: int
    #: What lies in front of them, and what to say if nothing does.
    cards: Sequence[Tile]
    without_cards: Words
    notes: Sequence[SeatNote]


class Ring(NamedTuple):
    """Players round a table, clockwise from the viewer, each with cards in front of them."""

    players: Sequence[SeatedPlayer]
    #: What lies face up away from the seats, and whether the viewer will need it.
    middle: Sequence[Words]
    middle_matters: bool


class Member(NamedTuple):
    """A player, or a card that belongs to nobody."""

    piece: str
    name: Words
    #: None if the viewer does not know it.
    role: Tile | None
    is_revealed: bool
    votes: int
    #: None for a card that belongs to nobody.
    score: int | None = None
    is_you: bool = False
    is_winner: bool = False
    notes: Sequence[SeatNote] = ()


class Area(NamedTuple):
    title: Words
    members: Sequence[Member]
    tone: Tone = Tone.QUIET
    sign: str = ""
    picture: str = ""
    tally: Words = ""
    #: What is going on there, if anything.
    activity: Words = ""


class Areas(NamedTuple):
    """Players who move between places."""

    places: Sequence[Area]
    #: Those whose place the viewer does not know.
    elsewhere: Area
    #: The score that wins, unless the viewer is being asked for it.
    target: int | None
    roster: Words
    roles: Sequence[Tile]
    #: The picture for a role that the viewer does not know.
    card_back: str
    talk: Sequence[Words]
    known: Sequence[Words]


class Phase(NamedTuple):
    name: Words
    short: Words
    is_now: bool


class Scene(NamedTuple):
    phases: Sequence[Phase]
    #: A few figures to stand beside the phases.
    tally: Sequence[Words]
    layout: Ring | Areas
    #: What the viewer holds.
    hand: Sequence[Tile]
    is_dark: bool
