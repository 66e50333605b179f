"""The cards and buttons that a page offers."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from tutor.i18n import Words

#: A renderer never calls one itself. It hands it to `Session.act`.
Action: TypeAlias = Callable[[], object]


class Deed(partial[object]):
    """An action that equals any other that does the same, so that a renderer can tell that a tile has not changed."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deed) and (self.func, self.args) == (other.func, other.args)

    def __hash__(self) -> int:
        return hash(self.func)


class Tone(StrEnum):
    """What a colour is to mean. Each renderer has its own for each."""

    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()
    WARM = auto()
    COOL = auto()


class Tile(NamedTuple):
    label: Words
    action: Action | None = None
    #: A card is a thing in the game, an answer is one of several equals, and a button does anything else.
    kind: Literal["card", "answer", "button"] = "button"
    short: Words = ""
    detail: Words = ""
    #: What there is to read about it without picking it.
    info: Words = ""
    #: Why it cannot be picked.
    refusal: Words = ""
    tone: Tone = Tone.PLAIN
    #: A game's id and a term, as in "zombie-town/cop". There need not be a picture of it.
    picture: str = ""
    #: How many alike it stands for.
    copies: int = 1
    rule: str = ""
    #: Opens the reason for its refusal, or else its rule.
    why: Action | None = None
    #: The seat or card on the table that it is, or that picking it would pick.
    piece: str = ""
    #: Picking it makes a move, with nothing more asked.
    is_final: bool = False
    #: A hint names it, or it is what was last changed.
    is_pointed: bool = False
    #: The host's words are about it.
    is_noted: bool = False
    #: A quick second pick of it counts, and is not taken for half of a double tap.
    repeats: bool = False

    @property
    def is_pickable(self) -> bool:
        return self.action is not None and not self.refusal
