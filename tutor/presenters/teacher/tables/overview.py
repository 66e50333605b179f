"""Every table at a glance."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.period.tables.sight import TableSight
from tutor.i18n import Listing, Words, msg
from tutor.presenters import routes
from tutor.presenters.dialogs import ChoicePresenter, choose_from, tell
from tutor.presenters.pages import blocks
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.classes.at_tables import END_TABLES, TABLES, end_the_tables, tables_of
from tutor.presenters.teacher.classes.buttons import Button, always_at_hand
from tutor.presenters.teacher.classes.live_class import notices
from tutor.presenters.teacher.classes.open_class import OpenClass
from tutor.presenters.teacher.classes.planned import PLAN
from tutor.presenters.teacher.tables.base import FollowsTables
from tutor.presenters.teacher.tables.cards import card, stage, title
from tutor.presenters.teacher.tables.making import ways
from tutor.presenters.teacher.tables.seating import SeatingPresenter
from tutor.presenters.teacher.tables.timing import TIME_LEFT, ask_time_left, time_left
from tutor.presenters.teacher.tables.watching import WatchingPresenter
from tutor.wording.glossary import glossary

_AGAIN, _SHOW = msg("Play again"), msg("Show a table")


class TablesPresenter(FollowsTables):
    def trail(self) -> Sequence[Words]:
        return [self.live.name, TABLES]

    def corner(self) -> Words:
        return self.live.corner()

    def state(self) -> object:
        return super().state(), time_left(self.tables), notices(self.live)

    def arrive(self) -> None:
        """Beneath it is the live grid, where it also goes once the tables have ended."""
        self.live.shows_code = False
        if self is self.session.top and not self.tables.game_id:
            self.back()

    def body(self) -> ReadingPage:
        sight = self.tables.sight()
        cards = [card(each, partial(self._show, each.number)) for each in sight]
        tiles = [Tile(label, partial(self._do, (label, action))) for label, action in self._buttons(sight)]
        return ReadingPage([*notices(self.live), *[blocks.Tables(cards, self._notes(sight))] * bool(cards)], tiles)

    def _do(self, button: Button) -> None:
        self.live.guarded(button[1])()
        self.arrive()

    def _notes(self, sight: Sequence[TableSight]) -> list[Words]:
        notes = [glossary(self.game_id).game() if self.game_id else "", time_left(self.tables)]
        if any(each.stage == "gathering" for each in sight):
            notes.append(msg("Find your name, and take your tablet to that table."))
        elif any(each.stage == "playing" and each.has_rung for each in sight):
            notes.append(msg("Time is up. Finish this round."))
        return [*filter(None, notes)]

    def _buttons(self, sight: Sequence[TableSight]) -> list[Button]:
        session, stages = self.session, {each.stage for each in sight}
        return [
            *[(msg("Start now"), self._start)] * ("gathering" in stages),
            *(each for each in always_at_hand(self.live) if each[0] is not PLAN),
            *[(_AGAIN, self._ask_again)] * ("finished" in stages),
            *[(_SHOW, self._ask_which)] * bool(stages - {"gathering"}),
            (TIME_LEFT, partial(ask_time_left, session, self.tables)),
            (SeatingPresenter.TITLE, lambda: session.nav.show(SeatingPresenter(session, self.live, self.tables))),
            (END_TABLES, partial(end_the_tables, self.live, lambda: None)),
        ]

    def _begin(self, stage: str, number: int | None = None) -> None:
        """A table that has moved on since the teacher saw it is left alone."""
        for each in self.tables.sight():
            if each.stage == stage and number in (None, each.number):
                self.tables.begin(each.number)

    def _start(self) -> None:
        self._begin("gathering")

    def _ask_again(self) -> None:
        finished = [each.number for each in self.tables.sight() if each.stage == "finished"]
        same = [Item(title(number), partial(self._begin, "finished", number)) for number in finished]
        if len(finished) < 2:
            groups = [Group(same, msg("With the same players"))]
        else:
            everyone = Item(msg("Every table that has finished"), partial(self._begin, "finished"))
            mixing = [each._replace(is_pointed=False) for each in ways(self.tables.mix)]
            groups = [Group([everyone, *same], msg("With the same players")), Group(mixing, msg("Mix those tables"))]
        self.session.nav.show(ChoicePresenter(self.session, _AGAIN, "", groups))

    def _ask_which(self) -> None:
        items = [
            Item(
                title(each.number),
                partial(self._show, each.number),
                Listing([place.member.called for place in each.places]),
                status=stage(each),
            )
            for each in self.tables.sight()
            if each.stage != "gathering"
        ]
        choose_from(self.session, _SHOW, msg("The projector shows only what everyone at the table may know."), items)

    def _show(self, number: int) -> None:
        if any(each.number == number and each.stage != "gathering" for each in self.tables.sight()):
            self.session.nav.show(WatchingPresenter(self.session, self.tables, number))
        else:
            tell(self.session, title(number), msg("This table has not started yet."))


@opens(routes.Tables)
def open_tables(session: Session) -> TablesPresenter | None:
    live = session.nav.nearest(OpenClass)
    return TablesPresenter(session, live, tables) if live and (tables := tables_of(live)) else None
