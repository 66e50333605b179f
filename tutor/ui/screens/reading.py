"""A page of text with a few places to go from it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from tutor.i18n import msg
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.key_bar import Key
from tutor.ui.widgets.page import Page
from tutor.ui.widgets.tray import Tile, Tray


class ReadingScreen(TutorScreen):
    """↑ and ↓ scroll the text, while ← and → choose among the buttons."""

    AUTO_FOCUS = "Tray"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll(-2)", priority=True),
        Binding("down", "scroll(2)", priority=True),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
        Binding("ctrl+z", "back"),
    ]

    def page(self, width: int) -> Content:
        raise NotImplementedError

    def links(self) -> list[Tile]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Page(id="page")
        yield Tray()

    def own_keys(self) -> list[Key]:
        return [Key("↑↓", msg("Scroll"), "turn(1)")]

    def draw(self) -> None:
        width, tray = self.canvas.width, self.query_one(Tray)
        self.show("page", self.page(min(width - 4, 100)))
        tray.offer(self.links(), self.voice, width - 2, 3, keep_cursor=bool(tray.tiles))

    def action_scroll(self, lines: int) -> None:
        self.query_one("#page", Page).scroll_rows(lines)

    def action_turn(self, pages: int) -> None:
        self.query_one("#page", Page).scroll_pages(pages)

    def on_tray_picked(self) -> None:
        self.query_one(Tray).act()
