"""A page of pupils against rules, or against the items of a unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.i18n import Words
from tutor.presenters.pages.tiles import Action, Tile, Tone


class Sign(NamedTuple):
    """Each has a symbol of its own, so that colour is never the only signal."""

    symbol: str
    tone: Tone
    meaning: Words


class Cell(NamedTuple):
    sign: Sign
    mistakes: int
    #: The whole of it in words: who, what, and how it stands.
    summary: Words
    action: Action | None


class Column(NamedTuple):
    label: Words
    #: A few characters that sum it up, and the same in words.
    tally: str
    summary: Words
    picture: str
    action: Action | None


class Row(NamedTuple):
    name: str
    cells: Sequence[Cell]


@dataclass(frozen=True)
class GridPage:
    """It has at least one column and one row."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    legend: Sequence[Sign]
    advice: Words
    tiles: Sequence[Tile]
