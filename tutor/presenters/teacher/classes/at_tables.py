"""A running class's tables, as its other screens meet them."""

from tutor.classroom.period.tables.tables import Tables
from tutor.i18n import msg
from tutor.presenters.dialogs import confirm
from tutor.presenters.pages.tiles import Action
from tutor.presenters.teacher.classes.open_class import OpenClass

MAKE_TABLES, TABLES, END_TABLES = msg("Make tables"), msg("Tables"), msg("End the tables")


def tables_of(live: OpenClass) -> Tables | None:
    """None unless the class is at tables."""
    tables = live.server.period.part(Tables) if live.server else None
    return tables if tables and tables.game_id else None


def end_the_tables(live: OpenClass, then: Action) -> None:
    """A game lies over whatever a pupil is sent to. The teacher is asked before one is cut short."""
    tables = tables_of(live)

    def end() -> None:
        if tables:
            tables.end()
        then()

    if tables and any(each.stage == "playing" for each in tables.sight()):
        question = msg("Some tables are still playing. Their games would stop at once, with no winner.")
        confirm(live.session, live.name, question, END_TABLES, end)
    else:
        end()
