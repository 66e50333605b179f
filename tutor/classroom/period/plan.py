"""How far the teacher has come in a period of a unit."""

import time
from typing import Any, NamedTuple

from tutor.classroom.period.period import Part

#: The place before the first part.
OUTLINE = -1


class Place(NamedTuple):
    unit_id: str
    week: int
    part: int
    #: By the calendar, since the minutes go by while the app is down too.
    began: float


class Plan(Part):
    NAME = "plan"
    place: Place | None = None

    def go_to(self, unit_id: str, week: int, part: int = OUTLINE) -> None:
        self.place = Place(unit_id, week, part, time.time())
        self.changed(())

    def finish(self) -> None:
        self.place = None
        self.changed(())

    def as_data(self) -> Any:
        return self.place

    def restore(self, data: Any) -> None:
        if data:
            unit_id, week, part, began = data
            self.place = Place(str(unit_id), int(week), int(part), float(began))
