"""A learner's page as plain lines, for a translator to look at beside their work."""

import re
from collections.abc import Iterator, Sequence

from textual.content import Content

from tutor.i18n import Words
from tutor.i18n.voice import Voice
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.lists import ListPage, Remark, Setting, item_of
from tutor.presenters.pages.page import Body, Specimen, Use
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.text import FormPage, ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.block_text import BlockText
from tutor.terminal.drawing import ACCENT, EMPTY, MUTED, Block, flow, paragraph, styled, wrapped
from tutor.terminal.scenes import draw_table, phase_strip
from tutor.terminal.widgets.tray import tile_block

_MARKDOWN = re.compile(r"\]\([^)]*\)|[*\[]")


def specimen_lines(specimen: Specimen, width: int, height: int) -> tuple[Block, int]:
    """And the line on which the marked text begins."""
    page, voice = specimen.page, specimen.voice
    title = " › ".join(map(voice.label, page.trail)) + f"  {voice.label(page.corner)}"
    labels = (voice.label(tool.label) for tool in page.tools.values() if tool.use is not Use.LANGUAGE)
    tools = styled("  ".join(labels), MUTED)
    parts = [styled(title, "bold"), *_parts(page.body, voice, width, height, specimen.marked), tools]
    return _marked([line for part in parts for line in wrapped(part, width)], _MARKDOWN.sub("", specimen.marked))


def _marked(lines: Block, text: str) -> tuple[Block, int]:
    """Wrapping moves spaces, so they are left out of the search."""
    letters = [(row, at, each) for row, line in enumerate(lines) for at, each in enumerate(line.plain) if each.strip()]
    wanted = "".join(text.split())
    start = "".join(letter for _, _, letter in letters).find(wanted)
    found = letters[start : start + len(wanted)] if start >= 0 else []
    for row in {row for row, _, _ in found}:
        columns = [at for each, at, _ in found if each == row]
        lines[row] = lines[row].stylize("reverse", columns[0], columns[-1] + 1)
    return lines, found[0][0] if found else 0


def _parts(body: Body, voice: Voice, width: int, height: int, marked: str) -> Iterator[Content]:
    def said(*words: Words, style: str = "") -> Iterator[Content]:
        return (paragraph(voice, each, style) for each in words if each)

    def tray(tiles: Sequence[Tile]) -> Iterator[Content]:
        yield from flow([tile_block(tile, voice, "full" if height > 30 else "chip") for tile in tiles], width)
        # The real screen says this of the tile under the cursor.
        about = (words for tile in tiles for words in (tile.refusal, tile.info) if marked in voice.label(words))
        yield from said(next(about, ""))

    match body:
        case TablePage():
            log = body.log or ()
            lines = (words for at in range(len(log)) for words in log[at][:2] if marked in voice.label(words))
            yield phase_strip(body.scene.phases, body.scene.tally, voice, width)
            yield from draw_table(body.scene, voice, width, height // 2)
            yield from said("" if body.is_beat else next(lines, ""), style=MUTED)
            yield from (EMPTY, *said(body.host), *said(body.prompt, style="bold"), *tray(body.tiles))
        case ReadingPage():
            yield from (EMPTY, BlockText(voice, width, height).of(body.blocks), EMPTY, *tray(body.tiles))
        case HostPage():
            yield from said(*(each for total in body.totals[:1] for each in (total.name, total.words)), style=MUTED)
            yield from (EMPTY, *said(body.title.text, style=ACCENT), *said(body.title.detail, style=MUTED))
            for note in body.notes:
                yield from (*said(note.text), *said(note.detail, style=MUTED))
            yield from (*said(*(call.line for call in body.calls), body.warning), *tray(body.tiles))
        case ListPage():
            yield from (EMPTY, *said(body.advice, body.warning))
            for group in body.groups:
                yield from (EMPTY, *said(group.title, style=ACCENT))
                for row in group.rows:
                    if isinstance(row, Remark):
                        yield from said(row.label)
                    elif item := item_of(row):
                        detail = row.value if isinstance(row, Setting) else item.note
                        yield from (*said(item.label), *said(detail, style=MUTED))
        case FormPage():
            yield from (EMPTY, *said(*body.labels.values(), body.problem), *tray([Tile(body.button)]))
