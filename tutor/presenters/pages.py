"""The kinds of page. A page holds words with no language yet, and only what its viewer may know."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from tutor.i18n import Words
from tutor.i18n.voice import Voice
from tutor.presenters.grid_page import GridPage
from tutor.presenters.host_page import HostPage
from tutor.presenters.scene import Scene
from tutor.presenters.tiles import Action, Tile

if TYPE_CHECKING:
    from tutor.files.given import Given
    from tutor.learning.content.rule_entry import Section
    from tutor.presenters.blocks import Block


class Use(StrEnum):
    """What a tool is for. A renderer gives each its own key or place."""

    RULES = auto()
    LANGUAGE = auto()
    HINT = auto()
    WHY = auto()
    CLUES = auto()
    DETAIL = auto()
    CORRECT = auto()
    UNDO = auto()
    LOG = auto()
    PREVIOUS = auto()
    NEXT = auto()
    REVEAL = auto()
    EXPORT = auto()
    PACE = auto()
    BACK = auto()
    QUIT = auto()


class Tool(NamedTuple):
    """A button that keeps its place whatever the page shows."""

    use: Use
    label: Words
    action: Action


class Mark(StrEnum):
    DONE = auto()
    NEXT = auto()
    OPEN = auto()
    CHOSEN = auto()
    UNCHOSEN = auto()
    MASTERED = auto()
    STALE = auto()
    LEARNING = auto()
    WEAK = auto()
    MET = auto()
    NEW = auto()


class FilesWanted(NamedTuple):
    suffix: str
    #: For each file.
    most_bytes: int
    #: Gets at least one.
    take: Callable[[Sequence["Given"]], object]
    several: bool = False


class Item(NamedTuple):
    label: Words
    #: An item without one is a remark.
    action: Action | None = None
    note: Words = ""
    short: Words = ""
    #: A word or two at the far side.
    status: Words = ""
    mark: Mark | None = None
    picture: str = ""
    #: It leads those around it.
    is_main: bool = False
    is_pointed: bool = False
    #: Something is wrong with it, which its note tells.
    is_flagged: bool = False
    #: For a setting: its value, and how to turn it so many steps.
    value: Words = ""
    turn: Callable[[int], object] | None = None
    #: How many of how many are done.
    meter: tuple[int, int] | None = None
    #: A figure out of 100, before and after.
    swing: tuple[int, int] | None = None
    #: A renderer with a file picker of its own opens that, in place of the action.
    wants: FilesWanted | None = None


class Group(NamedTuple):
    items: Sequence[Item]
    title: Words = ""
    about: Words = ""
    pictures: Sequence[str] = ()
    #: How many of how many are done.
    meter: tuple[int, int] | None = None


class InputField(NamedTuple):
    label: Words
    longest: int
    #: Takes what was typed.
    send: Callable[[str], object]
    text: str = ""


@dataclass(frozen=True)
class ListPage:
    groups: Sequence[Group]
    advice: Words = ""
    warning: Words = ""
    #: A cover starts with nothing picked, so that a press too many does nothing.
    style: Literal["menu", "home", "path", "map", "looks", "cover"] = "menu"
    field: InputField | None = None
    #: The way to change learner. Its status is who is learning now.
    who: Item | None = None


class Found(NamedTuple):
    """A line of the lookup: a rule, a lesson, or a heading over some."""

    label: Words
    level: Literal["game", "group", "rule", "lesson"]
    action: Action | None = None
    picture: str = ""
    preview: Callable[[], Sequence["Section"]] = tuple


@dataclass(frozen=True)
class SearchPage:
    """Its field is sent after every change."""

    field: InputField
    found: Sequence[Found]
    warning: Words = ""
    #: The engine's own answer to the question, which comes before all that was found.
    answer: Words = ""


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
    problem: Words = ""
    #: What the fields start with.
    texts: Mapping[str, str] = dataclasses.field(default_factory=dict)
    advice: Words = ""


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


class LogLine(NamedTuple):
    text: Words
    because: Words
    is_quiet: bool
    why: Action


class Log(Protocol):
    """A line is put into words only when it is asked for, since a game has hundreds."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> LogLine: ...


#: An aside only fills a silence, and may be left out where room is short.
Mood: TypeAlias = Literal["", "right", "wrong", "hint", "aside", "triumph"]


@dataclass(frozen=True)
class TablePage:
    scene: Scene
    host: Words
    mood: Mood
    #: What has just happened, or what is to be picked.
    prompt: Words
    tiles: Sequence[Tile]
    log: Log | None
    open_rule: Callable[[str], object]
    #: Play is paused at one thing that happened.
    is_beat: bool = False
    #: Why that happened.
    reason: Words = ""
    #: A move has been begun, with this card if with any.
    is_begun: bool = False
    lifted: str = ""
    #: The answers are whole sentences.
    has_long_answers: bool = False


@dataclass(frozen=True)
class SlidePage:
    scene: Scene
    headline: Words
    detail: Words
    #: The class is to think before going on.
    is_pause: bool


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
    others: Sequence[Item]
    #: That of their labels.
    others_language: str


Body: TypeAlias = (
    ListPage | SearchPage | ReadingPage | FormPage | WritingPage | TablePage | SlidePage | HostPage | GridPage
    | TranslatingPage
)  # fmt: skip
B = TypeVar("B", bound=Body, covariant=True)


class Timer(NamedTuple):
    seconds: float
    action: Action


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
