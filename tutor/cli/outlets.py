"""The things that a session may ask for but may not import. Each is loaded only when it is asked for."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.presenters.outlets import CannotStart, Outlets, RunningClass

if TYPE_CHECKING:
    from tutor.classroom.roster import Roster
    from tutor.presenters.session import Session


def start_class(roster: "Roster", languages: Sequence[str], host: str, pack: Path) -> RunningClass:
    from tutor.web.serving.background import BackgroundClass
    from tutor.web.serving.class_server import USUAL_PORT, ClassServer

    try:
        return BackgroundClass(ClassServer(roster, languages, host, USUAL_PORT, pack))
    except CannotStart:
        return BackgroundClass(ClassServer(roster, languages, host, 0, pack))


IN_A_TERMINAL = Outlets(start_class, draws_symbols=True, can_quit=True)
IN_A_BROWSER = Outlets(start_class)


@contextmanager
def with_a_browser(new_session: Callable[[Outlets], "Session"]) -> Iterator[Outlets]:
    """A terminal's outlets, which can also open the app in a browser. That server stops on the way out."""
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
            return background.server.url

        def open_in_browser() -> str:
            from tutor.web.serving.browser import open_browser

            open_browser(address())
            return address()

        yield IN_A_TERMINAL._replace(open_in_browser=open_in_browser)
