"""What every page has. It holds words with no language yet, and only what its viewer may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from tutor.i18n import Words
from tutor.i18n.voice import Voice
from tutor.presenters.pages.lists import InputField, ListPage, SearchPage, Stop
from tutor.presenters.pages.tiles import Action, Tile

if TYPE_CHECKING:
    from tutor.presenters.pages.grid import GridPage
    from tutor.presenters.pages.host import HostPage
    from tutor.presenters.pages.table import SlidePage, TablePage
    from tutor.presenters.pages.text import FormPage, ReadingPage, WritingPage


class Use(StrEnum):
    """What a tool is for. A renderer gives each its own key or place."""

    RULES = auto()
    LANGUAGE = auto()
    AID = auto()
    PRINT = auto()
    HINT = auto()
    WHY = auto()
    CLUES = auto()
    DETAIL = auto()
    CORRECT = auto()
    UNDO = auto()
    LOG = auto()
    PREVIOUS = auto()
    PAUSE = auto()
    NEXT = auto()
    REVEAL = auto()
    ASK = auto()
    EYES_UP = auto()
    EXPORT = auto()
    PACE = auto()
    HOST = auto()
    BACK = auto()
    QUIT = auto()


class Tool(NamedTuple):
    """A button that keeps its place whatever the page shows."""

    use: Use
    label: Words
    action: Action


class Specimen(NamedTuple):
    """A learner's page, to be looked at and not used."""

    page: "Page[Body]"
    voice: Voice
    #: The message's own text on it.
    marked: str


@dataclass(frozen=True)
class TranslatingPage:
    """Its blanks are sent after a change. A renderer takes their text from it only when the offer is new."""

    specimen: Specimen
    language: str
    #: Which message this is, and how a learner comes upon it.
    place: Words
    sources: Sequence[str]
    chinese: str
    #: Each as it must be typed, with what it holds on this page.
    placeholders: Mapping[str, str]
    notes: Sequence[Words]
    #: One for each plural form.
    blanks: Sequence[InputField]
    #: What is wrong, or else how it stands.
    problems: Sequence[Words]
    status: Words
    #: Ways to settle a problem.
    choices: Sequence[Tile]
    onward: Tile
    others_title: Words
    others: Sequence[Stop]
    #: That of their labels.
    others_language: str
    #: For `Presenter.return_to`. Before its colon it names the message, and after it the words that are there.
    bookmark: str


Body: TypeAlias = (
    "ListPage | SearchPage | ReadingPage | FormPage | WritingPage | TablePage | SlidePage | HostPage | GridPage"
    " | TranslatingPage"
)


B = TypeVar("B", bound=Body, covariant=True)


class Guide(NamedTuple):
    """The teacher's line for this part of a lesson plan."""

    line: Words
    #: Leads to the next part, from a page that has no such button of its own.
    onward: Tile | None


class Download(NamedTuple):
    name: str
    content: bytes
    #: For the renderer to call once the file has really left it, which a browser may not allow.
    on_taken: Action = tuple


class Timer(NamedTuple):
    seconds: float
    action: Action
    #: The next page has the same words, so a voice that is saying them is not waited for.
    is_mid_line: bool = False


@dataclass(frozen=True)
class Page(Generic[B]):
    #: An action from an older revision is ignored.
    revision: int
    #: Where this page is, outermost first.
    trail: Sequence[Words]
    corner: Words
    #: How far along it is: so many of so many.
    meter: tuple[int, int] | None
    tools: Mapping[Use, Tool]
    body: B
    #: It changes when what is on offer is new, so that a renderer's focus should start afresh.
    offer: int
    timer: Timer | None
    is_unsaved: bool
    #: Other people are waiting on a screen beneath, and this leads back to it.
    summons: Tile | None
    guide: Guide | None = None
