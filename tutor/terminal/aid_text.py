"""The player aid, as text."""

from collections.abc import Sequence

from textual.content import Content

from tutor.i18n.voice import Voice
from tutor.terminal.drawing import (
    ACCENT,
    EMPTY,
    MUTED,
    Block,
    box,
    fit,
    flow,
    joined,
    paragraph,
    side_by_side,
    stacked,
    styled,
    width_of,
)
from tutor.wording.aid import Aid, Entry, Line, Panel

#: A picture's width in cells, and the least that a column of the grid takes.
PICTURE, COLUMN = 12, 9


class AidText:
    def __init__(self, voice: Voice, width: int, *, has_pictures: bool) -> None:
        self._voice, self._width, self._has_pictures = voice, width, has_pictures

    def of(self, aid: Aid) -> Content:
        panels = (line for panel in aid.panels for line in (EMPTY, *self._panel(panel)))
        return stacked([*self._told(aid.legend, self._width), *panels])

    def _panel(self, panel: Panel) -> Block:
        lines = [styled(self._voice.label(panel.heading), ACCENT)] if panel.heading else []
        lines += self._told(panel.lines, self._width)
        if panel.style == "grid":
            return [*lines, *self._grid(panel)]
        titles = [self._title(entry) for entry in panel.entries]
        if panel.style == "steps":
            titles = [styled(f"{number} ", ACCENT) + title for number, title in enumerate(titles, 1)]
            lines += self._strip(panel.entries)
        lines += flow([self._place(place) for place in panel.columns], self._width)
        room = width_of(titles)
        rest = self._width - room - 2
        for title, entry in zip(titles, panel.entries, strict=True):
            chips = flow([[self._title(chip, MUTED if entry.lines else "")] for chip in entry.chips], rest, 2)
            lines += side_by_side([[fit(title, room)], [*self._told(entry.lines, rest), *chips]], 2)
        return lines

    def _title(self, entry: Entry, style: str = "bold") -> Content:
        name = self._voice.label(entry.title).replace("\n", " ")
        return joined([styled(name, style), styled(entry.badge, ACCENT)], " ")

    def _told(self, lines: Sequence[Line], width: int) -> Block:
        told: Block = []
        for line in lines:
            mark = f"{line.mark} " if line.mark else ""
            told += styled(mark + paragraph(self._voice, line.text).plain, "$text-primary" if mark else "").wrap(width)
        return told

    def _strip(self, phases: Sequence[Entry]) -> Block:
        names = [styled(self._voice.alone.label(phase.title), "bold") for phase in phases]
        if not self._has_pictures:
            return Content(" → ").join(names).wrap(self._width)
        from tutor.terminal.art.canvas import card_face

        faces = (card_face(phase.picture, PICTURE, PICTURE // 2) for phase in phases)
        return flow([[*face, name] for face, name in zip(faces, names, strict=True)], self._width, 2)

    def _place(self, place: Entry) -> Block:
        half = (self._width - 1) // 2
        return box(self._title(place), [fit(self._title(chip, ""), half - 4) for chip in place.chips], half)

    def _grid(self, panel: Panel) -> Block:
        columns = [[EMPTY, *map(self._title, panel.entries)]]
        for at, column in enumerate(panel.columns):
            ticks = (styled("✓", "$text-success") if row.ticks[at] else styled("·", MUTED) for row in panel.entries)
            columns.append([fit(title := self._title(column), max(title.cell_length, COLUMN)), *ticks])
        return side_by_side(columns, 2)
