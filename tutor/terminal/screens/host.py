"""Hosting a real table. A terminal has no voice, so it shows each line and rings its bell."""

import time
from collections.abc import Iterator, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.timer import Timer

from tutor.engine.jobs.drawing import HEIGHT, WIDTH
from tutor.i18n import msg
from tutor.presenters.pages.host import SAYING, Countdown, HostPage, Total
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.drawing import ACCENT, EMPTY, MUTED, Block, flow, paragraph, styled, wrapped
from tutor.terminal.scenes import phase_strip
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.text_view import TextView
from tutor.terminal.widgets.tray import Tray

#: Seconds between two looks at the clock.
TICK = 0.1
NOTES_WIDTH = 102
#: The rows that a drawing may have. With fewer it could not be made out.
DRAWING_ROWS = range(14, 33)


class HostScreen(PageScreen[HostPage]):
    AUTO_FOCUS = "Tray"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f3", "use('detail')"),
        Binding("f4", "use('correct')"),
        Binding("ctrl+z,f5", "use('undo')"),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {**PageScreen.KEYS, Use.DETAIL: "F3", Use.CORRECT: "F4", Use.UNDO: "^Z"}
    clock = staticmethod(time.monotonic)

    _ticker: Timer | None = None
    _started = 0.0
    _countdown: Countdown | None = None
    #: The call that is being made, and the whole seconds left of them all.
    _now = (-1, 0)

    def parts(self) -> ComposeResult:
        yield TextView(id="totals")
        yield TextView(id="notes")
        yield TextView(id="drawing", wraps=False)
        yield TextView(id="problem")
        yield Tray()

    def own_keys(self) -> list[Key]:
        return [] if self.voice.both else [Key("PgDn", msg("Scroll"), "turn(1)")]

    def draw(self, body: HostPage, *, is_new: bool) -> None:
        voice, width = self.voice, self.canvas.width - 2
        if is_new:
            self.query_one("#notes", TextView).anchor_at(0)
        if is_new or body.countdown != self._countdown:
            self._stop()
            self._countdown = body.countdown
            if body.is_automatic:
                self._start()
        phases = [phase_strip(body.phases, (), voice, width)] if body.phases else []
        totals = [*phases, *flow([[self._total(total)] for total in body.totals], width, 3)]
        notes = [line for each in self._notes(body, min(width, NOTES_WIDTH) - 2) for line in wrapped(each, width)]
        self.show("totals", totals)
        self.show("notes", notes)
        self.show("problem", paragraph(voice, body.warning))
        self.query_one("#problem").display = bool(body.warning)
        has_switch = bool(body.calls) and not body.countdown
        own = [Tile(body.STOP if self._ticker else body.start_label, is_pointed=True)] * has_switch
        height = 9 if not body.notes else 3 if self.canvas.height < 32 else 6
        tiles = [*own, *body.tiles]
        self.query_one(Tray).offer(tiles, voice, width, height, keep_cursor=not is_new, zhuyin=self.zhuyin)
        self._draw_steps(body.drawing, self.canvas.height - len(totals) - len(notes) - height - 4)

    def _draw_steps(self, drawing: str, room: int) -> None:
        rows = min(room, DRAWING_ROWS[-1])
        self.query_one("#drawing").display = is_shown = bool(drawing) and self.has_pictures and rows in DRAWING_ROWS
        if is_shown:
            from tutor.terminal.art.canvas import drawn

            self.show("drawing", list(drawn(drawing, 2 * rows * WIDTH // HEIGHT, rows)))

    def _total(self, total: Total) -> Content:
        name, words = (self.voice.alone.label(each) for each in (total.name, total.words))
        mark = "★ " if total.is_winner else "▶ " if total.has_turn else ""
        return Content.assemble(
            (f"{mark}{name} ", ACCENT if mark else MUTED if total.is_out else "bold"), (words, MUTED)
        )

    def _notes(self, body: HostPage, width: int) -> Iterator[Content]:
        def hanging(mark: str, text: Content) -> Block:
            lines = wrapped(text, width - 2) if text.plain else []
            return [Content(f"{' ' if at else mark} ") + line for at, line in enumerate(lines)]

        voice, (current, left) = self.voice, self._now
        yield paragraph(self.host_voice, body.title.text, ACCENT)
        yield from hanging(" ", paragraph(voice, body.title.detail, MUTED))
        for note in () if self._ticker and body.is_dark else body.notes:
            yield from hanging("·", paragraph(voice, note.text))
            yield from hanging(" ", paragraph(voice, note.detail, MUTED))
        if body.is_dark:
            yield from (EMPTY, paragraph(voice, body.CUE_CARD, "bold"))
            for at, call in enumerate(body.calls):
                line = paragraph(self.host_voice, call.line, ACCENT if at == current else "")
                yield from hanging("▶" if at == current else str(at + 1), line)
        elif self._ticker:
            clock = f"{left // 60}:{left % 60:02}  " if body.countdown else ""
            yield from (EMPTY, styled(clock + self.host_voice.label(body.calls[current].line), ACCENT))

    def _start(self) -> None:
        countdown = self._countdown
        self._started = countdown.ends - countdown.seconds if countdown else self.clock()
        self._ticker, self._now = self.set_interval(TICK, self._keep_time), self._reckon()
        if self.clock() - self._started < 1:
            self.app.bell()

    def _stop(self) -> None:
        if self._ticker:
            self._ticker.stop()
        self._ticker, self._now, self._countdown = None, (-1, 0), None

    def _reckon(self) -> tuple[int, int]:
        body, passed, ends = self.page.body, self.clock() - self._started, [0]
        for call in body.calls:
            ends.append(ends[-1] + call.seconds + SAYING * body.is_dark)
        return sum(end <= passed for end in ends[1:-1]), ends[-1] - int(passed)

    def _keep_time(self) -> None:
        body, now = self.page.body, self._reckon()
        if now[1] <= 0:
            self._stop()
            self.act(body.tiles[0].action)
        elif now != self._now:
            if now[0] != self._now[0]:
                self.app.bell()
            self._now = now
            self.redraw()

    def on_screen_suspend(self) -> None:
        self._stop()

    def on_tray_picked(self) -> None:
        if (tile := self.query_one(Tray).current) and tile.action:
            self.act(tile.action)
        elif tile:
            self._stop() if self._ticker else self._start()
            self.redraw()

    def action_turn(self, pages: int) -> None:
        self.query_one("#notes", TextView).scroll_pages(pages)
