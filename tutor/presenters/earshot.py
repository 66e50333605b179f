"""What a device may say aloud, where other people can hear it but cannot see it."""

from typing import NamedTuple

from tutor.i18n import Words
from tutor.presenters.session import Session
from tutor.presenters.surroundings import Permit


class Earshot(NamedTuple):
    #: All that may be said, in place of the page's own words. It must follow from nothing secret.
    only: Words | None = None
    #: Nothing is read until its loudspeaker is pressed.
    waits_to_be_asked: bool = False


OPEN, SILENT = Earshot(), Earshot(only="")


class Overheard:
    """A screen that is used among other people."""

    def earshot(self) -> Earshot:
        return OPEN

    def earshot_above(self) -> Earshot:
        """For a screen that is opened over it. Which rule someone looks up can give their card away."""
        return OPEN if self.earshot() == OPEN else SILENT


def earshot(session: Session) -> Earshot:
    stack = session.nav.stack
    limits = [
        each.earshot() if each is session.top else each.earshot_above() for each in stack if isinstance(each, Overheard)
    ]
    # A teacher's screens hold pupils' names, PINs and marks.
    is_teachers = any(each.route and each.route.needs is Permit.TEACH for each in stack)
    return Earshot(
        next((each.only for each in limits if each.only is not None), None),
        is_teachers or any(each.waits_to_be_asked for each in limits),
    )
