"""A lesson as one piece of text. Textual's Markdown widget is ten times slower to turn a page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from textual.content import Content
from textual.style import Style

from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.learning.content.lessons.example import Example
from tutor.learning.content.lessons.lesson import Lesson
from tutor.learning.content.lessons.markdown import Run, runs, with_addresses
from tutor.learning.content.lessons.parts import Aside, Divider, Items, Part, Prose, Table, Verbatim
from tutor.learning.content.lessons.reference import Reference
from tutor.terminal.drawing import (
    ACCENT,
    EMPTY,
    MUTED,
    Block,
    box,
    fit,
    paragraph,
    side_by_side,
    stacked,
    styled,
    width_of,
)

NARROWEST, NARROWEST_COLUMN, GAP = 12, 4, 2


def lesson_text(lesson: Lesson, voice: Voice, width: int, *, is_plain: bool = False) -> Content:
    return stacked(_LessonText(lesson, voice, is_plain).parts(lesson.parts, width))


def inline(markdown: str) -> Content:
    return _styled_runs(runs(markdown))


def _styled_runs(line: Iterable[Run]) -> Content:
    return EMPTY.join(map(_styled_run, with_addresses(list(line))))


def _styled_run(run: Run) -> Content:
    colour = "underline $text-primary" if run.leads_within else "$text-warning" * run.code
    text = styled(run.text, " ".join(filter(None, ["bold" * run.strong, "italic" * run.emphasis, colour])))
    return text.stylize(Style.from_meta({"lesson_link": run.link})) if run.leads_within else text


class _LessonText:
    def __init__(self, lesson: Lesson, voice: Voice, is_plain: bool) -> None:
        self._lesson, self._voice, self._is_plain = lesson, voice, is_plain

    def parts(self, parts: Iterable[Part], width: int, *, is_tight: bool = False) -> Block:
        lines: Block = []
        for part in parts:
            lines += [EMPTY] if lines and not is_tight else []
            lines += self._part(part, max(width, NARROWEST))
        return lines

    def _part(self, part: Part, width: int) -> Block:
        match part:
            case Prose():
                style = "" if not part.level else ACCENT if part.level < 3 else "bold"
                return self._text(part.text, width, style)
            case Items():
                return self._items(part, width)
            case Aside():
                return [styled("▎ ", "$text-warning") + line for line in self.parts(part.parts, width - 2)]
            case Verbatim():
                lines = paragraph(self._voice, part.text).split(allow_blank=True)
                return box(EMPTY, [piece for line in lines for piece in line.fold(width - 4)], width)
            case Divider():
                return [styled("─" * width, MUTED)]
            case Table():
                return self._table(part, width)
            case Example():
                return _example(part, self._voice, width)
            case Reference():
                return _reference(part, self._voice, width)

    def _text(self, words: Words, width: int, style: str = "") -> Block:
        lines: Block = []
        for text in self._voice.each(words):
            for image, group in groupby(self._lesson.runs(text), lambda run: run.image):
                if image is None:
                    content = _styled_runs(group)
                    lines += (content.stylize(style) if style else content).wrap(width)
                else:
                    lines += [line for run in group for line in self._image(run, image, width)]
        return lines

    def _image(self, run: Run, name: str, width: int) -> Block:
        label = self._voice.alone.label(msg("[Image: {name}]", name=run.text or name))
        caption = _styled_runs([run._replace(text=label)]).stylize(MUTED).wrap(width)
        if self._is_plain or (image := self._lesson.image(name)).fault:
            return caption
        # Pillow is slow to import, and most lessons have no image.
        from tutor.terminal.mosaic import mosaic

        return [*mosaic(image.content, width), *caption]

    def _items(self, part: Items, width: int) -> Block:
        markers = ["• " if part.start is None else f"{part.start + at}. " for at in range(len(part.items))]
        room, lines = len(markers[-1]), list[Content]()
        for marker, item in zip(markers, part.items, strict=True):
            lines += [EMPTY] if lines and not part.is_tight else []
            body = self.parts(item, width - room, is_tight=part.is_tight) or [EMPTY]
            lines += [Content(("" if at else marker).rjust(room)) + line for at, line in enumerate(body)]
        return lines

    def _table(self, table: Table, width: int) -> Block:
        widths = [
            max(2, *(width_of(self._text(cell, width)) for cell in column)) for column in zip(*table.rows, strict=True)
        ]
        while sum(widths) + GAP * (len(widths) - 1) > width:
            if max(widths) <= NARROWEST_COLUMN:
                return self._row_by_row(table, width)
            widths[widths.index(max(widths))] -= 1

        def row(cells: Sequence[Words], style: str = "") -> Block:
            columns = [
                [_aligned(line, room, alignment) for line in self._text(cell, room, style) or [EMPTY]]
                for cell, room, alignment in zip(cells, widths, table.alignments, strict=True)
            ]
            return side_by_side(columns, GAP)

        headings = row(table.rows[0], ACCENT)
        body = [line for cells in table.rows[1:] for line in row(cells)]
        return [*headings, styled("─" * width_of(headings), MUTED), *body]

    def _row_by_row(self, table: Table, width: int) -> Block:
        """For a table with more columns than there is room for."""
        lines: Block = []
        for cells in table.rows[1:] or [[""] * len(table.alignments)]:
            lines.append(styled("─" * width, MUTED))
            for heading, cell in zip(table.rows[0], cells, strict=True):
                lines += [*self._text(heading, width, ACCENT), *self._text(cell, width)]
        return lines


def _aligned(line: Content, width: int, alignment: str) -> Content:
    spare = max(width - line.cell_length, 0)
    return fit(line.pad_left({"right": spare, "center": spare // 2}.get(alignment, 0)), width)


def _hanging(text: Content, width: int, first: Content, later: Content | None = None) -> Iterator[Content]:
    later = Content(" " * first.cell_length) if later is None else later
    for index, line in enumerate(text.wrap(width - first.cell_length)):
        yield (later if index else first) + line


def _example(example: Example, voice: Voice, width: int) -> Block:
    inner = width - 4
    lines: Block = []
    for parts in example.setting:
        for language in voice.languages:
            line = " · ".join(Voice([language]).label(part) for part in parts)
            lines += _hanging(styled(line, MUTED), inner - 2, EMPTY, Content("  "))
    for text, because in example.events:
        told = [
            Content.assemble((what, "bold"), "" if what[-1] in "。！" else " ", why)
            for what, why in zip(voice.each(text), voice.each(because), strict=False)
        ]
        lines += _hanging(stacked(told), inner, styled("▸ ", "$text-accent"))
    return box(styled(voice.label(msg("Example")), "bold"), lines, width)


def _reference(table: Reference, voice: Voice, width: int) -> Block:
    """The last column takes what room is left, and wraps."""
    *fixed, _ = zip(table.headings, *table.rows, strict=True)
    widths = [max(Content(text).cell_length for cell in column for text in voice.each(cell)) for column in fixed]
    widths.append(max(12, width - sum(widths) - 2 * len(widths)))

    def row(cells: Sequence[Words], style: str) -> Block:
        columns = [paragraph(voice, cell, style).wrap(room) for cell, room in zip(cells, widths, strict=True)]
        return side_by_side(
            [
                [line.pad_right(room - line.cell_length) for line in column] or [Content(" " * room)]
                for column, room in zip(columns, widths, strict=True)
            ],
            2,
        )

    return [
        *row(table.headings, "bold $text-accent"),
        styled("─" * width, MUTED),
        *(line for cells in table.rows for line in row(cells, "")),
    ]
