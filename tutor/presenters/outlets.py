"""What a presenter may ask of the program around it. The command that starts a session hands these in."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tutor.i18n import Words

if TYPE_CHECKING:
    from tutor.classroom.roster import Roster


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


class Outlets(NamedTuple):
    """Whatever is left out is not offered."""

    #: Takes the class, its languages, the host to listen on and the pack. Raises CannotStart.
    start_class: Callable[["Roster", Sequence[str], str, Path], RunningClass] | None = None
    #: The renderer draws with characters, which some terminals get wrong.
    draws_symbols: bool = False
    can_quit: bool = False
    #: Shows the app in this computer's browser, and returns its address there. Raises CannotStart.
    open_in_browser: Callable[[], str] | None = None
