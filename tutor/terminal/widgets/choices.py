"""Rows with a cursor: what the menus and the log share."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from tutor.terminal.drawing import Block, fit, styled, wrapped
from tutor.terminal.widgets.rows import Line, Rows

CURSOR = "bold reverse $accent"


class Choices(Rows, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
        Binding("home", "jump(0)"),
        Binding("end", "jump(-1)"),
        Binding("enter", "select"),
    ]

    class Moved(Message):
        pass

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.cursor: int | None = None
        #: The rows that the cursor can stop on.
        self.stops: range | list[int] = []
        self._blocks: dict[tuple[int, int], Block] = {}

    def label(self, index: int) -> Content:
        raise NotImplementedError

    def action_select(self) -> None:
        raise NotImplementedError

    def row(self, index: int, width: int) -> Block:
        if (index, width) not in self._blocks:
            self._blocks[index, width] = wrapped(self.label(index), width)
        lines = self._blocks[index, width]
        return [styled(fit(line, width).plain, CURSOR) for line in lines] if index == self.cursor else lines

    def relabel(self, cursor: int | None) -> None:
        """The rows have changed."""
        self._blocks = {}
        self._put_cursor(cursor)

    def _put_cursor(self, index: int | None) -> None:
        self.cursor = index
        if self.stops and index == self.stops[0]:
            self.anchor_at(0)  # so that the headings above it show
        self.keep_in_view(index)
        self.repaint()

    def point_at(self, index: int | None) -> None:
        self._put_cursor(index)
        self.post_message(self.Moved())

    def nearest_stop(self, index: int) -> int | None:
        return next((stop for stop in self.stops if stop >= index), self.stops[-1] if self.stops else None)

    def action_step(self, step: int) -> None:
        if self.cursor is not None:
            self.point_at(self.stops[(self.stops.index(self.cursor) + step) % len(self.stops)])

    def action_turn(self, pages: int) -> None:
        if self.cursor is not None and self.lines:
            self.point_at(self.nearest_stop(self.cursor + pages * max(1, self.lines[-1].row - self.lines[0].row)))

    def action_jump(self, end: int) -> None:
        if self.stops:
            self.point_at(self.stops[end])

    def clicked(self, line: Line, column: int) -> None:
        if line.row in self.stops:
            self.point_at(line.row)
            self.action_select()
