"""Boxes and rows, as lists of lines."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from textual.content import Content

from tutor.i18n import Words
from tutor.i18n.voice import Voice
from tutor.presenters.pages.tiles import Tone

Block: TypeAlias = list[Content]

ROUND, SQUARE, HEAVY, DASHED = "╭╮╰╯─│", "┌┐└┘─│", "┏┓┗┛━┃", "┌┐└┘╌╎"
MUTED, ACCENT = "$foreground 60%", "bold $text-accent"
TONES = {
    Tone.PLAIN: "", Tone.QUIET: MUTED, Tone.GOOD: "$text-success", Tone.BAD: "$text-error", Tone.WARM: "$text-warning",
    Tone.COOL: "$text-primary",
}  # fmt: skip
EMPTY = Content("")
#: Before whatever the host's words are about.
NOTED = "» "


def styled(text: str, style: str = "") -> Content:
    return Content.styled(text, style) if style else Content(text)


def paragraph(voice: Voice, words: Words, style: str = "") -> Content:
    """Sentences, with each language starting a line. Never markup, whatever the text holds."""
    return styled(voice.label(words, "\n"), style)


def fit(line: Content, width: int) -> Content:
    line = line.truncate(max(width, 0), ellipsis=True) if line.cell_length > width else line
    return line.pad_right(width - line.cell_length)


def spread(left: Content, right: Content, width: int) -> Content:
    return fit(left, width - right.cell_length) + right


def joined(parts: Iterable[Content], between: str = "  ") -> Content:
    return Content(between).join([part for part in parts if part.plain])


def box(
    title: Content,
    lines: Sequence[Content],
    width: int,
    *,
    edge: str = ROUND,
    style: str = MUTED,
    height: int = 0,
    margin: int = 1,
) -> Block:
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(edge)
    gap, inside = " " * margin, width - 2 - 2 * margin
    title = Content.assemble(gap, fit(title, min(title.cell_length, inside)), gap) if title.plain else title
    rule = across * (width - 2 - title.cell_length)
    body = [*lines, *[EMPTY] * (height - 2 - len(lines))]
    return [
        Content.assemble((top_left, style), title, (rule, style), (top_right, style)),
        *(Content.assemble((down + gap, style), fit(line, inside), (gap + down, style)) for line in body),
        Content.styled(bottom_left + across * (width - 2) + bottom_right, style),
    ]


def card(title: Content, lines: Sequence[Content], *, edge: str = SQUARE, style: str = MUTED) -> Block:
    """A box just wide enough for what is on it."""
    width = 4 + max(line.cell_length for line in (title, *lines))
    return box(title, lines, width, edge=edge, style=style)


def width_of(block: Block) -> int:
    return max((line.cell_length for line in block), default=0)


def side_by_side(blocks: Sequence[Block], gap: int = 0) -> Block:
    if len(blocks) == 1 and len(blocks[0]) == 1:
        return blocks[0]
    height = max(map(len, blocks), default=0)
    columns = [
        [fit(line, width) for line in block + [EMPTY] * (height - len(block))]
        for block, width in zip(blocks, map(width_of, blocks), strict=True)
    ]
    return [Content(" " * gap).join(row) for row in zip(*columns, strict=True)]


def rows_of(blocks: Sequence[Block], width: int, gap: int = 1) -> Iterator[list[int]]:
    """Which blocks go on each row, when they are laid out like words."""
    row: list[int] = []
    used = 0
    for index, block in enumerate(blocks):
        if row and used + width_of(block) > width:
            yield row
            row, used = [], 0
        row.append(index)
        used += width_of(block) + gap
    if row:
        yield row


def flow(blocks: Sequence[Block], width: int, gap: int = 1) -> Block:
    return [line for row in rows_of(blocks, width, gap) for line in side_by_side([blocks[n] for n in row], gap)]


def first_that_fits(lines: Iterable[Content], width: int) -> Content:
    """The first of ever shorter versions that fits, or else the last, cut."""
    line = EMPTY
    for line in lines:
        if line.cell_length <= width:
            return line
    return fit(line, width)


def wrapped(text: Content, width: int) -> Block:
    return [text] if "\n" not in text.plain and text.cell_length <= width else text.wrap(max(width, 2))


def height_of(text: Content, width: int) -> int:
    return len(wrapped(text, width)) if text.plain else 0


def stacked(lines: Iterable[Content]) -> Content:
    return Content("\n").join(lines)
