"""What each kind of part puts on the tablets and on the projector."""

from tutor.classroom.period.asking import Asking
from tutor.classroom.period.period import Period
from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.roster import Roster
from tutor.learning.content.unit import Activity, Way
from tutor.learning.content.unit_order import class_question
from tutor.presenters import routes

#: The bell rings so many minutes before a part ends, since each table still finishes its round.
LAST_ROUND = 3


def open_on_tablets(period: Period, activity: Activity) -> None:
    """Raises InvalidFile or OSError. A question reaches them from its screen on the projector."""
    roster, item, tables = period.roster, activity.item, period.part(Tables)
    match activity.way:
        case Way.TABLETS if item:
            _send(roster, item.game, item.kind, item.id or " ".join(item.rules))
        case Way.EXIT_CHECK:
            _send(roster, activity.game, "exit-check", "")
        case Way.TABLES if tables.game_id != activity.game:
            tables.make(activity.game)
            if tables.game_id and activity.minutes:
                tables.set_time_left(60 * max(activity.minutes - LAST_ROUND, activity.minutes / 2))
    period.part(Asking).end()
    period.part(Asking).set_eyes_up(activity.way in (Way.PROJECTOR, Way.TALK, Way.QUESTION))


def _send(roster: Roster, game: str, kind: str, name: str) -> None:
    """A class that comes back to what it was last sent to goes on with it, and sits no second exit check."""
    if (*roster.assignment[1:], "")[:3] != (game, kind, name):
        roster.send_everyone_to(game, kind, name)


def own_screen(period: Period, activity: Activity) -> routes.Route | None:
    """None for a part that the plan's page shows."""
    item = activity.item
    if activity.way is Way.TABLES:
        return routes.Tables() if period.part(Tables).game_id else None
    if activity.way is Way.QUESTION and period.part(Asking).asked:
        return routes.Ask()
    if item and activity.way is Way.QUESTION:
        if item.material is None:
            return routes.Ask(item.game, "", item.rules[0])
        return routes.Ask(item.game, item.id, step.id) if (step := class_question(item.material)) else None
    if item and activity.way is Way.PROJECTOR and item.kind == "scenario":
        return routes.Projector(item.game, item.id)
    return None
