"""A text that is typed beside what it will look like."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import TextArea

from tutor.presenters.pages.text import WritingPage
from tutor.terminal.block_text import BlockText
from tutor.terminal.drawing import MUTED, paragraph
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.text_view import TextView

_PICKER_KEYS = ("f3", "f4", "f5")


class WritingScreen(PageScreen[WritingPage]):
    AUTO_FOCUS = "TextArea"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"pick({at})") for at, key in enumerate(_PICKER_KEYS)),
        Binding("pageup", "turn(-1)", priority=True),
        Binding("pagedown", "turn(1)", priority=True),
    ]

    def parts(self) -> ComposeResult:
        with Horizontal(id="results"):
            yield TextArea(compact=True, highlight_cursor_line=False)
            yield TextView(id="preview")
        yield TextView(id="problem")

    def own_keys(self) -> list[Key]:
        pickers = zip(_PICKER_KEYS, self.page.body.pickers, strict=False)
        return [Key(key.upper(), picker.label, f"pick({at})") for at, (key, picker) in enumerate(pickers)]

    def draw(self, body: WritingPage, *, is_new: bool) -> None:
        if is_new:
            area, before = self.query_one(TextArea), body.text[: body.cursor].split("\n")
            area.replace(body.text, (0, 0), area.document.end) if area.text else area.load_text(body.text)
            area.move_cursor((len(before) - 1, len(before[-1])))
        width, height = self.canvas
        self.show("preview", BlockText(self.voice.alone, width // 2 - 3, height).of(body.preview))
        self.show("problem", paragraph(self.voice.alone, body.problem or body.advice, "" if body.problem else MUTED))

    def on_text_area_changed(self) -> None:
        if (text := self.query_one(TextArea).text) != self.page.body.text:
            self.act(self.page.body.send, text)

    def action_pick(self, index: int) -> None:
        area = self.query_one(TextArea)
        typed = {"text": area.text, "before": area.get_text_range((0, 0), area.cursor_location)}
        self.act(self.page.body.pickers[index].open, typed)

    def action_turn(self, pages: int) -> None:
        self.query_one("#preview", TextView).scroll_pages(pages)
