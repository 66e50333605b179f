"""A lesson as one piece of text. Textual's Markdown widget is ten times slower to turn a page."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.style import Style

from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.learning.content.example import Example
from tutor.learning.content.lesson import Lesson, Prose
from tutor.learning.content.markdown import runs
from tutor.learning.content.reference import Reference
from tutor.terminal.drawing import EMPTY, MUTED, Block, box, paragraph, side_by_side, stacked, styled


def lesson_text(lesson: Lesson, voice: Voice, width: int) -> Content:
    lines: Block = []
    follows_item = False
    for part in lesson.parts:
        is_item = isinstance(part, Prose) and part.kind == "item"
        lines += [EMPTY] if lines and not (is_item and follows_item) else []
        follows_item = is_item
        if isinstance(part, Prose):
            lines += _prose(part, voice, width)
        else:
            lines += _example(part, voice, width) if isinstance(part, Example) else _table(part, voice, width)
    return stacked(lines)


def inline(markdown: str) -> Content:
    return EMPTY.join(
        Content.styled(run.text, "underline $text-primary").stylize(Style.from_meta({"lesson_link": run.link}))
        if run.link
        else styled(run.text, "bold" if run.strong else "")
        for run in runs(markdown)
    )


def _hanging(text: Content, width: int, first: Content, later: Content | None = None) -> Iterator[Content]:
    later = Content(" " * first.cell_length) if later is None else later
    for index, line in enumerate(text.wrap(width - first.cell_length)):
        yield (later if index else first) + line


def _prose(part: Prose, voice: Voice, width: int) -> Block:
    text = stacked(map(inline, voice.each(part.text)))
    if part.kind == "aside":
        bar = styled("▎ ", "$text-warning")
        return list(_hanging(text, width, bar, bar))
    if part.kind == "item":
        return list(_hanging(text, width, Content(f"{part.marker} ")))
    return (text.stylize("bold $text-accent") if part.kind == "heading" else text).wrap(width)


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


def _table(table: Reference, voice: Voice, width: int) -> Block:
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
