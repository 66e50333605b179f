"""Eyes up, from any screen that lies over a running class."""

from functools import partial
from typing import Protocol, runtime_checkable

from tutor.classroom.period.asking import Asking
from tutor.classroom.roster import Roster
from tutor.i18n import msg
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.session import Session
from tutor.presenters.surroundings import RunningClass


@runtime_checkable
class _Class(Protocol):
    """The class's screens open the projector's, which therefore cannot import them."""

    roster: Roster
    server: RunningClass | None


def asking_of(session: Session) -> Asking | None:
    servers = (each.server for each in session.nav.stack if isinstance(each, _Class))
    return next((server.period.part(Asking) for server in servers if server), None)


def eyes_up_tool(asking: Asking) -> Tool:
    label = msg("Let them go on") if asking.eyes_up else msg("Eyes up")
    return Tool(Use.EYES_UP, label, partial(asking.set_eyes_up, not asking.eyes_up))
