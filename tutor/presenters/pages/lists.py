"""Pages that are lists: menus, paths, maps and the lookup."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from tutor.i18n import Words
from tutor.presenters.pages.tiles import Action, Tile

if TYPE_CHECKING:
    from tutor.files.given import Given
    from tutor.learning.content.rule_entry import Section


class Mark(StrEnum):
    DONE = auto()
    NEXT = auto()
    OPEN = auto()
    MASTERED = auto()
    STALE = auto()
    LEARNING = auto()
    WEAK = auto()
    MET = auto()
    NEW = auto()
    MISSING = auto()
    COLLECTED = auto()
    SHINY = auto()


class FilesWanted(NamedTuple):
    suffix: str
    #: For each file.
    most_bytes: int
    #: Gets at least one.
    take: Callable[[Sequence["Given"]], object]
    several: bool = False


class Remark(NamedTuple):
    label: Words


class Item(NamedTuple):
    """It opens or does something."""

    label: Words
    action: Action
    note: Words = ""
    short: Words = ""
    #: A word or two at the far side.
    status: Words = ""
    picture: str = ""
    #: It leads those around it.
    is_main: bool = False
    is_pointed: bool = False
    #: Something is wrong with it, which its note tells.
    is_flagged: bool = False
    #: Its note is the reply to its being picked.
    has_reply: bool = False
    #: On the home screen, it takes no line of its own where lines are few.
    is_beside: bool = False


class Option(NamedTuple):
    """An item that is ticked or not."""

    item: Item
    is_chosen: bool


class Stop(NamedTuple):
    """An item that shows how far the learner has come with it."""

    item: Item
    mark: Mark
    #: How many of how many are done.
    meter: tuple[int, int] | None = None


class Swing(NamedTuple):
    """An item that shows a figure out of 100, before and after."""

    item: Item
    before: int
    after: int


class FileChoice(NamedTuple):
    """A renderer with a file picker of its own opens that, in place of the item's action."""

    item: Item
    wants: FilesWanted


class Setting(NamedTuple):
    label: Words
    value: Words
    #: Takes how many steps, either way.
    turn: Callable[[int], object]


Row: TypeAlias = Remark | Item | Option | Stop | Swing | FileChoice | Setting


def item_of(row: Row) -> Item | None:
    """What picking the row does."""
    match row:
        case Remark():
            return None
        case Item():
            return row
        case Setting():
            return Item(row.label, partial(row.turn, 1))
        case _:
            return row.item


class Shelf(NamedTuple):
    """What has been won in a game."""

    counts: Sequence[Words]
    open_album: Action
    pictures: Sequence[str]
    has_trophy: bool


class Group(NamedTuple):
    rows: Sequence[Row]
    title: Words = ""
    about: Words = ""
    pictures: Sequence[str] = ()
    #: How many of how many are done.
    meter: tuple[int, int] | None = None
    #: Whether it starts open, if it can be folded. Folding is then the renderer's business.
    starts_open: bool | None = None
    shelf: Shelf | None = None

    @property
    def items(self) -> list[Item]:
        return list(filter(None, map(item_of, self.rows)))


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
    style: Literal["menu", "home", "path", "map", "looks", "cover", "portraits", "album", "eyes-up", "waiting"] = "menu"
    field: InputField | None = None
    #: The way to change learner. Its status is who is learning now.
    who: Item | None = None
    #: Help with reading, by name, which home offers to a newcomer.
    switches: Mapping[str, Option] | None = None


class Found(NamedTuple):
    """A line of the lookup: a question, a rule, a lesson, a tool, or a heading over some."""

    label: Words
    level: Literal["game", "group", "question", "rule", "lesson", "tool"]
    action: Action | None = None
    picture: str = ""
    preview: Callable[[], Sequence["Section"]] = tuple


@dataclass(frozen=True)
class SearchPage:
    """Its field is sent after every change."""

    field: InputField
    found: Sequence[Found]
    warning: Words = ""
    #: The answer to the nearest question, which comes before all that was found.
    answer: Words = ""
    #: The exact question that it answers.
    question: Words = ""
    #: What the answer rests on, as in `Verdict.basis`, and a few words to stand over the question.
    basis: str = ""
    label: Words = ""
    #: A button to watch it played, and an answer for each name in it that can be changed.
    tiles: Sequence[Tile] = ()
    #: The question was picked and not typed, so no keyboard is wanted.
    is_tapped: bool = False
