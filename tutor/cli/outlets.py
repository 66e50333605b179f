"""The things that a session may ask for but may not import. Each is loaded only when it is asked for."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.presenters.outlets import CannotStart, Outlets, RunningClass

if TYPE_CHECKING:
    from tutor.classroom.roster import Roster


def start_class(roster: "Roster", languages: Sequence[str], host: str, pack: Path) -> RunningClass:
    from tutor.classroom.background import BackgroundClass
    from tutor.classroom.server import USUAL_PORT, ClassServer

    problem = None
    for port in (USUAL_PORT, 0):
        running = BackgroundClass(ClassServer(roster, languages, host, port, pack))
        if (problem := running.start()) is None:
            return running
    raise CannotStart(problem or "")


IN_A_TERMINAL = Outlets(start_class, draws_symbols=True, can_quit=True)
