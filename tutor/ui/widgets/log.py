"""What has happened so far. Any line can be asked "why?"."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from tutor.engine.records import Record
from tutor.tables.narrator import Narrator
from tutor.ui.drawing import MUTED, styled
from tutor.ui.voice import Voice
from tutor.ui.widgets.rows import Rows


class Log(Rows):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "leave")]

    class Left(Message):
        pass

    def __init__(self) -> None:
        super().__init__(markup=False)
        self.records: Sequence[Record] = ()
        self._manner: object = None

    @property
    def current(self) -> Record | None:
        return self.records[self.highlighted] if self.has_focus and self.highlighted is not None else None

    def show(self, records: Sequence[Record], narrator: Narrator, voice: Voice, between: str) -> None:
        manner, cursor = (voice.languages, between), self.highlighted
        if manner != self._manner or list(records[: len(self.records)]) != list(self.records):
            self.clear_options()
            self.records = ()
        self.add_options(
            [
                styled(voice.label(narrator.text(entry), between), MUTED if entry.quiet else "")
                for entry in records[len(self.records) :]
            ]
        )
        self.records, self._manner = records, manner
        if self.has_focus and cursor is not None and records:
            self.highlighted = min(cursor, len(records) - 1)
        else:
            self.scroll_end(animate=False)

    def on_resize(self) -> None:
        if not self.has_focus:
            self.scroll_end(animate=False)

    def on_focus(self) -> None:
        if self.highlighted is None and self.records:
            self.highlighted = len(self.records) - 1

    def on_blur(self) -> None:
        self.highlighted = None
        self.scroll_end(animate=False)

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self.highlighted in (None, len(self.records) - 1):
            self.action_leave()
        else:
            super().action_cursor_down()

    def action_leave(self) -> None:
        self.post_message(self.Left())
