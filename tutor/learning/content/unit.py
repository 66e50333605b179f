"""A unit: lessons, scenarios and drills, in weeks. A week is also the plan of a period in class."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Literal

from tutor.i18n import Listing, Message, Words, msg
from tutor.learning.content.course import Material

SUFFIX = ".unit.toml"
#: A pack's unit has this before its id, so that a copy is never taken for one of ours.
OWN = "pack/"


@dataclass(frozen=True)
class UnitItem:
    #: Empty if the item is missing.
    game: str
    kind: Literal["lesson", "scenario", "drills"]
    #: For a lesson or scenario: the id that progress is stored under or, if it is missing, the name that was typed.
    id: str = ""
    rules: tuple[str, ...] = ()
    material: Material | None = field(default=None, compare=False)

    @classmethod
    def of(cls, material: Material) -> "UnitItem":
        return cls(material.game, material.kind, material.id, material=material)

    @property
    def is_missing(self) -> bool:
        """Its file has gone or is broken. It keeps its place, but pupils are not asked to do it."""
        return self.kind != "drills" and self.material is None

    @property
    def title(self) -> Words:
        from tutor.wording.rulebook import rulebook

        if self.kind == "drills":
            return msg("Drills: {rules}", rules=Listing([rulebook(self.game)[rule].title for rule in self.rules]))
        return self.material.title if self.material else self.id


class Way(StrEnum):
    """What a class does in one part of a period."""

    TABLETS = "tablets"
    PROJECTOR = "projector"
    QUESTION = "question"
    JOIN = "join"
    TALK = "talk"
    TABLES = "tables"
    EXIT_CHECK = "exit-check"

    @property
    def label(self) -> Words:
        return {
            Way.TABLETS: msg("On the tablets"),
            Way.PROJECTOR: msg("On the projector"),
            Way.QUESTION: msg("Ask the class"),
            Way.JOIN: msg("Everyone joins"),
            Way.TALK: msg("Talk together"),
            Way.TABLES: msg("Play at tables"),
            Way.EXIT_CHECK: msg("Exit check"),
        }[self]


#: The ways in which each kind of item can be used.
WAYS_OF = {
    "scenario": (Way.TABLETS, Way.PROJECTOR, Way.QUESTION),
    "lesson": (Way.TABLETS, Way.PROJECTOR),
    "drills": (Way.TABLETS, Way.QUESTION),
}
#: These take no item, and the second pair takes a game.
PLAIN_WAYS, GAME_WAYS = (Way.JOIN, Way.TALK), (Way.TABLES, Way.EXIT_CHECK)


@dataclass(frozen=True)
class Activity:
    """One part of a period."""

    way: Way
    item: UnitItem | None = None
    game: str = ""
    minutes: int = 0
    #: The teacher's line, which the class sees too.
    say: Words = ""

    @property
    def title(self) -> Words:
        return self.item.title if self.item else self.way.label

    @property
    def material(self) -> Material | None:
        return self.item.material if self.item else None

    @property
    def is_missing(self) -> bool:
        return self.item is not None and self.item.is_missing


@dataclass(frozen=True)
class Week:
    title: Words
    due: date | None = None
    activities: tuple[Activity, ...] = ()

    @property
    def items(self) -> tuple[UnitItem, ...]:
        """What a pupil can do alone, which includes what a class would see on the projector."""
        return tuple(each.item for each in self.activities if each.item)

    @property
    def length(self) -> Words:
        minutes = sum(each.minutes for each in self.activities)
        return msg("{minutes} min", minutes=minutes) if minutes else ""


@dataclass(frozen=True)
class Unit:
    id: str
    title: Words
    weeks: tuple[Week, ...] = ()
    path: Path = Path()
    #: Its text, for translators.
    messages: tuple[Message, ...] = ()

    @property
    def items(self) -> list[UnitItem]:
        """Those that can be done, in order."""
        return [item for week in self.weeks for item in week.items if not item.is_missing]

    @property
    def is_shipped(self) -> bool:
        return not self.id.startswith(OWN)


def is_unit_file(name: str) -> bool:
    return name.casefold().endswith(SUFFIX)
