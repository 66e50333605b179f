"""Where a session runs: what its user may do there, and what a presenter may ask of the program around it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from tutor.i18n import Words

if TYPE_CHECKING:
    from tutor.classroom.roster import Roster
    from tutor.learning.content.course import Material
    from tutor.learning.content.unit import Unit


class CannotStart(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why


class RunningClass(Protocol):
    @property
    def url(self) -> str:
        """The address that pupils are shown."""

    @property
    def addresses(self) -> Sequence[str]:
        """One for each network that this computer is on, the likeliest first. The class answers at all of them."""

    def switch_to(self, address: str) -> None: ...

    @property
    def code(self) -> str: ...

    @property
    def connected(self) -> Collection[str]:
        """The ids of the pupils who are there now."""

    @property
    def unsaved(self) -> Words | None:
        """Whose work the disk has refused. It is tried again until the class stops, and is then lost."""

    def stop(self) -> None: ...


class Teacher(Protocol):
    """As one pupil's session follows them."""

    def units(self) -> "list[Unit]": ...

    def sent_to_all(self) -> "Material | None":
        """Where the class has been sent since this was last asked."""

    def sent_alone(self) -> "list[Material]":
        """The scenarios that this pupil has been sent since this was last asked."""


class Permit(Enum):
    LOOK_UP = auto()
    #: Courses, practice and the box.
    LEARN = auto()
    #: Files, and the other learners of this device.
    OWN_DEVICE = auto()
    #: The screens of teachers and translators.
    TEACH = auto()


@dataclass(frozen=True, kw_only=True)
class Surroundings:
    """No field has a default, so that each place where the app runs must answer for a new one."""

    permits: Collection[Permit]
    teacher: Teacher | None
    #: Takes the class, its languages, the host to listen on and the pack. Raises CannotStart.
    start_class: Callable[["Roster", Sequence[str], str, Path], RunningClass] | None
    #: Shows the app in this computer's browser, and returns its address there. Raises CannotStart.
    open_in_browser: Callable[[], str] | None
    #: What would be lost in that browser if this program ended.
    stakes_in_browser: Callable[[], Sequence[Words]]
    can_quit: bool
    #: The renderer draws with characters, which some terminals get wrong.
    draws_symbols: bool
    #: The renderer hands files to its user. Otherwise they are saved in the documents folder.
    has_downloads: bool
    #: The user can reach the documents folder.
    has_documents: bool


ON_THE_SITE = Surroundings(
    permits=(Permit.LOOK_UP, Permit.LEARN, Permit.OWN_DEVICE),
    teacher=None,
    start_class=None,
    open_in_browser=None,
    stakes_in_browser=tuple,
    can_quit=False,
    draws_symbols=False,
    has_downloads=True,
    has_documents=False,
)


def in_a_class(teacher: Teacher | None) -> Surroundings:
    return replace(ON_THE_SITE, permits=(Permit.LOOK_UP, Permit.LEARN), teacher=teacher)
