"""Shows what went wrong with a file, in place of a traceback."""

from collections.abc import Callable
from typing import ParamSpec

from tutor.files.saving import trouble_with
from tutor.i18n import msg
from tutor.presenters.dialogs import tell
from tutor.presenters.session import Session

P = ParamSpec("P")
UNITS = msg("Units and homework")


def attempt(session: Session, action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> None:
    if trouble := trouble_with(action, *values, **named):
        tell(session, UNITS, trouble)
