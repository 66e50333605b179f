"""A position as a table file gives it, and how a game describes the keys that it takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from tutor.engine.records import Phrase

#: Keys and list indexes from the top of a file, such as ("seat", 1, "hand").
KeyPath: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class Field:
    kind: Literal["word", "words", "number", "flag", "seat", "tables"]
    #: The ids that a word may be.
    choices: Sequence[str] = ()
    #: The keys of each table, for "tables".
    fields: Mapping[str, "Field"] = field(default_factory=dict)
    #: How `[expect]` compares a list: as it stands, in any order, or only its beginning.
    compared: Literal["exactly", "unordered", "top"] = "exactly"
    #: For "tables", the one key of each that `[expect]` lists.
    summary: str = ""
    #: Whether "" is accepted, for none.
    blank: bool = False
    #: Whether the position editor offers it.
    editable: bool = True


@dataclass(frozen=True)
class Position:
    """Only the keys that were given are in `values` and `seats`. Words are ids, and seats are `Seat`s."""

    names: tuple[str, ...]
    seats: Sequence[Mapping[str, Any]]
    values: Mapping[str, Any] = field(default_factory=dict)
    rulings: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0
    phase: str | None = None

    @property
    def is_new_game(self) -> bool:
        return not any(self.seats)

    @classmethod
    def new_game(cls, names: Sequence[str], seed: int, rulings: Mapping[str, str] | None = None) -> "Position":
        return cls(tuple(names), [{} for _ in names], seed=seed, rulings=rulings or {})


class Fault(NamedTuple):
    """One reason why the box cannot make a position."""

    path: KeyPath
    why: Phrase
