"""The time that the tables have left."""

from functools import partial

from tutor.classroom.period.tables.tables import Tables
from tutor.i18n import Words, msg, plural
from tutor.presenters.dialogs import ask
from tutor.presenters.session import Session

TIME_LEFT = msg("Time left")
#: None at all is no limit.
MINUTES = (0, 5, 10, 15, 20, 25, 30, 40)


def so_long(minutes: int) -> Words:
    return plural("{count} minute", "{count} minutes", minutes) if minutes else msg("No limit")


def time_left(tables: Tables) -> Words:
    if (seconds := tables.seconds_left) is None:
        return ""
    return plural("{count} minute left", "{count} minutes left", max(1, -(-seconds // 60)))


def ask_time_left(session: Session, tables: Tables) -> None:
    answers = [(so_long(minutes), partial(tables.set_time_left, minutes * 60 or None)) for minutes in MINUTES]
    question = msg("When the time is up, each table finishes its round and names its leader.")
    ask(
        session,
        TIME_LEFT,
        question,
        [*answers[1:], (msg("Time is up now"), partial(tables.set_time_left, 0)), answers[0]],
    )
