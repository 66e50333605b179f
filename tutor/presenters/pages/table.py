"""Pages that show a game's table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeAlias

from tutor.i18n import Words, plural
from tutor.presenters.pages.cue import Cue
from tutor.presenters.pages.host import Call, Countdown
from tutor.presenters.pages.scene import Scene
from tutor.presenters.pages.tiles import Action, Tile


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
    #: None where the rules may not be opened.
    open_rule: Callable[[str], object] | None
    #: Play is paused at one thing that happened.
    is_beat: bool = False
    #: Why that happened, where play is being studied. Otherwise it waits behind "why?".
    reason: Words = ""
    #: "Why?" has more to say about the host's words.
    has_reason: bool = False
    #: A move has been begun, with this card if with any.
    is_begun: bool = False
    lifted: str = ""
    #: The answers are whole sentences.
    has_long_answers: bool = False
    #: Among devices: what the whole table is doing, and how long is left for it.
    banner: Words = ""
    countdown: Countdown | None = None
    #: It is the table's own screen, to be read from across a room.
    is_far: bool = False
    #: What that screen says aloud, once, as soon as it is shown.
    call: Call | None = None
    #: The latest things to act out, oldest first. None on a page that is one person's look at their secrets.
    cues: Sequence[Cue] | None = None


class Count(NamedTuple):
    words: Words
    done: int
    out_of: int


class Bar(NamedTuple):
    """An answer, and how many gave it."""

    label: Words
    pupils: int
    #: None until the answer is out.
    is_right: bool | None

    @property
    def how_many(self) -> Words:
        """A bare number could be taken for the answer, which is often one too."""
        return plural("{count} vote", "{count} votes", self.pupils)


@dataclass(frozen=True)
class SlidePage:
    scene: Scene
    headline: Words
    detail: Words
    #: The class is to think before going on.
    is_pause: bool
    #: How much of the class has answered on its tablets.
    answered: Count | None = None
    #: A chart of their answers, which takes the table's place.
    tally: Sequence[Bar] = ()
    #: As on a table's page, for slides that play by themselves.
    cues: Sequence[Cue] | None = None
