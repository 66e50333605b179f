"""A unit: lessons, scenarios and drills, in weeks."""

from dataclasses import dataclass, field
from datetime import date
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


@dataclass(frozen=True)
class Week:
    title: Words
    due: date | None = None
    items: tuple[UnitItem, ...] = ()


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
