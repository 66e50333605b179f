"""One table's own screen, on the projector."""

from collections.abc import Sequence

from tutor.classroom.period.asking import Asking
from tutor.classroom.period.tables.sight import SCREEN
from tutor.classroom.period.tables.tables import Tables
from tutor.i18n import Words, msg
from tutor.presenters.pages.page import Tool
from tutor.presenters.session import Session
from tutor.presenters.teacher.eyes_up import eyes_up_tool
from tutor.presenters.teacher.tables.cards import title
from tutor.presenters.teacher.tables.timing import time_left
from tutor.presenters.together.seat.presenter import SeatPresenter


class WatchingPresenter(SeatPresenter):
    keeps_pace = True

    def __init__(self, session: Session, tables: Tables, number: int) -> None:
        """That table has begun."""
        self._tables, self._number = tables, number
        party = next(each.party for each in tables.sight() if each.number == number)
        super().__init__(session, party, SCREEN, on_back=session.nav.pop)

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), title(self._number)]

    def corner(self) -> Words:
        return msg("Last round") if self.sight.last_round and self.sight.winners is None else time_left(self._tables)

    def own_tools(self) -> list[Tool]:
        return [*super().own_tools(), eyes_up_tool(self._tables.period.part(Asking))]

    def _state(self) -> object:
        return super()._state(), time_left(self._tables)
