"""Who is at the keyboard. Each learner has their own progress."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from tutor.i18n import Words, msg
from tutor.learning.progress.learner import GUEST, MAX_NAME_LENGTH
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.ui.widgets.page import Page


def learner_name(name: str) -> Words:
    return msg("Guest") if name == GUEST else name


class LearnersScreen(TutorScreen):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('step(-1)')"),
        Binding("down", "browse('step(1)')"),
    ]

    def trail(self) -> Sequence[Words]:
        return [msg("Who is learning?")]

    def body(self) -> ComposeResult:
        yield Page(id="advice")
        yield Input(max_length=MAX_NAME_LENGTH)
        yield Menu(id="learners", can_focus=False)

    def draw(self) -> None:
        advice = msg("Type a new name, or pick yours with ↑ ↓. Then press Enter.")
        self.show("advice", self.voice.paragraph(advice))
        names = [GUEST, *self.tutor.progress.learners()]
        entries = [Entry(Content(self.voice.label(learner_name(name))), partial(self._become, name)) for name in names]
        current = self.tutor.progress.learner
        self.query_one(Menu).show(entries, names.index(current) if current in names else 0)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self._become(event.value)
        else:
            self.query_one(Menu).action_select()

    def _become(self, name: str) -> None:
        self.tutor.progress.become(name)
        self.action_back()
