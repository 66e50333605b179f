"""A list of things to do, one to a line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from tutor.terminal.drawing import Block, fit, styled
from tutor.terminal.widgets.choices import CURSOR, Choices
from tutor.terminal.widgets.rows import Line

SECOND_COLUMN = 38


class MenuRow(NamedTuple):
    #: In a long list, something to call when the row comes into view.
    label: Content | Callable[[], Content]
    #: A row without an action is a heading.
    action: Callable[[], object] | None = None
    #: For a setting: turns it so many steps.
    spin: Callable[[int], object] | None = None
    #: Something else to do, in a second column of the same line.
    beside: "tuple[Content, Callable[[], object]] | None" = None


class Menu(Choices):
    def __init__(self, *, id: str | None = None, can_focus: bool = True) -> None:
        super().__init__(id=id)
        self.can_focus = can_focus
        self._rows: Sequence[MenuRow] = ()
        self._is_beside = False

    def show(self, rows: Sequence[MenuRow], cursor: int | None = None, *, unpicked: bool = False) -> None:
        """The cursor stays where it was, unless it is given. If `unpicked` there is none until an arrow is pressed."""
        self._rows, self.stops = rows, [index for index, row in enumerate(rows) if row.action]
        self.relabel(None if unpicked else self.nearest_stop((self.cursor or 0) if cursor is None else cursor))

    def count(self, width: int) -> int:
        return len(self._rows)

    def label(self, index: int) -> Content:
        label = self._rows[index].label
        return label if isinstance(label, Content) else label()

    def row(self, index: int, width: int) -> Block:
        if not (beside := self._rows[index].beside):
            return super().row(index, width)
        halves = [fit(self.label(index), SECOND_COLUMN), fit(beside[0], width - SECOND_COLUMN)]
        if index == self.cursor:
            halves[self._is_beside] = styled(halves[self._is_beside].plain, CURSOR)
        return [halves[0] + halves[1]]

    def point_at(self, index: int | None) -> None:
        self._is_beside &= index is not None and bool(self._rows[index].beside)
        super().point_at(index)

    def action_step(self, step: int) -> None:
        if self.cursor is None:
            self.action_jump(0 if step > 0 else -1)
        else:
            super().action_step(step)

    def action_select(self) -> None:
        if self.cursor is not None:
            row = self._rows[self.cursor]
            if action := row.beside[1] if row.beside and self._is_beside else row.action:
                action()

    def action_spin(self, steps: int) -> None:
        if self.cursor is not None and (spin := self._rows[self.cursor].spin):
            spin(steps)
        elif self.cursor is not None and (pairs := [at for at, row in enumerate(self._rows) if row.beside]):
            self._is_beside = steps > 0
            self.point_at(next((at for at in pairs if at >= self.cursor), pairs[-1]) if steps > 0 else self.cursor)

    def clicked(self, line: Line, column: int) -> None:
        text, self._is_beside = line.content.plain, column >= SECOND_COLUMN
        if (
            any(letter == "◀" and abs(cell_len(text[:at]) - column) < 2 for at, letter in enumerate(text))
            and self._rows[line.row].spin
        ):
            self.point_at(line.row)
            self.action_spin(-1)
        else:
            super().clicked(line, column)
