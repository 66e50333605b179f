"""The class that a teacher has open: starting its lesson, and ending it."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.period import keeping, news
from tutor.classroom.period.asking import Asking
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.files.saving import trouble_with
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.unit import Unit
from tutor.presenters import routes
from tutor.presenters.dialogs import ask, confirm
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session
from tutor.presenters.surroundings import CannotStart, RunningClass
from tutor.presenters.teacher.choosing import TEACHER

END, GO_ON = msg("End the class"), msg("Go on with the lesson")
_THIS_COMPUTER = "127.0.0.1"


class OpenClass(Presenter):
    """The lesson runs for as long as this is on the stack, whatever lies over it."""

    def __init__(self, session: Session, roster: Roster) -> None:
        super().__init__(session)
        self.roster, self.name = roster, roster.name
        self.server: RunningClass | None = None
        #: That of the lesson that has just been ended, which stays to tell the tablets that slept through it.
        self._ended: RunningClass | None = None
        self.shows_code = self.is_rehearsal = self._has_lost_work = False
        self.news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self.name]

    def corner(self) -> Words:
        return msg("{address}  code {code}", address=self.server.url, code=self.server.code) if self.server else ""

    @property
    def unit(self) -> Unit | None:
        return self.session.library.unit(self.roster.unit_id)

    def report(self) -> Report:
        return Report(self.roster, self.session.library.courses(), self.unit)

    def announce(self, news: Words) -> None:
        """A line over the live grid, until the teacher next does something."""
        self.shows_code, self.news = False, news

    def guarded(self, action: Action) -> Action:
        """What the disk refuses becomes the news."""

        def run() -> None:
            self.news = ""
            self.news = trouble_with(action) or self.news

        return run

    def let_tablets_go(self) -> None:
        """Eyes up, or a question, would hide whatever they are given next."""
        if self.server:
            self.server.period.part(Asking).end()
            self.server.period.part(Asking).set_eyes_up(False)

    def ask_to_start(self) -> None:
        answers = [
            (msg("This computer only, to try it out"), self.guarded(partial(self._start, _THIS_COMPUTER))),
            (msg("Tablets on the same network"), self.guarded(partial(self._start, "0.0.0.0"))),
        ]
        question: Words = msg("Who may connect? If Windows asks about its firewall, allow access.")
        if self.unfinished:
            question = Sentences([msg("The lesson that was cut short will end, and everyone joins again."), question])
        ask(self.session, self.name, question, answers)

    @property
    def unfinished(self) -> keeping.Kept | None:
        return None if self.server else keeping.read(self.roster)

    def go_on(self) -> None:
        if not (kept := self.unfinished):
            self.news = msg("That lesson has been ended, or is going on in another window.")
            return
        self._start(kept.host, kept)
        if self.server:
            self.announce(news.goes_on(kept, self.server.period.port))
            self.shows_code = self.server.period.port != kept.port
            if self.server.period.part(Asking).asked:
                self.session.nav.open(routes.Ask())

    def poll(self) -> bool:
        if has_lapsed := bool(self.server and self.server.period.has_lapsed):
            self.session.change(self._lapse)
        return has_lapsed

    def _lapse(self) -> None:
        self.session.nav.go_back_to(self)
        self.close()
        self.news = self.news or news.LAPSED

    def _start(self, host: str, kept: keeping.Kept | None = None) -> None:
        session = self.session
        self.close()
        assert session.surroundings.start_class is not None
        try:
            self.server = session.surroundings.start_class(
                self.roster, session.voice.languages, host, session.library.pack_folder, kept
            )
        except CannotStart as error:
            self.news = error.why
        self.shows_code, self.is_rehearsal = True, host == _THIS_COMPUTER

    def ask_to_delete(self) -> None:
        def delete() -> None:
            self.close()
            self.roster.delete()
            self.session.nav.pop()

        warning = msg("All the work of {name} will be deleted for good.", name=self.name)
        confirm(self.session, self.name, warning, msg("Delete the class"), self.guarded(delete))

    def ask_to_end(self, then: Action = lambda: None, *others: tuple[Words, Action]) -> None:
        """The disk may fill while the question is open, or at the very last."""
        unsaved = self.server and self.server.unsaved

        def end() -> None:
            if self.server and self.server.unsaved not in (None, unsaved):
                self.ask_to_end(then)
                return
            self._end()
            if unsaved or not self.is_unsaved:
                then()

        question: Words = msg("Everyone will be disconnected. Their work is saved.")
        if unsaved:
            question = Sentences([unsaved, msg("Make room on the disk first, or it will be lost.")])
        yes = msg("End the class, and lose that work") if unsaved else END
        ask(self.session, self.name, question, [(msg("Cancel"), None), (yes, self.guarded(end)), *others])

    def open_teacher_menu(self) -> None:
        self.session.nav.open(routes.Teacher())

    def back(self) -> None:
        if self.server:
            self.ask_to_end(lambda: None, (msg("Keep it running, and open the Teacher menu"), self.open_teacher_menu))
        else:
            super().back()

    @property
    def summons(self) -> Words:
        """From the Teacher menu, the way back could otherwise be long, and the class forgotten."""
        stack = self.session.nav.stack
        has_left = self.server and any(each.route == routes.Teacher() for each in stack[stack.index(self) :])
        return msg("{name} is running. Back to the class", name=self.name) if has_left else ""

    @property
    def is_unsaved(self) -> bool:
        return bool(self.server.unsaved) if self.server else self._has_lost_work

    @property
    def at_stake(self) -> Words:
        return msg("A class is running, and would end for every pupil.") if self.server else ""

    def lets_quit(self) -> bool:
        if self.server:
            self.ask_to_end(self.session.quit)
        return self.server is None

    def _end(self) -> None:
        if server := self.server:
            server.end()
            self._ended = server
            self._let_go(server)

    def _let_go(self, server: RunningClass) -> None:
        self.server, self._has_lost_work = None, bool(server.unsaved)
        self.news = Sentences([server.unsaved, msg("That work has been lost.")]) if server.unsaved else ""

    def close(self) -> None:
        """A lesson that the teacher has not ended is kept, to go on with."""
        ended, self._ended = self._ended, None
        if ended:
            ended.stop()
        if server := self.server:
            server.stop()
            self._let_go(server)

    def leave(self) -> None:
        self.close()
