"""A list of things to do, one to a line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from tutor.terminal.widgets.choices import Choices
from tutor.terminal.widgets.rows import Line


class MenuRow(NamedTuple):
    #: In a long list, something to call when the row comes into view.
    label: Content | Callable[[], Content]
    #: A row without an action is a heading.
    action: Callable[[], object] | None = None
    #: For a setting: turns it so many steps.
    spin: Callable[[int], object] | None = None


class Menu(Choices):
    def __init__(self, *, id: str | None = None, can_focus: bool = True) -> None:
        super().__init__(id=id)
        self.can_focus = can_focus
        self._rows: Sequence[MenuRow] = ()

    def show(self, rows: Sequence[MenuRow], cursor: int | None = None, *, unpicked: bool = False) -> None:
        """The cursor stays where it was, unless it is given. If `unpicked` there is none until an arrow is pressed."""
        self._rows, self.stops = rows, [index for index, row in enumerate(rows) if row.action]
        self.relabel(None if unpicked else self.nearest_stop((self.cursor or 0) if cursor is None else cursor))

    def count(self, width: int) -> int:
        return len(self._rows)

    def label(self, index: int) -> Content:
        label = self._rows[index].label
        return label if isinstance(label, Content) else label()

    def action_step(self, step: int) -> None:
        if self.cursor is None:
            self.action_jump(0 if step > 0 else -1)
        else:
            super().action_step(step)

    def action_select(self) -> None:
        if self.cursor is not None and (action := self._rows[self.cursor].action):
            action()

    def action_spin(self, steps: int) -> None:
        if self.cursor is not None and (spin := self._rows[self.cursor].spin):
            spin(steps)

    def clicked(self, line: Line, column: int) -> None:
        text = line.content.plain
        if (
            any(letter == "◀" and abs(cell_len(text[:at]) - column) < 2 for at, letter in enumerate(text))
            and self._rows[line.row].spin
        ):
            self.point_at(line.row)
            self.action_spin(-1)
        else:
            super().clicked(line, column)
