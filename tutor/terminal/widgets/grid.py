"""Cells with a cursor. The headings and the names stay in view while the rest scrolls."""

from typing import ClassVar

from rich.cells import cell_len
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from tutor.i18n.voice import Voice
from tutor.presenters.pages.grid import Cell, Column, GridPage
from tutor.presenters.pages.tiles import Tone
from tutor.terminal.drawing import EMPTY, MUTED, TONES, Block, fit, side_by_side, styled, wrapped
from tutor.terminal.widgets.choices import CURSOR
from tutor.terminal.widgets.rows import Line
from tutor.terminal.widgets.text_view import TextView

NARROWEST, WIDEST, WIDEST_NAME, HEADING_LINES = 11, 22, 12, 3
#: The cursor's row when it is on a column's heading.
HEADING = -1
_FILLS = {Tone.BAD: "$error", Tone.GOOD: "$success", Tone.COOL: "$primary", Tone.WARM: "$warning"}


def cell_style(tone: Tone) -> str:
    return f"bold {TONES[tone]} on {_FILLS[tone]} 20%" if tone in _FILLS else MUTED


class Grid(TextView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1, 0)"),
        Binding("down", "move(1, 0)"),
        Binding("left", "move(0, -1)"),
        Binding("right", "move(0, 1)"),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
        Binding("enter,space", "pick"),
    ]

    class Moved(Message):
        pass

    class Picked(Message):
        pass

    def __init__(self) -> None:
        super().__init__(id="grid", wraps=False)
        self._page: GridPage | None = None
        self._row = self._column = self._top = self._left = 0
        self._name_width = self._cell_width = self._across = self._down = 1

    @property
    def current(self) -> Cell | Column:
        assert self._page is not None
        return (self._page.columns if self._row == HEADING else self._page.rows[self._row].cells)[self._column]

    def start_afresh(self) -> None:
        self._column = 0
        self.focus()

    def offer(self, page: GridPage, voice: Voice, width: int, height: int) -> None:
        self._page, self._voice = page, voice.alone
        self._name_width = 1 + max(5, min(WIDEST_NAME, max(cell_len(row.name) for row in page.rows)))
        room = width - self._name_width - 1
        self._across = min(len(page.columns), room // NARROWEST)
        self._cell_width, self._down = min(WIDEST, room // self._across), height - HEADING_LINES - 1
        self._point_at(self._row, self._column)

    def _point_at(self, row: int, column: int) -> None:
        if page := self._page:
            self._row = max(HEADING, min(row, len(page.rows) - 1))
            self._column = max(0, min(column, len(page.columns) - 1))
            self._top = max(0, self._row - self._down + 1, min(self._top, len(page.rows) - self._down))
            self._top = self._top if self._row == HEADING else min(self._top, self._row)
            self._left = max(self._column - self._across + 1, min(self._left, self._column))
            self.show([*self._headings(page), *self._cells(page)])
            self.post_message(self.Moved())

    def _columns(self, page: GridPage) -> range:
        return range(len(page.columns))[self._left : self._left + self._across]

    def _is_at(self, row: int, column: int) -> bool:
        return self.has_focus and (row, column) == (self._row, self._column)

    def _headings(self, page: GridPage) -> Block:
        width, blocks = self._cell_width - 1, []
        for index in self._columns(page):
            column, style = page.columns[index], CURSOR if self._is_at(HEADING, index) else "bold"
            lines = wrapped(Content(self._voice.label(column.label)), width)
            if len(lines) > HEADING_LINES:
                lines[HEADING_LINES - 1 :] = [Content(" ").join(lines[HEADING_LINES - 1 :])]
            lines = [*[EMPTY] * (HEADING_LINES - len(lines)), *lines]
            label = [styled(fit(line, width).plain, style) for line in lines]
            blocks.append([*label, styled(f" {column.tally}", MUTED)])
        before = Content(("◀" if self._left else "").rjust(self._name_width - 1))
        after = Content("▶" if self._left + self._across < len(page.columns) else "")
        return side_by_side([[EMPTY, before], *blocks, [EMPTY, after]], 1)

    def _cells(self, page: GridPage) -> Block:
        lines, rows = [], range(len(page.rows))[self._top : self._top + self._down]
        for at in rows:
            row = page.rows[at]
            name = styled(self._voice.label(row.name), "bold" if at == self._row else "")
            parts = [fit(name, self._name_width - 1)]
            for index in self._columns(page):
                cell, is_at = row.cells[index], self._is_at(at, index)
                text = f" {cell.sign.symbol} {cell.mistakes or ''}".ljust(self._cell_width - 1)
                parts.append(styled(text, CURSOR if is_at else cell_style(cell.sign.tone)))
            more = "▲" if at == rows[0] > 0 else "▼" if at == rows[-1] < len(page.rows) - 1 else ""
            lines.append(Content(" ").join([*parts, Content(more)]))
        return lines

    def on_focus(self) -> None:
        self.call_later(self.action_move, 0, 0)

    def on_blur(self) -> None:
        self.call_later(self.action_move, 0, 0)

    def action_move(self, rows: int, columns: int) -> None:
        if self._page and rows == 1 and self._row == len(self._page.rows) - 1:
            self.screen.focus_next()
        self._point_at(self._row + rows, self._column + columns)

    def action_turn(self, pages: int) -> None:
        self._point_at(self._row + pages * self._down, self._column)

    def action_pick(self) -> None:
        self.post_message(self.Picked())

    def scroll_rows(self, rows: int) -> None:
        self._point_at(self._row + rows, self._column)

    def clicked(self, line: Line, column: int) -> None:
        across, down = (column - self._name_width) // self._cell_width, line.row - HEADING_LINES - 1
        row = HEADING if down < 0 else self._top + down
        if across in range(self._across):
            self._point_at(row, self._left + across)
            self.action_pick()
        elif down < 0:
            self._point_at(self._row, self._left + (-self._across if across < 0 else 2 * self._across - 1))
        elif across >= 0:
            self.action_turn(1 if 2 * down >= self._down else -1)
