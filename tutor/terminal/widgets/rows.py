"""Rows of text, of which only those in view are put into words, and only the changed lines repainted.

Textual's Static and OptionList lay everything out on each change, which took two to three times as long for each key.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from tutor.terminal.dots import segments
from tutor.terminal.drawing import EMPTY, MUTED, Block

WHEEL = 2


class Line(NamedTuple):
    row: int
    starts_row: bool
    ends_row: bool
    content: Content


class _Look(NamedTuple):
    """A line as it is painted. Content itself compares equal whatever its styles."""

    text: str
    spans: tuple[Span, ...]
    bar: str


@lru_cache(maxsize=512)
def _strip(look: _Look, base: Style, width: int) -> Strip:
    parts = Content(look.text, list(look.spans)).render(base, end="")
    strip = Strip([segment for text, style in parts if text for segment in segments(text, style)])
    strip = strip.adjust_cell_length(width - len(look.bar), base.rich_style)
    return strip + Strip([Segment(look.bar, (base + Style.parse(MUTED)).rich_style)]) if look.bar else strip


class Rows(Widget):
    """A subclass says how many rows there are and what each looks like, and calls `repaint` when that changes."""

    #: Whether the last column is kept for a scroll bar.
    has_bar = True

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        #: A row, and whether it is at the bottom of the view or at the top.
        self._anchor = (0, False)
        #: A row that stays in view, until the learner scrolls away.
        self._wanted: int | None = None
        self._room = Size(0, 0)
        self._looks: list[_Look] = []
        self._base = Style()

    def count(self, width: int) -> int:
        raise NotImplementedError

    def row(self, index: int, width: int) -> Block:
        raise NotImplementedError

    @property
    def _width(self) -> int:
        return max(self._room.width - self.has_bar, 2)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        width = max(width - self.has_bar, 2)
        return sum(len(self.row(index, width)) for index in range(self.count(width)))

    def repaint(self) -> None:
        if not self._room.width:
            self.refresh(layout=True)
            return
        before = self._looks
        self._fill()
        changed = [y for y, (old, new) in enumerate(zip_longest(before, self._looks)) if old != new]
        if changed:
            self.refresh(*(Region(0, y, self._room.width, 1) for y in changed))
        grows = self.styles.height and self.styles.height.is_auto
        if grows and self.get_content_height(self._room, self._room, self._room.width) != len(before):
            self.refresh(layout=True)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.content_size != self._room:
            self._room = self.content_size
            self._fill()
        self._base = self.visual_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        look = self._looks[y] if y < len(self._looks) else _Look("", (), "")
        return _strip(look, self._base, self._room.width)

    def _from(self, anchor: tuple[int, bool]) -> list[Line]:
        (start, upwards), count, height = anchor, self.count(self._width), self._room.height

        def lines(rows: range) -> Iterator[Line]:
            for index in rows:
                block = self.row(index, self._width) or [EMPTY]
                numbered = [Line(index, at == 0, at == len(block) - 1, line) for at, line in enumerate(block)]
                yield from numbered[:: rows.step]

        if upwards:
            found = list(islice(lines(range(min(start, count - 1), -1, -1)), height))[::-1]
            return found if len(found) == height else list(islice(lines(range(count)), height))
        found = list(islice(lines(range(start, count)), height))
        return found if len(found) == height or not start else self._from((count - 1, True))

    def _fill(self) -> None:
        self.lines = self._from(self._anchor)
        if self._wanted is not None and self.lines and not self.shows(self._wanted):
            self._anchor = (self._wanted, self._wanted > self.lines[0].row)
            self.lines = self._from(self._anchor)
        self._looks = [
            _Look(line.content.plain, tuple(line.content.spans), bar)
            for line, bar in zip(self.lines, self._bar(), strict=True)
        ]

    def shows(self, index: int) -> bool:
        lines = [line for line in self.lines if line.row == index]
        return bool(lines) and lines[0].starts_row and lines[-1].ends_row

    def _bar(self) -> list[str]:
        count, height = self.count(self._width), len(self.lines)
        above, below = not self.shows(0), not self.shows(count - 1)
        if not (self.has_bar and height and (above or below)):
            return [""] * height
        if height < 3:
            return ["▼" if below else "▲"] if height == 1 else ["▲" if above else "│", "▼" if below else "│"]
        first, last = self.lines[0].row, self.lines[-1].row
        top, bottom = (height - 2) * first // count, (height - 2) * last // count
        track = ["┃" if top <= y <= bottom else "│" for y in range(height - 2)]
        return ["▲" if above else "│", *track, "▼" if below else "│"]

    def anchor_at(self, index: int, *, bottom: bool = False) -> None:
        self._anchor, self._wanted = (max(index, 0), bottom), None

    def keep_in_view(self, index: int | None) -> None:
        self._wanted = index

    def scroll_rows(self, rows: int) -> None:
        if self.lines:
            first = self.lines[0]
            self.anchor_at(first.row + rows + (rows < 0 and not first.starts_row))
            self.repaint()

    def scroll_pages(self, pages: int) -> None:
        if self.lines:
            self.scroll_rows(pages * max(1, self.lines[-1].row - self.lines[0].row))

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-WHEEL)

    def on_click(self, event: events.Click) -> None:
        """The upper half of the bar turns a page back, and the lower half forward."""
        spot = event.get_content_offset(self)
        if spot is None or spot.y >= len(self.lines):
            return
        if spot.x == self._room.width - 1 and self._looks[spot.y].bar:
            self.scroll_pages(1 if self._looks[spot.y].bar == "▼" or 2 * spot.y >= len(self.lines) else -1)
        else:
            self.clicked(self.lines[spot.y], spot.x)

    def clicked(self, line: Line, column: int) -> None:
        pass
