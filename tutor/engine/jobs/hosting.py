"""Hosting a game that is played with real cards.

A game's host is a script that yields prompts and is sent the answers. Each prompt has a key that says what it asks, so
a game is wholly described by its answers, and any one of them can be changed.
"""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from tutor.engine.jobs.changes import Changes
from tutor.engine.moves import Seat
from tutor.engine.position import Position
from tutor.engine.records import Fact, Phrase, Record, phrase

T = TypeVar("T")


class Choice(NamedTuple):
    value: str
    label: Fact
    picture: str = ""
    #: Why it cannot be so.
    refusal: Phrase | Record | None = None
    #: It leads on, as against saying something about the table.
    is_button: bool = False
    #: It gives up what the page is about, and so is never the one to suggest.
    is_way_out: bool = False
    #: Each pick of it counts one more, so a quick second one is meant.
    repeats: bool = False


def button(value: str, key: str, /, **facts: Fact) -> Choice:
    return Choice(value, phrase(key, **facts), is_button=True)


NEXT, NO_MORE = button("next", "host-next"), button("no-more", "host-no-more")


#: The key of a phrase whose facts are whole sentences, said one after another.
IN_A_ROW = "in-a-row"


def in_a_row(sentences: Iterable[Phrase | None]) -> Phrase:
    return Phrase(IN_A_ROW, {str(at): sentence for at, sentence in enumerate(sentences) if sentence})


class Point(NamedTuple):
    """One thing to do or to know. A record is told with its reason."""

    said: Phrase | Record
    picture: str = ""
    #: For beginners, and on request: a sentence, or the id of a rule.
    more: Phrase | str = ""


class Cue(NamedTuple):
    """A line to say aloud, and the pause after it."""

    line: Phrase
    seconds: int
    pictures: Sequence[str] = ()
    #: A sound hides who is moving.
    is_covered: bool = False


class Standing(NamedTuple):
    seat: Seat
    figure: int
    most: int
    words: Phrase
    role: str = ""
    has_turn: bool = False
    is_out: bool = False
    is_winner: bool = False
    #: Whether the figure can never pass `most`.
    is_capped: bool = False
    #: Those that lie face up in front of the player.
    cards: Sequence[str] = ()


class Prompt(NamedTuple):
    key: str
    title: Phrase | Record
    points: Sequence[Point] = ()
    #: A prompt with none is the end of the game.
    choices: Sequence[Choice] = (NEXT,)
    pictures: Sequence[str] = ()
    #: They are played through, and then the first choice is taken.
    cues: Sequence[Cue] = ()
    #: The cues start without being asked.
    is_automatic: bool = False
    phase: str = ""
    #: Which round it is, from 1. Setting up is 0.
    round: int = 0
    standings: Sequence[Standing] = ()
    #: Whether the answer is a fact about the table, which may later need correcting.
    is_entry: bool = False
    is_dark: bool = False
    #: The name of a drawing of what to do with the real pieces.
    drawing: str = ""


Script: TypeAlias = Generator[Prompt, str, T]
#: Leads a new game with the real cards, from setting up to its winner.
Hosting: TypeAlias = Callable[[Position, Changes], Script[None]]


def seat_choices(seats: Sequence[Seat], roles: Mapping[Seat, str] | None = None) -> list[Choice]:
    return [Choice(str(seat), seat, (roles or {}).get(seat, "")) for seat in seats]


def several(ask: Callable[[list[str]], Prompt], most: int) -> Script[list[str]]:
    """One pick at a time, until NO_MORE. `ask` is given the picks so far."""
    picked: list[str] = []
    while len(picked) < most:
        prompt = ask(picked)
        if (value := (yield prompt._replace(key=f"{prompt.key}/{len(picked)}"))) == NO_MORE.value:
            break
        picked.append(value)
    return picked


def unless(way_out: Choice, script: Script[T]) -> Script[T | None]:
    """Gives each of its pages one more choice, which ends it with no result."""
    try:
        prompt = next(script)
        while (answer := (yield prompt._replace(choices=[*prompt.choices, way_out]))) != way_out.value:
            prompt = script.send(answer)
    except StopIteration as end:
        result: T = end.value
        return result
    return None
