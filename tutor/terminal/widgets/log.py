"""What has happened so far. Any line can be asked "why?"."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from tutor.i18n import Words
from tutor.presenters.pages.table import Log, LogLine
from tutor.terminal.drawing import MUTED, styled
from tutor.terminal.widgets.choices import Choices
from tutor.terminal.widgets.rows import Line


class LogView(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "leave")]
    # Play waits while the log has the cursor, and someone who only clicked would not know why.
    FOCUS_ON_CLICK = False

    class Left(Message):
        pass

    class Asked(Message):
        def __init__(self, line: LogLine) -> None:
            super().__init__()
            self.line = line

    def __init__(self) -> None:
        super().__init__()
        self._happened: Log = ()
        self._held_back = range(0)
        self._say: Callable[[Words], str] = str

    @property
    def current(self) -> LogLine | None:
        return self._line(self.cursor) if self.has_focus and self.cursor is not None else None

    def show(self, log: Log, say: Callable[[Words], str], held_back: range) -> None:
        """The lines that are `held_back` are left out."""
        self._happened, self.stops, self._say = log, range(len(log) - len(held_back)), say
        self._held_back = held_back
        if self.cursor is None:
            self.anchor_at(len(self.stops), bottom=True)
        self.relabel(None if self.cursor is None else self.nearest_stop(self.cursor))

    def _line(self, row: int) -> LogLine:
        return self._happened[row + len(self._held_back) * (row >= self._held_back.start)]

    def count(self, width: int) -> int:
        return len(self.stops)

    def label(self, index: int) -> Content:
        line = self._line(index)
        return styled(self._say(line.text), MUTED if line.is_quiet else "")

    def on_focus(self) -> None:
        if self.cursor is None and self.lines:
            self.point_at(self.lines[-1].row)

    def on_blur(self) -> None:
        self.anchor_at(len(self.stops), bottom=True)
        self.point_at(None)

    def action_step(self, step: int) -> None:
        if step > 0 and self.cursor in (None, len(self.stops) - 1):
            self.action_leave()
        elif step > 0 or self.cursor:
            super().action_step(step)

    def action_select(self) -> None:
        if self.cursor is not None:
            self.post_message(self.Asked(self._line(self.cursor)))

    def action_leave(self) -> None:
        self.post_message(self.Left())

    def clicked(self, line: Line, column: int) -> None:
        self.action_leave()
        self.post_message(self.Asked(self._line(line.row)))
