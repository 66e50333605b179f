"""What meets a teacher who opens the app after a lesson was cut short."""

from collections.abc import Sequence

from tutor.classroom.period import keeping, news
from tutor.classroom.roster import Roster
from tutor.i18n import Words, msg
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.teacher.classes.open_class import END, GO_ON, OpenClass


class UnfinishedPresenter(Presenter):
    def __init__(self, session: Session, roster: Roster, kept: keeping.Kept) -> None:
        super().__init__(session)
        self._roster, self._kept = roster, kept

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._roster.name]

    def body(self) -> ListPage:
        same = msg("The code and the tables are the same, and the tablets that were signed in come back by themselves.")
        items = [
            Item(GO_ON, self._go_on, same, is_main=True),
            Item(END, self._end, msg("Everyone is signed out. Their work is saved.")),
            Item(msg("Not now"), self.back, msg("Nobody is let in until you go on.")),
        ]
        return ListPage([Group(items)], news.cut_short(self._roster, self._kept))

    def _go_on(self) -> None:
        nav = self.session.nav
        nav.go_home()
        nav.open(routes.Teacher())
        nav.open(routes.Class(self._roster.folder.name))
        if live := nav.nearest(OpenClass):
            live.guarded(live.go_on)()

    def _end(self) -> None:
        keeping.forget(self._roster)
        self.back()


@opens(routes.Unfinished)
def open_offer(session: Session) -> UnfinishedPresenter | None:
    found = [(roster, kept) for roster in Roster.all() if (kept := keeping.read(roster))]
    return UnfinishedPresenter(session, *max(found, key=lambda each: each[1].at)) if found else None
