"""The blocks of a page that is read, as text."""

from collections.abc import Iterable

from textual.content import Content

from tutor.i18n.voice import Voice
from tutor.learning.content.rule_entry import Section
from tutor.presenters.pages import blocks
from tutor.terminal.aid_text import AidText
from tutor.terminal.class_text import MARKS, tables_text, wall_text
from tutor.terminal.drawing import ACCENT, EMPTY, MUTED, TONES, box, fit, flow, paragraph, side_by_side, stacked, styled
from tutor.wording.aid import Aid

#: More than these go in two columns beside a QR code.
FEW_FRIENDS = 8


class BlockText:
    def __init__(
        self, voice: Voice, width: int, height: int, *, is_plain: bool = False, has_pictures: bool = False
    ) -> None:
        self._has_pictures = has_pictures
        self.voice, self.width, self.height, self._is_plain = voice, width, height, is_plain

    def of(self, page: Iterable["blocks.Block"]) -> Content:
        return Content("\n\n").join(map(self._block, page))

    def _block(self, block: "blocks.Block") -> Content:
        match block:
            case blocks.Paragraph():
                return paragraph(self.voice, block.words, TONES[block.tone])
            case Section(heading, lines) | blocks.Listed(heading, lines):
                bullet = Content("• " if len(lines) > 1 and isinstance(block, Section) else "")
                title = styled(self.voice.label(heading), ACCENT)
                return stacked([title, *(bullet + paragraph(self.voice, line) for line in lines)])
            case blocks.Reasons():
                return self._reasons(block)
            case blocks.Comparison():
                return self._comparison(block)
            case blocks.Invitation():
                return self._invitation(block)
            case blocks.Gathering():
                return stacked(self._gathering(block, self.width))
            case blocks.Wall():
                return wall_text(block, self.voice.alone, self.width, self.height)
            case blocks.Tables():
                return tables_text(block, self.voice.alone, self.width, self.height)
            case Aid():
                return AidText(self.voice, self.width, has_pictures=self._has_pictures).of(block)
            case _:
                # Markdown is slow to import, and most pages have none.
                from tutor.terminal.lesson_text import lesson_text

                return lesson_text(block, self.voice, self.width, is_plain=self._is_plain)

    def _reasons(self, block: blocks.Reasons) -> Content:
        lines = []
        for fact, reason in block.facts:
            lines += paragraph(self.voice, fact, "bold").wrap(self.width)
            lines += [Content("  ") + line for line in paragraph(self.voice, reason, MUTED).wrap(self.width - 2)]
        return stacked(lines)

    def _comparison(self, block: blocks.Comparison) -> Content:
        from tutor.terminal.lesson_text import inline

        half, texts = self.width // 2, zip(block.texts, block.are_markdown, strict=True)
        sides = [(inline if is_markdown else Content)(text).wrap(half - 4) for text, is_markdown in texts]
        boxes = [
            box(Content(self.voice.alone.label(title)), lines, half, height=2 + max(map(len, sides)))
            for title, lines in zip(block.titles, sides, strict=True)
        ]
        warnings = [paragraph(self.voice, each, "$text-warning") for each in block.warnings]
        notes = [paragraph(self.voice, note, MUTED) for note in block.notes]
        return stacked([*side_by_side(boxes), *warnings, EMPTY, paragraph(self.voice, block.source), *notes])

    def _invitation(self, block: blocks.Invitation) -> Content:
        from tutor.classroom.qr import qr_lines

        code = [styled(line, "#000000 on #ffffff") for line in qr_lines(block.scanned or block.address)]
        room = self.width - code[0].cell_length - 3
        text = [
            *paragraph(self.voice, block.advice).wrap(room),
            *styled(block.address, ACCENT).wrap(room),
            EMPTY,
            *paragraph(self.voice, block.code_label).wrap(room),
            styled("  ".join(block.code), ACCENT),
            EMPTY,
            *(self._gathering(block.gathering, room) if block.gathering else []),
            *(paragraph(self.voice, block.tally).wrap(room) if block.tally else []),
        ]
        return stacked(text if self._is_plain else side_by_side([code, text], 3))

    def _gathering(self, block: blocks.Gathering, width: int) -> list[Content]:
        voice, cells = self.voice.alone, []
        room = width if len(block.friends) <= FEW_FRIENDS else width // 2 - 1
        for friend in block.friends:
            mark, style = MARKS["connected" if friend.is_here else "away"]
            name = styled(f"{mark} {voice.label(friend.name)}", style)
            noted = name + styled(f" · {voice.label(friend.note)}", MUTED)
            cells.append([fit(noted if friend.note and noted.cell_length <= room else name, room)])
        return list(flow(cells, width))
