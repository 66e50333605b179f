"""A page of text with a few places to go from it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutor.i18n import msg
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.key_bar import Key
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
        with VerticalScroll(id="page-frame", can_focus=False):
            yield Static(id="page")
        yield Tray()

    def own_keys(self) -> list[Key]:
        return [Key("↑↓", msg("Scroll"), "turn(1)")]

    def draw(self) -> None:
        width, tray = self.canvas.width, self.query_one(Tray)
        self.query_one("#page", Static).update(self.page(min(width - 4, 100)))
        tray.show(self.links(), self.voice, width - 2, 3, keep_cursor=bool(tray.tiles))

    def action_scroll(self, lines: int) -> None:
        self.query_one("#page-frame").scroll_relative(y=lines, animate=False)

    def action_turn(self, pages: int) -> None:
        self.action_scroll(pages * (self.query_one("#page-frame").size.height - 1))

    def on_tray_picked(self) -> None:
        self.query_one(Tray).act()
