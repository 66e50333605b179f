"""Moving pupils between tables, and adding bots."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.period.tables.sight import TableSight
from tutor.files.numerals import natural_order
from tutor.i18n import Listing, Words, msg
from tutor.learning.rooms.party.members import Member
from tutor.presenters.dialogs import CANCEL, choose_from, tell
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.lists import Group, Item, ListPage, Row, Setting
from tutor.presenters.teacher.tables.base import FollowsTables
from tutor.presenters.teacher.tables.cards import stage, title
from tutor.presenters.together.present import standing


def _pupils(table: TableSight) -> list[Member]:
    """In an order that a game does not change, so that no name moves under a finger."""
    return sorted((each.member for each in table.places if not each.member.is_bot), key=lambda e: natural_order(e.name))


class SeatingPresenter(FollowsTables, Aside):
    TITLE = msg("Seats and bots")

    def trail(self) -> Sequence[Words]:
        return [self.live.name, self.TITLE]

    def body(self) -> ListPage:
        advice = msg("Pick a pupil to move them. During a game, a change of bots waits for the next one.")
        return ListPage([*map(self._group, self.tables.sight())], advice)

    def _group(self, table: TableSight) -> Group:
        rows: list[Row] = [
            Item(each.called, partial(self._ask_where, each), status=standing(each)) for each in _pupils(table)
        ]
        bots = Setting(msg("Bots"), table.bots, partial(self.tables.add_bots, table.number))
        return Group([*rows, bots], title(table.number))

    def _ask_where(self, pupil: Member) -> None:
        others = [
            each for each in self.tables.sight() if each.has_space and pupil.id not in (e.id for e in _pupils(each))
        ]
        if not others:
            tell(self.session, pupil.called, msg("No other table has room."))
            return
        items = [
            Item(
                title(each.number),
                partial(self.tables.move, pupil.id, each.number),
                Listing([member.called for member in _pupils(each)]),
                status=stage(each),
            )
            for each in others
        ]
        question = msg("To which table? During a game they take a bot's seat, or else watch until the next one.")
        choose_from(self.session, pupil.called, question, [*items, CANCEL])
