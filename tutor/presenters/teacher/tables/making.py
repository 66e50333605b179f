"""Seating those who are here."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.classroom.period.period import Period
from tutor.classroom.period.tables.sharing import Way, sizes
from tutor.classroom.period.tables.tables import Tables
from tutor.games import game_ids, load_game
from tutor.i18n import Sentences, Words, msg, plural
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, ListPage, Setting
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.classes.at_tables import MAKE_TABLES, end_the_tables
from tutor.presenters.teacher.classes.open_class import OpenClass
from tutor.presenters.teacher.tables.timing import MINUTES, TIME_LEFT, so_long
from tutor.wording.glossary import glossary


def ways(seat: Callable[[Way], object]) -> list[Item]:
    mixed = msg("Each table gets some who know the rules well. Nobody is told who.")
    return [
        Item(msg("At random"), partial(seat, "random"), is_pointed=True),
        Item(msg("By seat number"), partial(seat, "seat")),
        Item(msg("Mixed by what they know"), partial(seat, "mixed"), mixed),
    ]


class MakeTablesPresenter(Presenter):
    def __init__(self, session: Session, live: OpenClass, period: Period) -> None:
        super().__init__(session)
        self._live, self._period, self._game = live, period, _likeliest_game(live)
        self._minutes, self._here = 0, len(period.present)

    def trail(self) -> Sequence[Words]:
        return [self._live.name, MAKE_TABLES]

    def poll(self) -> bool:
        before, self._here = self._here, len(self._period.present)
        return before != self._here

    def body(self) -> ListPage:
        if not self._here:
            why = msg("No tablet is connected. Tables are made for the pupils who have joined.")
            return ListPage([Group([Item(msg("Back"), self.back)])], why)
        count = len(sizes(load_game(self._game), self._here))
        advice = Sentences(
            [
                plural("{count} pupil is here.", "{count} pupils are here.", self._here),
                plural("That makes {count} table.", "That makes {count} tables.", count),
            ]
        )
        settings = [
            Setting(msg("Game"), glossary(self._game).game(), self._turn_game),
            Setting(TIME_LEFT, so_long(self._minutes), self._turn_time),
        ]
        return ListPage([Group(settings), Group(ways(self._make), msg("Seat them"))], advice)

    def _turn_game(self, steps: int) -> None:
        games = game_ids()
        self._game = games[(games.index(self._game) + steps) % len(games)]

    def _turn_time(self, steps: int) -> None:
        self._minutes = MINUTES[(MINUTES.index(self._minutes) + steps) % len(MINUTES)]

    def _make(self, way: Way) -> None:
        def make() -> None:
            tables = self._period.part(Tables)
            tables.make(self._game, way)
            if tables.game_id:
                tables.set_time_left(self._minutes * 60 or None)
                self._live.let_tablets_go()
                self.session.nav.open(routes.Tables(), in_place=True)

        end_the_tables(self._live, make)


def _likeliest_game(live: OpenClass) -> str:
    """What the class was last sent to, or else its unit's."""
    planned = [item.material.game for item in live.unit.items if item.material] if live.unit else []
    return next(each for each in (*live.roster.assignment[1:2], *planned, *game_ids()) if each in game_ids())


@opens(routes.MakeTables)
def open_making(session: Session) -> MakeTablesPresenter | None:
    if not ((live := session.nav.nearest(OpenClass)) and live.server):
        return None
    return MakeTablesPresenter(session, live, live.server.period)
