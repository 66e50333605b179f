"""A pupil's way to their table, and their seat there."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.period.period import Period
from tutor.classroom.period.tables.table import ClassTable
from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.roster import Pupil
from tutor.i18n import Words, msg
from tutor.presenters.covers import Cover
from tutor.presenters.pages.blocks import Paragraph
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Session
from tutor.presenters.together.present import PartyPresenter, gathering
from tutor.presenters.together.seat.presenter import SeatPresenter
from tutor.wording.glossary import glossary


def at_a_table(period: Period, pupil: Pupil) -> Cover | None:
    if not (table := period.part(Tables).table_of(pupil.id)):
        return None
    if table.room is None or table.is_walking(pupil.id):
        return Cover(table, lambda session: WayToTable(session, table, pupil.id))
    return Cover((table, table.room), lambda session: ClassSeat(session, table, pupil.id))


def _trail(table: ClassTable, *, is_last_round: bool = False) -> list[Words]:
    last = msg("Table {number} · Last round", number=table.number)
    return [glossary(table.game.id).game(), last if is_last_round else msg("Table {number}", number=table.number)]


class WayToTable(PartyPresenter):
    def __init__(self, session: Session, table: ClassTable, pupil: str) -> None:
        super().__init__(session, table, pupil)
        self._table = table

    def trail(self) -> Sequence[Words]:
        return _trail(self._table)

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool.use is not Use.BACK]

    def body(self) -> ReadingPage:
        table, sight = self._table, self.sight
        if table.is_walking(self.member):
            told = msg("Take your tablet to table {number}, and sit with these players.", number=table.number)
            tiles = [Tile(msg("I am at my table"), partial(table.arrive, self.member), tone=Tone.GOOD)]
        else:
            told, tiles = msg("The game starts when everyone is at table {number}.", number=table.number), []
        return ReadingPage([Paragraph(told), gathering(sight)], tiles, picture=sight.me.face if sight.me else "")


class ClassSeat(SeatPresenter):
    def __init__(self, session: Session, table: ClassTable, pupil: str) -> None:
        self._table = table
        super().__init__(session, table, pupil)

    def trail(self) -> Sequence[Words]:
        return _trail(self._table, is_last_round=bool(self.sight.last_round) and self.sight.winners is None)

    def host_says(self) -> tuple[Words, Mood]:
        if self.seat is None:
            return msg("You will play when a seat is free, or in the next game."), "aside"
        return super().host_says()

    def _state(self) -> object:
        return super()._state(), self._table.has_rung

    def buttons(self) -> list[Tile]:
        """Seats are the teacher's to give, and so is another game after the bell."""
        if self.sight.winners is not None:
            return self.review_buttons() if self._table.has_rung else super().buttons()
        return [] if self.seat is None else super().buttons()
