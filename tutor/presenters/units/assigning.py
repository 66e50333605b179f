"""Which classes have a unit."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tutor.classroom.roster import Roster
from tutor.files.numerals import natural_order
from tutor.files.problems import InvalidFile
from tutor.files.saving import trouble_with
from tutor.i18n import Listing, Words, msg
from tutor.learning.content.unit import Unit
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Option
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.units.trouble import attempt

ASSIGN = msg("Assign to a class")


def assignments() -> list[tuple[Roster, str]]:
    """Each class that can be read, with its unit's id. By name, since assigning changes which was last used."""
    found = []
    for roster in sorted(Roster.all(), key=lambda roster: natural_order(roster.name)):
        with suppress(InvalidFile):
            found.append((roster, roster.unit_id))
    return found


def assigned_note(unit: Unit, classes: Sequence[tuple[Roster, str]]) -> Words:
    names = [roster.name for roster, unit_id in classes if unit_id == unit.id]
    return msg("Assigned to {classes}.", classes=Listing(names)) if names else ""


class AssignPresenter(Presenter):
    def __init__(self, session: Session, unit: Unit) -> None:
        super().__init__(session)
        self._unit = unit

    def trail(self) -> Sequence[Words]:
        return [self._unit.title, ASSIGN]

    def body(self) -> ListPage:
        form = FormPresenter(self.session, ASSIGN, {"name": msg("The class's name")}, self._new_class)
        others = [Item(msg("A new class"), partial(self.session.nav.show, form)), Item(msg("Done"), self.back)]
        advice = msg("A class has one unit at a time, at the top of each pupil's home page.")
        return ListPage([Group([self._class(*each) for each in assignments()]), Group(others)], advice)

    def _class(self, roster: Roster, unit_id: str) -> Option:
        is_assigned, other = unit_id == self._unit.id, self.session.library.unit(unit_id)
        note: Words = msg("It has {title} now.", title=other.title) if other else ""
        return Option(
            Item(
                roster.name,
                partial(attempt, self.session, roster.assign_unit, "" if is_assigned else self._unit.id),
                msg("Assigned. Choose it again to take the unit back.") if is_assigned else note,
            ),
            is_assigned,
        )

    def _new_class(self, typed: dict[str, str]) -> Words | None:
        if not typed["name"]:
            return msg("Type a name.")
        if not (trouble := trouble_with(lambda: Roster.named(typed["name"]).assign_unit(self._unit.id))):
            self.session.nav.pop()
        return trouble


@opens(routes.Assign)
def open_assigning(session: Session, unit_id: str) -> AssignPresenter | None:
    return AssignPresenter(session, unit) if (unit := session.library.unit(unit_id)) else None
