"""A class: starting it, who is where, and looking after its pupils."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from tutor.classroom.qr import qr_lines
from tutor.classroom.report import Report
from tutor.classroom.roster import Pupil, Roster
from tutor.classroom.server import USUAL_PORT, ClassServer
from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.ui.drawing import EMPTY, Block, side_by_side, stacked, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.choice import ChoiceScreen
from tutor.ui.screens.teacher.choosing import TEACHER, ask_scenario
from tutor.ui.screens.teacher.grid import grid
from tutor.ui.screens.teacher.projector import ProjectorScreen
from tutor.ui.screens.teacher.report import ReportScreen
from tutor.ui.widgets.page import Page
from tutor.ui.widgets.tray import Tile, Tray

REFRESH = 2.0


class ClassScreen(TutorScreen):
    AUTO_FOCUS = "Tray"

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.roster, self._class_name = roster, roster.name
        self.server: ClassServer | None = None
        self._show_code = False
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._class_name]

    def corner(self) -> Words:
        return msg("{address}  code {code}", address=self.server.url, code=self.server.gate.code) if self.server else ""

    def body(self) -> ComposeResult:
        yield Page(id="page")
        yield Tray()

    def on_mount(self) -> None:
        self.set_interval(REFRESH, self.draw)

    async def on_unmount(self) -> None:
        await self._end()

    async def _end(self) -> None:
        server, self.server = self.server, None
        if server:
            await server.stop()
            self.call_later(self.redraw)

    def draw(self) -> None:
        if not self.is_active or not self.roster.folder.exists():
            return
        width, tray = self.canvas.width, self.query_one(Tray)
        lines = self._invitation(self.server, width - 4) if self.server and self._show_code else self._grid(width - 4)
        self.show(
            "page",
            stacked(
                [*self.voice.paragraph(self._news, "$text-warning").wrap(width - 4)[: 3 * bool(self._news)], *lines]
            ),
        )
        tray.offer(self._buttons(), self.voice, width - 2, 3, keep_cursor=bool(tray.tiles))

    def _invitation(self, server: ClassServer, width: int) -> Block:
        code = [styled(line, "#000000 on #ffffff") for line in qr_lines(server.url)]
        room = width - code[0].cell_length - 3
        text = [
            *self.voice.paragraph(msg("Scan this, or type the address:")).wrap(room),
            styled(server.url, "bold $text-accent"),
            EMPTY,
            *self.voice.paragraph(msg("Class code")).wrap(room),
            styled("  ".join(server.gate.code), "bold $text-accent"),
            EMPTY,
            *self.voice.paragraph(msg("Connected: {count}", count=len(server.terminals))).wrap(room),
        ]
        return text if self.tutor.looks.plain else side_by_side([code, text], 3)

    def _grid(self, width: int) -> Block:
        try:
            report, online = Report(self.roster, self.tutor.courses()), self.server.terminals if self.server else ()
            return grid(report, online, self.voice, min(width, 100), self.canvas.height - 7)
        except InvalidFile as error:
            return [self.voice.paragraph(error, "$text-warning")]

    def _buttons(self) -> list[Tile]:
        if self.server:
            view = msg("Live grid") if self._show_code else msg("QR code")
            first = [
                Tile(view, action=self._flip),
                Tile(
                    msg("Send all to…"),
                    action=partial(ask_scenario, self.tutor, lambda unit: self._try(partial(self._send, unit))),
                ),
            ]
        else:
            first = [Tile(msg("Start the class"), action=self._ask_reach)]
        report = Tile(
            msg("Report"), action=lambda: self.app.push_screen(ReportScreen(Report(self.roster, self.tutor.courses())))
        )
        last = (
            Tile(msg("End the class"), action=self.action_back)
            if self.server
            else Tile(msg("Delete the class"), action=self._ask_delete)
        )
        show = partial(ask_scenario, self.tutor, lambda unit: self.app.push_screen(ProjectorScreen(unit)))
        return [
            *first,
            Tile(msg("Projector"), action=show),
            Tile(msg("Pupils…"), action=self._choose_pupil),
            report,
            last,
        ]

    def on_tray_picked(self) -> None:
        self._news = ""
        self._try(self.query_one(Tray).act)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except InvalidFile as error:
            self._news = error
            self.draw()

    def _ask(self, question: Words, *answers: tuple[Words, Callable[[], object]]) -> None:
        guarded = [(words, partial(self._try, action)) for words, action in answers]
        self.app.push_screen(ChoiceScreen(self._class_name, question, guarded))

    def _confirm(self, question: Words, yes: Words, action: Callable[[], object]) -> None:
        self._ask(question, (msg("Cancel"), lambda: None), (yes, action))

    def _ask_reach(self) -> None:
        self._ask(
            msg("Who may connect? If Windows asks about its firewall, allow access."),
            (msg("This computer only, to try it out"), lambda: self.run_worker(self._start("127.0.0.1"))),
            (msg("Tablets on the same network"), lambda: self.run_worker(self._start("0.0.0.0"))),
        )

    async def _start(self, host: str) -> None:
        for port in (USUAL_PORT, 0):
            server = ClassServer(self.roster, self.voice.languages, host, port, self.tutor.pack_folder)
            if not (problem := await server.start()):
                self.server, self._show_code = server, True
                break
        self._news = problem or ""
        self.redraw()

    def _flip(self) -> None:
        self._show_code = not self._show_code
        self.draw()

    def _send(self, unit: Unit) -> None:
        self.roster.send_everyone_to(unit.game, unit.kind, unit.id)
        self._show_code, self._news = False, msg("Everyone has been sent to: {title}", title=unit.title)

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
            self.app.pop_screen()

        self._confirm(
            msg("All the work of {name} will be deleted for good.", name=self._class_name),
            msg("Delete the class"),
            delete,
        )

    def action_back(self) -> None:
        if self.server:
            self._confirm(
                msg("Everyone will be disconnected. Their work is saved."),
                msg("End the class"),
                lambda: self.run_worker(self._end()),
            )
        else:
            super().action_back()
