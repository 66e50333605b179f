"""A class: starting it, who is where, and looking after its pupils."""

import time
from collections.abc import Sequence
from functools import partial

from tutor.classroom.report import Report
from tutor.classroom.roster import Pupil, Roster
from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.presenters.blocks import Invitation, Paragraph, Wall
from tutor.presenters.dialogs import ask, confirm
from tutor.presenters.outlets import CannotStart, RunningClass
from tutor.presenters.pages import ReadingPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER, ask_scenario
from tutor.presenters.teacher.hand_ins import COLLECT, HandInsPresenter
from tutor.presenters.teacher.needs import NeedsPresenter
from tutor.presenters.teacher.projector import ProjectorPresenter
from tutor.presenters.teacher.report import ReportPresenter
from tutor.presenters.teacher.wall import wall
from tutor.presenters.tiles import Action, Tile, Tone

#: Seconds between two readings of the pupils' progress.
REFRESH = 2.0


class ClassPresenter(Presenter):
    def __init__(self, session: Session, roster: Roster) -> None:
        super().__init__(session)
        self.roster, self._name = roster, roster.name
        self.server: RunningClass | None = None
        self._shows_code, self._read_at = False, 0.0
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._name]

    def corner(self) -> Words:
        return msg("{address}  code {code}", address=self.server.url, code=self.server.code) if self.server else ""

    def poll(self) -> bool:
        return self is self.session.top and time.monotonic() - self._read_at >= REFRESH

    def body(self) -> ReadingPage:
        self._read_at = time.monotonic()
        news = [Paragraph(self._news, Tone.WARM)] if self._news else []
        tiles = [Tile(label, self._guarded(action)) for label, action in self._buttons()]
        return ReadingPage([*news, self._view()], tiles)

    def _view(self) -> Invitation | Wall | Paragraph:
        if (server := self.server) and self._shows_code:
            tally = msg("Connected: {count}", count=len(server.connected))
            return Invitation(msg("Scan this, or type the address:"), server.url, msg("Class code"), server.code, tally)
        try:
            return wall(self._report(), server.connected if server else ())
        except InvalidFile as error:
            return Paragraph(error, Tone.WARM)

    def _report(self) -> Report:
        library = self.session.library
        return Report(self.roster, library.courses(), library.plan(self.roster.plan_id))

    def _buttons(self) -> list[tuple[Words, Action]]:
        session = self.session
        show = partial(ask_scenario, session, lambda unit: session.push(ProjectorPresenter(session, unit)))
        always: list[tuple[Words, Action]] = [
            (msg("Projector"), show),
            (msg("Pupils…"), self._choose_pupil),
            (msg("Who needs help"), self._show_needs),
            (msg("Report"), lambda: session.push(ReportPresenter(session, self._report()))),
        ]
        if not self.server:
            start = [(msg("Start the class"), self._ask_reach)] if session.outlets.start_class else []
            collect = partial(session.push, HandInsPresenter(session, self.roster, self._show_needs))
            return [*start, *always, (COLLECT, collect), (msg("Delete the class"), self._ask_delete)]
        send = partial(ask_scenario, session, lambda unit: self._guarded(partial(self._send, unit))())
        view = msg("Live grid") if self._shows_code else msg("QR code")
        has_others = self._shows_code and any(address != self.server.url for address in self.server.addresses)
        switch = [(msg("Another address"), partial(self._switch_address, self.server))] if has_others else []
        return [(view, self._flip), *switch, (msg("Send all to…"), send), *always, (msg("End the class"), self.back)]

    def _show_needs(self) -> None:
        self.session.push(NeedsPresenter(self.session, self._report()))

    def _guarded(self, action: Action) -> Action:
        def run() -> None:
            self._news = ""
            try:
                action()
            except InvalidFile as error:
                self._news = error

        return run

    def _ask(self, question: Words, *answers: tuple[Words, Action]) -> None:
        ask(self.session, self._name, question, [(words, self._guarded(action)) for words, action in answers])

    def _confirm(self, question: Words, yes: Words, action: Action) -> None:
        confirm(self.session, self._name, question, yes, self._guarded(action))

    def _ask_reach(self) -> None:
        self._ask(
            msg("Who may connect? If Windows asks about its firewall, allow access."),
            (msg("This computer only, to try it out"), partial(self._start, "127.0.0.1")),
            (msg("Tablets on the same network"), partial(self._start, "0.0.0.0")),
        )

    def _start(self, host: str) -> None:
        session = self.session
        assert session.outlets.start_class is not None
        try:
            self.server = session.outlets.start_class(
                self.roster, session.voice.languages, host, session.library.pack_folder
            )
        except CannotStart as error:
            self._news = error.why
        self._shows_code = True

    def _flip(self) -> None:
        self._shows_code = not self._shows_code

    def _switch_address(self, server: RunningClass) -> None:
        addresses = server.addresses
        after = addresses.index(server.url) + 1 if server.url in addresses else 0
        server.switch_to(addresses[after % len(addresses)])

    def _send(self, unit: Unit) -> None:
        self.roster.send_everyone_to(unit.game, unit.kind, unit.id)
        self._shows_code, self._news = False, msg("Everyone has been sent to: {title}", title=unit.title)

    def _choose_pupil(self) -> None:
        self._ask(msg("Which pupil?"), *((pupil.name, partial(self._manage, pupil)) for pupil in self.roster.pupils()))

    def _manage(self, pupil: Pupil) -> None:
        delete = msg("Delete this pupil")
        warning = msg("All the work of {name} will be deleted for good.", name=pupil.name)
        self._ask(
            pupil.name,
            (msg("Reset the PIN: the next one typed is kept"), partial(self._reset_pin, pupil)),
            (delete, partial(self._confirm, warning, delete, partial(self.roster.delete_pupil, pupil))),
        )

    def _reset_pin(self, pupil: Pupil) -> None:
        self.roster.reset_pin(pupil)
        self._news = msg("{name} can now join again with a new PIN.", name=pupil.name)

    def _ask_delete(self) -> None:
        def delete() -> None:
            self.roster.delete()
            self.session.pop()

        warning = msg("All the work of {name} will be deleted for good.", name=self._name)
        self._confirm(warning, msg("Delete the class"), delete)

    def _ask_to_end(self, then: Action) -> None:
        def end() -> None:
            self.close()
            then()

        self._confirm(msg("Everyone will be disconnected. Their work is saved."), msg("End the class"), end)

    def back(self) -> None:
        if self.server:
            self._ask_to_end(lambda: None)
        else:
            super().back()

    def lets_quit(self) -> bool:
        if self.server:
            self._ask_to_end(self.session.quit)
        return self.server is None

    def close(self) -> None:
        server, self.server = self.server, None
        if server:
            server.stop()

    def leave(self) -> None:
        self.close()
