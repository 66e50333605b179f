"""Dates put into words. Babel could, but its data is larger than the whole static site."""

from datetime import date
from typing import NamedTuple

from tutor.i18n import Translator, msg, msg_in

_WEEKDAYS = (
    msg_in("weekday", "Mon"), msg_in("weekday", "Tue"), msg_in("weekday", "Wed"), msg_in("weekday", "Thu"),
    msg_in("weekday", "Fri"), msg_in("weekday", "Sat"), msg_in("weekday", "Sun"),
)  # fmt: skip
_MONTHS = (
    msg_in("month", "Jan"), msg_in("month", "Feb"), msg_in("month", "Mar"), msg_in("month", "Apr"),
    msg_in("month", "May"), msg_in("month", "Jun"), msg_in("month", "Jul"), msg_in("month", "Aug"),
    msg_in("month", "Sep"), msg_in("month", "Oct"), msg_in("month", "Nov"), msg_in("month", "Dec"),
)  # fmt: skip
_THIS_YEAR, _OTHER_YEAR = msg("{weekday}, {month} {day}"), msg("{weekday}, {month} {day}, {year}")


class Day(NamedTuple):
    """With its weekday, and its year unless that is this one."""

    day: date

    def put(self, say: Translator) -> str:
        day = self.day
        form = _THIS_YEAR if day.year == date.today().year else _OTHER_YEAR
        names = {"weekday": _WEEKDAYS[day.weekday()], "month": _MONTHS[day.month - 1]}
        return say(form.filled({**names, "day": str(day.day), "year": str(day.year)}))
