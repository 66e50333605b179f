"""What the app and `serve` both tell a teacher whose lesson was cut short."""

from tutor.classroom.period.keeping import Kept
from tutor.classroom.roster import Roster
from tutor.i18n import Words, msg

LAPSED = msg("This computer slept for over an hour, so the lesson has stopped.")


def cut_short(roster: Roster, kept: Kept) -> Words:
    return msg("The lesson of {name} was cut short at {time}.", name=roster.name, time=kept.when)


def goes_on(kept: Kept, port: int) -> Words:
    if port == kept.port:
        return msg("The lesson goes on. The tablets come back by themselves.")
    return msg("The lesson goes on at a new address. Pupils open it, and are back where they were.")
