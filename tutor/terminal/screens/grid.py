"""Pupils against rules or items. What the cursor is on is spelt out beneath."""

from textual.app import ComposeResult

from tutor.i18n import msg
from tutor.presenters.pages.grid import GridPage
from tutor.terminal.drawing import MUTED, fit, joined, paragraph, styled
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.grid import Grid, cell_style
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.text_view import TextView
from tutor.terminal.widgets.tray import Tray

#: The title, the keys, the three lines beneath the grid, and the buttons.
AROUND = 6


class GridScreen(PageScreen[GridPage]):
    AUTO_FOCUS = "Grid"

    def parts(self) -> ComposeResult:
        yield Grid()
        yield TextView(id="status", wraps=False)
        yield Tray()

    def own_keys(self) -> list[Key]:
        return [Key("Tab", msg("Buttons"), "app.focus_next")]

    def draw(self, body: GridPage, *, is_new: bool) -> None:
        width, height = self.canvas
        if is_new:
            self.query_one(Grid).start_afresh()
        self.query_one(Grid).offer(body, self.voice, width - 2, height - AROUND)
        self.query_one(Tray).offer(body.tiles, self.voice.alone, width - 2, 1, keep_cursor=not is_new)
        self.on_grid_moved()

    def on_grid_moved(self) -> None:
        voice, body = self.voice.alone, self.page.body
        legend = (styled(f" {sign.symbol} {voice.label(sign.meaning)} ", cell_style(sign.tone)) for sign in body.legend)
        summary = paragraph(voice, self.query_one(Grid).current.summary, "bold")
        lines = [summary, joined(legend, " "), paragraph(voice, body.advice, MUTED)]
        self.show("status", [fit(line, self.canvas.width - 2) for line in lines])

    def on_grid_picked(self) -> None:
        self.act(self.query_one(Grid).current.action)

    def on_tray_left_upwards(self) -> None:
        self.query_one(Grid).focus()

    def on_tray_picked(self) -> None:
        if tile := self.query_one(Tray).current:
            self.act(tile.action)
