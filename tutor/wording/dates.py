"""Dates put into words."""

from datetime import date, datetime, time
from typing import NamedTuple

from tutor.i18n import Translator


class Day(NamedTuple):
    """With its weekday, and its year unless that is this one."""

    day: date

    def put(self, say: Translator) -> str:
        from babel import UnknownLocaleError
        from babel.dates import format_skeleton

        try:
            skeleton = "MMMEd" if self.day.year == date.today().year else "yMMMEd"
            return format_skeleton(skeleton, datetime.combine(self.day, time()), locale=say.language)
        except (ValueError, KeyError, UnknownLocaleError):
            return self.day.isoformat()
