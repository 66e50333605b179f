"""A few things to type."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from tutor.i18n import Words, msg
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.page import Page

LONGEST = 300


class FormScreen(TutorScreen):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]

    def __init__(
        self, title: Words, labels: Mapping[str, Words], submit: Callable[[dict[str, str]], Words | None]
    ) -> None:
        """`submit` returns what is wrong, or None once it has moved on to another screen."""
        super().__init__()
        self._heading, self._labels, self._submit = title, labels, submit
        self._problem: Words = ""
        self._warned = False

    def trail(self) -> Sequence[Words]:
        return [self._heading]

    def body(self) -> ComposeResult:
        yield from (Input(name=key, max_length=LONGEST) for key in self._labels)
        yield Menu(id="submit")
        yield Page(id="problem")

    def draw(self) -> None:
        for field in self.query(Input):
            field.border_title = Content(self.voice.label(self._labels[str(field.name)]))
        self.query_one(Menu).show([Entry(Content(self.voice.label(msg("Save"))), self._send)])
        self.show("problem", self.voice.paragraph(self._problem))

    def on_input_submitted(self) -> None:
        if len(self._labels) == 1:
            self._send()
        else:
            self.focus_next()

    def action_back(self) -> None:
        if self._warned or not any(field.value for field in self.query(Input)):
            super().action_back()
        else:
            self._warned, self._problem = True, msg("Nothing is saved yet. Go back once more to throw it away.")
            self.draw()

    def _send(self) -> None:
        if self.is_active:
            self._problem = self._submit({str(field.name): field.value.strip() for field in self.query(Input)}) or ""
            if self._problem:
                self.draw()
