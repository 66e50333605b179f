"""The period that the class is going through, as its unit now stands."""

from typing import NamedTuple

from tutor.classroom.period.plan import Place, Plan
from tutor.i18n import Words, msg
from tutor.learning.content.unit import Activity, Week
from tutor.presenters.teacher.classes.open_class import OpenClass

PLAN = msg("Lesson plan")


class Planned(NamedTuple):
    week: Week
    place: Place

    @property
    def parts(self) -> dict[int, Activity]:
        """Those that can be done, by their place in the week."""
        return {at: each for at, each in enumerate(self.week.activities) if not each.is_missing}

    @property
    def now(self) -> Activity | None:
        return self.parts.get(self.place.part)

    @property
    def before(self) -> int | None:
        return max((at for at in self.parts if at < self.place.part), default=None)

    @property
    def after(self) -> int | None:
        return min((at for at in self.parts if at > self.place.part), default=None)

    @property
    def onward(self) -> Words:
        if self.after is None:
            return msg("Finish the period")
        return msg("Next: {title}", title=self.parts[self.after].title)


def planned(live: OpenClass) -> Planned | None:
    place = live.server.period.part(Plan).place if live.server else None
    unit = live.session.library.unit(place.unit_id) if place else None
    return Planned(unit.weeks[place.week], place) if place and unit and place.week in range(len(unit.weeks)) else None
