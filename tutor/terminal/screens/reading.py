"""A page of text with a few places to go from it."""

from collections.abc import Mapping
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tutor.i18n import msg
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.text import ReadingPage
from tutor.terminal.block_text import BlockText
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.portrait import WIDTH, Portrait
from tutor.terminal.widgets.text_view import TextView
from tutor.terminal.widgets.tray import Tray


class ReadingScreen(PageScreen[ReadingPage]):
    """↑ and ↓ scroll the text, while ← and → choose among the buttons."""

    AUTO_FOCUS = "Tray"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll(-2)", priority=True),
        Binding("down", "scroll(2)", priority=True),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
        Binding("ctrl+z,f5", "use('back')"),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {**PageScreen.KEYS, Use.PREVIOUS: "PgUp", Use.NEXT: "PgDn"}

    def parts(self) -> ComposeResult:
        yield Portrait()
        yield TextView(id="page")
        yield Tray()

    def own_keys(self) -> list[Key]:
        return [Key("↑↓", msg("Scroll"), "scroll_pages(1)")]

    def draw(self, body: ReadingPage, *, is_new: bool) -> None:
        width, height = self.canvas
        self.query_one(Portrait).display = has_portrait = self.has_pictures and bool(body.picture)
        if has_portrait:
            self.query_one(Portrait).hang(body.picture)
        text = BlockText(
            self.voice,
            min(width - 4 - WIDTH * has_portrait, 100),
            height - 7,
            is_plain=bool(self.session.looks.plain),
            has_pictures=self.has_pictures,
        )
        self.show("page", text.of(body.blocks))
        self.query_one(Tray).offer(body.tiles, self.voice, width - 2, 3, keep_cursor=not is_new, zhuyin=self.zhuyin)

    def action_scroll(self, lines: int) -> None:
        self.query_one("#page", TextView).scroll_rows(lines)

    def action_scroll_pages(self, pages: int) -> None:
        self.query_one("#page", TextView).scroll_pages(pages)

    def action_turn(self, pages: int) -> None:
        if Use.NEXT in self.page.tools:
            self.action_use(Use.NEXT if pages > 0 else Use.PREVIOUS)
        else:
            self.action_scroll_pages(pages)

    def on_tray_picked(self) -> None:
        if tile := self.query_one(Tray).current:
            self.act(tile.action)

    def on_click(self, event: events.Click) -> None:
        if link := event.style.meta.get("lesson_link"):
            self.act(self.page.body.follow, link)
