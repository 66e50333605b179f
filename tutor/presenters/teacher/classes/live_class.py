"""A class: starting it, who is where, and looking after its pupils."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Pupil, Roster, ticket_words
from tutor.files.problems import InvalidFile
from tutor.files.saving import trouble_with
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Unit
from tutor.presenters import routes
from tutor.presenters.dialogs import ask, choose_from, confirm, tell
from tutor.presenters.pages.blocks import Invitation, Paragraph, Wall
from tutor.presenters.pages.lists import Item
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Action, Tile, Tone
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.surroundings import CannotStart, RunningClass
from tutor.presenters.teacher.choosing import TEACHER, ask_scenario
from tutor.presenters.teacher.classes.hand_ins import COLLECT, HandInsPresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter
from tutor.presenters.teacher.classes.report import ReportPresenter
from tutor.presenters.teacher.classes.wall import wall
from tutor.presenters.teacher.projector import project

#: Seconds between two readings of the pupils' progress.
REFRESH = 2.0
_THIS_COMPUTER = "127.0.0.1"


class ClassPresenter(Presenter):
    def __init__(self, session: Session, roster: Roster) -> None:
        super().__init__(session)
        self.roster, self._name = roster, roster.name
        self.server: RunningClass | None = None
        self._shows_code, self._read_at = False, 0.0
        self._is_rehearsal = self._was_unsaved = self._has_lost_work = False
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._name]

    def corner(self) -> Words:
        return msg("{address}  code {code}", address=self.server.url, code=self.server.code) if self.server else ""

    @property
    def is_unsaved(self) -> bool:
        return bool(self.server.unsaved) if self.server else self._has_lost_work

    def poll(self) -> bool:
        was_unsaved, self._was_unsaved = self._was_unsaved, self.is_unsaved
        is_due = self is self.session.top and time.monotonic() - self._read_at >= REFRESH
        return is_due or was_unsaved != self._was_unsaved

    def body(self) -> ReadingPage:
        self._read_at = time.monotonic()
        news = [Paragraph(self._news, Tone.WARM)] if self._news else []
        if self.server and (unsaved := self.server.unsaved):
            advice = msg("Make room on the disk, and it will be saved by itself.")
            news.insert(0, Paragraph(Sentences([unsaved, advice]), Tone.BAD))
        tiles = [Tile(label, self._guarded(action)) for label, action in self._buttons()]
        return ReadingPage([*news, self._view()], tiles)

    def _view(self) -> Invitation | Wall | Paragraph:
        if (server := self.server) and self._shows_code:
            tally = msg("Connected: {count}", count=len(server.connected))
            advice = (
                msg("Tablets cannot join this trial. To be a pupil, open this in a new browser tab:")
                if self._is_rehearsal
                else msg("Scan this, or type the address:")
            )
            return Invitation(advice, server.url, msg("Class code"), server.code, tally)
        try:
            return wall(self.report(), server.connected if server else (), is_stale=self.is_unsaved)
        except InvalidFile as error:
            return Paragraph(error, Tone.WARM)

    def report(self) -> Report:
        return Report(self.roster, self.session.library.courses(), self._unit())

    def _unit(self) -> Unit | None:
        return self.session.library.unit(self.roster.unit_id)

    def _ask_scenario(self, then: Callable[[Material], object]) -> None:
        ask_scenario(self.session, then, self._unit())

    def _buttons(self) -> list[tuple[Words, Action]]:
        session = self.session
        show = partial(self._ask_scenario, partial(project, session))
        always: list[tuple[Words, Action]] = [
            (msg("Projector"), show),
            (msg("Pupils…"), self._choose_pupil),
            (msg("Who needs help"), partial(session.nav.open, routes.Needs())),
            (msg("Report"), partial(session.nav.open, routes.Report())),
            (msg("Homework…"), self._ask_homework),
        ]
        if not self.server:
            start = [(msg("Start the class"), self._ask_reach)] if session.surroundings.start_class else []
            return [*start, *always, (msg("Delete the class"), self._ask_delete)]
        send = partial(self._ask_scenario, lambda material: self._guarded(partial(self._send, material))())
        view = msg("Live grid") if self._shows_code else msg("QR code")
        has_others = self._shows_code and any(address != self.server.url for address in self.server.addresses)
        switch = [(msg("Another address"), partial(self._switch_address, self.server))] if has_others else []
        return [(view, self._flip), *switch, (msg("Send all to…"), send), *always, (msg("End the class"), self.back)]

    def _ask_homework(self) -> None:
        """The units are reached from here too, since going back to the teacher's menu would end the class."""
        session, unit = self.session, self._unit()
        collect = partial(session.nav.open, routes.Collect())
        has = msg("This class's unit: {title}", title=unit.title) if unit else msg("This class has no unit yet.")
        items = [
            Item(COLLECT, collect, msg("Take in the progress files that pupils saved at home.")),
            Item(msg("Assign a unit"), partial(session.nav.open, routes.Units()), has),
        ]
        choose_from(session, self._name, "", items)

    def _guarded(self, action: Action) -> Action:
        def run() -> None:
            self._news = ""
            self._news = trouble_with(action) or self._news

        return run

    def _ask(self, question: Words, *answers: tuple[Words, Action]) -> None:
        ask(self.session, self._name, question, [(words, self._guarded(action)) for words, action in answers])

    def _confirm(self, question: Words, yes: Words, action: Action) -> None:
        confirm(self.session, self._name, question, yes, self._guarded(action))

    def _ask_reach(self) -> None:
        self._ask(
            msg("Who may connect? If Windows asks about its firewall, allow access."),
            (msg("This computer only, to try it out"), partial(self._start, _THIS_COMPUTER)),
            (msg("Tablets on the same network"), partial(self._start, "0.0.0.0")),
        )

    def _start(self, host: str) -> None:
        session = self.session
        assert session.surroundings.start_class is not None
        try:
            self.server = session.surroundings.start_class(
                self.roster, session.voice.languages, host, session.library.pack_folder
            )
        except CannotStart as error:
            self._news = error.why
        self._shows_code, self._is_rehearsal = True, host == _THIS_COMPUTER

    def _flip(self) -> None:
        self._shows_code = not self._shows_code

    def _switch_address(self, server: RunningClass) -> None:
        addresses = server.addresses
        after = addresses.index(server.url) + 1 if server.url in addresses else 0
        server.switch_to(addresses[after % len(addresses)])

    def _send(self, material: Material) -> None:
        self.roster.send_everyone_to(material.game, material.kind, material.id)
        self._shows_code, self._news = False, msg("Everyone has been sent to: {title}", title=material.title)

    def _choose_pupil(self) -> None:
        if pupils := self.roster.pupils():
            tickets, note = self.roster.tickets(), msg("Needs a one-time PIN to join.")
            items = [
                Item(each.called, self._guarded(partial(self._manage, each)), note if each.id in tickets else "")
                for each in pupils
            ]
            choose_from(self.session, self._name, msg("Which pupil?"), items)
        else:
            tell(self.session, self._name, msg("Nobody has joined yet."))

    def _manage(self, pupil: Pupil) -> None:
        delete = msg("Delete this pupil")
        warning = msg("All the work of {name} will be deleted for good.", name=pupil.called)
        ticket = self.roster.tickets().get(pupil.id)
        self._ask(
            ticket_words(pupil, ticket) if ticket else pupil.called,
            (msg("Back"), self._choose_pupil),
            (msg("Reset the PIN, and get a one-time PIN"), partial(self._reset_pin, pupil)),
            (delete, partial(self._confirm, warning, delete, partial(self.roster.delete_pupil, pupil))),
        )

    def _reset_pin(self, pupil: Pupil) -> None:
        self.roster.reset_pin(pupil)
        self._manage(pupil)

    def _ask_delete(self) -> None:
        def delete() -> None:
            self.roster.delete()
            self.session.nav.pop()

        warning = msg("All the work of {name} will be deleted for good.", name=self._name)
        self._confirm(warning, msg("Delete the class"), delete)

    def _ask_to_end(self, then: Action) -> None:
        """The disk may fill while the question is open, or at the very last."""
        unsaved = self.server and self.server.unsaved

        def end() -> None:
            if self.server and self.server.unsaved not in (None, unsaved):
                self._ask_to_end(then)
                return
            self.close()
            if unsaved or not self.is_unsaved:
                then()

        if unsaved:
            question = Sentences([unsaved, msg("Make room on the disk first, or it will be lost.")])
            self._confirm(question, msg("End the class, and lose that work"), end)
        else:
            self._confirm(msg("Everyone will be disconnected. Their work is saved."), msg("End the class"), end)

    def back(self) -> None:
        if self.server:
            self._ask_to_end(lambda: None)
        else:
            super().back()

    @property
    def at_stake(self) -> Words:
        return msg("A class is running, and would end for every pupil.") if self.server else ""

    def lets_quit(self) -> bool:
        if self.server:
            self._ask_to_end(self.session.quit)
        return self.server is None

    def close(self) -> None:
        server, self.server = self.server, None
        if server:
            server.stop()
            self._has_lost_work = bool(server.unsaved)
            self._news = Sentences([server.unsaved, msg("That work has been lost.")]) if server.unsaved else ""

    def leave(self) -> None:
        self.close()


@opens(routes.Class)
def open_class(session: Session, folder: str) -> ClassPresenter | None:
    return next((ClassPresenter(session, each) for each in Roster.all() if each.folder.name == folder), None)


@opens(routes.Needs)
def open_needs(session: Session) -> NeedsPresenter | None:
    return NeedsPresenter(session, live.report()) if (live := session.nav.nearest(ClassPresenter)) else None


@opens(routes.Report)
def open_report(session: Session) -> ReportPresenter | None:
    return ReportPresenter(session, live.report()) if (live := session.nav.nearest(ClassPresenter)) else None


@opens(routes.Collect)
def open_collecting(session: Session) -> HandInsPresenter | None:
    return HandInsPresenter(session, live.roster) if (live := session.nav.nearest(ClassPresenter)) else None
