"""What a page that is read is made of."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from tutor.i18n import Words
from tutor.presenters.pages.tiles import Action, Tone

if TYPE_CHECKING:
    from tutor.learning.content.lessons.lesson import Lesson
    from tutor.learning.content.rule_entry import Section
    from tutor.wording.aid import Aid


class Paragraph(NamedTuple):
    words: Words
    tone: Tone = Tone.PLAIN


class Listed(NamedTuple):
    heading: Words
    lines: Sequence[Words]


class Reasons(NamedTuple):
    #: Each thing that is so, and why.
    facts: Sequence[tuple[Words, Words]]


class Comparison(NamedTuple):
    """One message in two languages, for a translator."""

    titles: tuple[Words, Words]
    texts: tuple[str, str]
    #: Which of the two are to be styled as a lesson is.
    are_markdown: tuple[bool, bool]
    warnings: Sequence[Words]
    source: str
    notes: Sequence[str]


class Friend(NamedTuple):
    name: Words
    face: str
    note: Words
    is_here: bool


class Gathering(NamedTuple):
    """Who has come to play, in the order of their seats."""

    friends: Sequence[Friend]


class Invitation(NamedTuple):
    """How to join a class or a party."""

    advice: Words
    address: str
    code_label: Words
    code: str
    tally: Words
    #: What its QR code holds, if that is more than the address.
    scanned: str = ""
    gathering: Gathering | None = None
    #: The address may also be opened on this computer.
    is_link: bool = False


class Desk(NamedTuple):
    name: str
    #: One who is expected is on the class list, and has not joined this lesson.
    presence: Literal["connected", "playing", "away", "expected", "stuck"]
    has_finished: bool
    #: Which step of how many, and of what, if that is not what the class was sent to.
    step: tuple[int, int] | None
    title: Words


class Wall(NamedTuple):
    """A class as it is now."""

    desks: Sequence[Desk]
    notes: Sequence[Words]


class Player(NamedTuple):
    name: Words
    score: Words
    #: "covered" is someone who is here, but took so long that a bot plays for them.
    state: Literal["", "awaited", "away", "covered", "bot"]
    is_leading: bool


class TableCard(NamedTuple):
    title: Words
    #: Its round, or how it ended.
    stage: Words
    is_over: bool
    players: Sequence[Player]
    #: Puts it on the projector. The page's tiles lead there too, so a renderer need not offer it.
    show: Action


class Tables(NamedTuple):
    """A class's games as they are now, with nothing that a player may not know."""

    cards: Sequence[TableCard]
    notes: Sequence[Words]


Block: TypeAlias = (
    "Paragraph | Section | Listed | Reasons | Lesson | Comparison | Invitation | Gathering | Wall | Tables | Aid"
)
