"""What has happened so far. Any line can be asked "why?"."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from tutor.engine.records import Record
from tutor.ui.drawing import MUTED, styled
from tutor.ui.widgets.choices import Choices


class Log(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "leave")]

    class Left(Message):
        pass

    class Asked(Message):
        def __init__(self, record: Record) -> None:
            super().__init__()
            self.record = record

    def __init__(self) -> None:
        super().__init__()
        self.records: Sequence[Record] = ()
        self._text: Callable[[Record], str] = str

    @property
    def current(self) -> Record | None:
        return self.records[self.cursor] if self.has_focus and self.cursor is not None else None

    def show(self, records: Sequence[Record], text: Callable[[Record], str]) -> None:
        self.records, self.stops, self._text = records, range(len(records)), text
        if self.cursor is None:
            self.anchor_at(len(records), bottom=True)
        self.relabel(None if self.cursor is None else self.nearest_stop(self.cursor))

    def count(self, width: int) -> int:
        return len(self.records)

    def label(self, index: int) -> Content:
        entry = self.records[index]
        return styled(self._text(entry), MUTED if entry.quiet else "")

    def on_focus(self) -> None:
        if self.cursor is None and self.lines:
            self.point_at(self.lines[-1].row)

    def on_blur(self) -> None:
        self.anchor_at(len(self.records), bottom=True)
        self.point_at(None)

    def action_step(self, step: int) -> None:
        if step > 0 and self.cursor in (None, len(self.records) - 1):
            self.action_leave()
        elif step > 0 or self.cursor:
            super().action_step(step)

    def action_select(self) -> None:
        if self.cursor is not None:
            self.post_message(self.Asked(self.records[self.cursor]))

    def action_leave(self) -> None:
        self.post_message(self.Left())
