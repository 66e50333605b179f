"""Where a session runs: what its user may do there, and what a presenter may ask of the program around it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tutor.i18n import Words

if TYPE_CHECKING:
    from tutor.classroom.period.keeping import Kept
    from tutor.classroom.period.period import Period
    from tutor.classroom.roster import Pupil, Roster
    from tutor.learning.content.unit import Unit
    from tutor.learning.rooms.party.party import Party


class CannotStart(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why


class Running(Protocol):
    """A server that other devices can join."""

    @property
    def url(self) -> str:
        """The address that people are shown."""

    @property
    def addresses(self) -> Sequence[str]:
        """One for each network that this computer is on, the likeliest first. It answers at all of them."""

    def switch_to(self, address: str) -> None: ...

    def stop(self) -> None: ...


class RunningParty(Running, Protocol):
    """It keeps the party's time, whatever the host is looking at."""

    @property
    def link(self) -> str:
        """For a QR code: the join form, with the code filled in."""

    @property
    def table_link(self) -> str:
        """Makes a browser the table's own screen."""


class Guest(NamedTuple):
    party: "Party"
    member: str


class RunningClass(Running, Protocol):
    @property
    def code(self) -> str: ...

    @property
    def period(self) -> "Period": ...

    @property
    def connected(self) -> Collection[str]:
        """The ids of the pupils who are there now."""

    @property
    def unsaved(self) -> Words | None:
        """Whose work the disk has refused. It is tried again until the class stops, and is then lost."""

    def end(self) -> None:
        """Until it is stopped, it then only says that the class is over. One that is just stopped can go on later."""


class Teacher(Protocol):
    """As one pupil's session follows them."""

    pupil: "Pupil"
    period: "Period"

    def units(self) -> "list[Unit]": ...

    def lead(self) -> None:
        """Takes the session to where this pupil should be now."""


class Permit(Enum):
    LOOK_UP = auto()
    #: Courses, practice and the box.
    LEARN = auto()
    #: A game with friends, each on their own device.
    PLAY_TOGETHER = auto()
    #: Files, and the other learners of this device.
    OWN_DEVICE = auto()
    #: The screens of teachers and translators.
    TEACH = auto()


class SiteBrowser(NamedTuple):
    """What the browser that holds the site has agreed to."""

    #: It will not clear the progress unless the user does.
    keeps_storage: bool = False
    works_offline: bool = False
    #: It is a home-screen app that does not share the browser's storage.
    is_installed: bool = False


@dataclass(frozen=True, kw_only=True)
class Surroundings:
    """No field has a default, so that each place where the app runs must answer for a new one."""

    permits: Collection[Permit]
    teacher: Teacher | None
    #: Takes the class, its languages, the host to listen on, the pack and any lesson to go on with. Raises CannotStart.
    start_class: Callable[["Roster", Sequence[str], str, Path, "Kept | None"], RunningClass] | None
    #: Takes the party, the languages for a browser that asks for none of ours, and the host. Raises CannotStart.
    start_party: Callable[["Party", Sequence[str], str], RunningParty] | None
    #: Whose session this is, on a device that has joined a party.
    guest: Guest | None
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
    #: None unless progress is stored in a browser.
    site_browser: SiteBrowser | None


ON_THE_SITE = Surroundings(
    permits=(Permit.LOOK_UP, Permit.LEARN, Permit.OWN_DEVICE),
    teacher=None,
    start_class=None,
    start_party=None,
    guest=None,
    open_in_browser=None,
    stakes_in_browser=tuple,
    can_quit=False,
    draws_symbols=False,
    has_downloads=True,
    has_documents=False,
    site_browser=SiteBrowser(),
)


def in_a_class(teacher: Teacher | None) -> Surroundings:
    return replace(ON_THE_SITE, permits=(Permit.LOOK_UP, Permit.LEARN), teacher=teacher, site_browser=None)


def at_a_party(guest: Guest) -> Surroundings:
    return replace(ON_THE_SITE, permits=(Permit.LOOK_UP, Permit.PLAY_TOGETHER), guest=guest, site_browser=None)
