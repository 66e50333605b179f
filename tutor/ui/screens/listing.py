"""A few words above a list of things to do."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content

from tutor.i18n import Words
from tutor.ui.drawing import MUTED, stacked, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.page import Page


class ListScreen(TutorScreen):
    AUTO_FOCUS = "Menu"

    def advice(self) -> Words:
        return ""

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Page(id="advice")
        yield Menu(id="list")

    def draw(self) -> None:
        self.show("advice", self.voice.paragraph(self.advice()))
        self.query_one(Menu).show(self.entries())

    def entry(self, words: Words, action: Callable[[], object] | None, note: Words = "") -> Entry:
        label = Content(self.voice.label(words))
        if not note:
            return Entry(label, action)
        lines = self.voice.paragraph(note).wrap(self.canvas.width - 7)
        return Entry(stacked([label.stylize("bold"), *(Content("  ") + line for line in lines)]), action)

    def heading(self, words: Words) -> Entry:
        return Entry(styled(f"\n{self.voice.label(words)}", "bold $text-accent"))

    def remark(self, words: Words) -> Entry:
        return Entry(self.voice.paragraph(words, MUTED))
