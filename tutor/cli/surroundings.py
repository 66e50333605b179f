"""The surroundings of a session on this computer. What it may ask for is loaded only when it does."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tutor.i18n import Words, msg
from tutor.presenters.surroundings import CannotStart, Permit, RunningClass, RunningParty, Surroundings

if TYPE_CHECKING:
    from tutor.classroom.period.keeping import Kept
    from tutor.classroom.roster import Roster
    from tutor.learning.rooms.party.party import Party
    from tutor.presenters.session import Session

T = TypeVar("T")


def start_class(roster: "Roster", languages: Sequence[str], host: str, pack: Path, kept: "Kept | None") -> RunningClass:
    from tutor.web.serving.background import BackgroundClass
    from tutor.web.serving.class_server import ClassServer

    wanted = kept.port if kept else 0
    return _on_a_free_port(lambda port: BackgroundClass(ClassServer(roster, languages, host, port, pack, kept)), wanted)


def start_party(party: "Party", languages: Sequence[str], host: str) -> RunningParty:
    from tutor.web.serving.background import BackgroundParty
    from tutor.web.serving.party_server import PartyServer

    return _on_a_free_port(lambda port: BackgroundParty(PartyServer([party], languages, host, port)), party.port)


def _on_a_free_port(start: Callable[[int], T], wanted: int) -> T:
    """What goes on wants the port that its devices are still trying."""
    from tutor.web.serving.open_server import USUAL_PORT

    try:
        return start(wanted or USUAL_PORT)
    except CannotStart:
        return start(0)


IN_A_BROWSER = Surroundings(
    permits=tuple(Permit),
    teacher=None,
    start_class=start_class,
    start_party=start_party,
    guest=None,
    open_in_browser=None,
    stakes_in_browser=tuple,
    can_quit=False,
    draws_symbols=False,
    has_downloads=True,
    has_documents=True,
    site_browser=None,
)


def in_a_terminal(open_in_browser: Callable[[], str]) -> Surroundings:
    return replace(
        IN_A_BROWSER, open_in_browser=open_in_browser, can_quit=True, draws_symbols=True, has_downloads=False
    )


@contextmanager
def with_a_browser(new_session: Callable[[Surroundings], "Session"]) -> Iterator[Surroundings]:
    """A terminal's surroundings, which can also open the app in a browser. That server stops on the way out."""
    sessions: list[Session] = []

    def stakes() -> list[Words]:
        unsaved = [msg("Your latest changes are not saved, and would be lost.") for each in sessions if each.is_unsaved]
        return [*unsaved, *(stake for each in sessions for stake in each.stakes)]

    with ExitStack() as running:

        @cache
        def address() -> str:
            from tutor.web.serving.background import Background
            from tutor.web.serving.own_server import OwnServer

            def stop() -> None:
                background.stop()
                if lost := background.server.unsaved:
                    print(session.voice.label(lost), file=sys.stderr)

            background = Background(OwnServer(session := new_session(IN_A_BROWSER)))
            running.callback(stop)
            sessions.append(session)
            return background.server.url

        def open_in_browser() -> str:
            from tutor.web.serving.browser import open_browser

            open_browser(address())
            return address()

        yield replace(in_a_terminal(open_in_browser), stakes_in_browser=stakes)
