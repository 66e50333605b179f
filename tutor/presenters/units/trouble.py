"""Shows what went wrong with a file, in place of a traceback."""

from collections.abc import Callable
from typing import ParamSpec

from tutor.files.problems import InvalidFile
from tutor.files.saving import file_trouble
from tutor.i18n import Words, msg
from tutor.presenters.dialogs import tell
from tutor.presenters.session import Session

P = ParamSpec("P")
UNITS = msg("Units and homework")


def trouble_with(action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> Words | None:
    try:
        action(*values, **named)
    except InvalidFile as error:
        return error
    except OSError as error:
        return file_trouble(error)
    return None


def attempt(session: Session, action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> None:
    if trouble := trouble_with(action, *values, **named):
        tell(session, UNITS, trouble)
