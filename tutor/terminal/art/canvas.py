"""A picture with words on it. Places are in cells, and the sizes of sprites in dots: one across a cell, two down."""

from collections import defaultdict
from functools import lru_cache

from PIL import Image, ImageDraw
from textual.content import Content

from tutor.terminal.art.sprites import Pose, in_dots, sprite
from tutor.terminal.dots import DOT, dots, halves
from tutor.terminal.drawing import EMPTY, Block, fit

#: Words lie on the theme's own background, so that they are as legible as anywhere else.
PLATE, LIT_PLATE = "on $background", "bold #14181c on #ffc83d"
PAPER, LAMP = "#fbf3df", "#ffc83d"


class Canvas:
    def __init__(self, width: int, rows: int) -> None:
        self.width, self.rows = width, rows
        self.image = Image.new("RGBA", (width, 2 * rows))
        self.pen = ImageDraw.Draw(self.image)
        self._words: dict[int, list[tuple[int, Content]]] = defaultdict(list)
        self._pieces: dict[int, dict[int, str]] = defaultdict(dict)

    def fill(self, colour: str, left: int, top: int, width: int, rows: int) -> None:
        self.pen.rectangle((left, 2 * top, left + width - 1, 2 * (top + rows) - 1), colour)

    def card(self, left: int, top: int, width: int, rows: int, paper: str = PAPER, edge: str = "") -> None:
        self.fill(paper, left, top, width, rows)
        if edge:
            self.pen.rectangle((left, 2 * top, left + width - 1, 2 * (top + rows) - 1), None, edge)

    def glow(self, colour: str, size: int, left: int, top: int) -> None:
        """Behind a sprite."""
        self.pen.ellipse((left - 1, 2 * top - 1, left + size, 2 * top + size), colour)

    def put(self, name: str, size: int, left: int, top: int, pose: Pose = "", piece: str = "") -> None:
        image = sprite(name, size, pose)
        self.image.paste(image, (left, 2 * top), image)
        for row in range(top, top + size // 2) if piece else ():
            self._pieces[row] |= {left: piece, left + size: ""}

    def write(self, words: Content, left: int, row: int, width: int = 0, plate: str = PLATE) -> None:
        """In the middle of so many cells, or else from the left. Later words give way to earlier ones."""
        if not words.plain:
            return
        width = min(width or words.cell_length + 2, self.width - left)
        words = words.pad(1, 1) if words.cell_length + 2 <= width else fit(words, min(width, words.cell_length))
        left += (width - words.cell_length) // 2
        if all(left + words.cell_length <= at or at + each.cell_length <= left for at, each in self._words[row]):
            self._words[row].append((left, words.stylize_before(plate)))

    def lines(self) -> Block:
        return [self._line(row, *both) for row, both in enumerate(halves(self.image.tobytes(), self.width))]

    def _line(self, row: int, upper: bytes, lower: bytes) -> Content:
        parts, start, pieces = [], 0, self._pieces[row]
        if not (pieces or self._words[row]):
            return dots(upper, lower)
        for left, words in (*sorted(self._words[row], key=lambda each: each[0]), (self.width, EMPTY)):
            for end in sorted({left, *(edge for edge in pieces if start < edge < left)} - {start}):
                piece = pieces.get(max((edge for edge in pieces if edge <= start), default=-1), "")
                parts.append(dots(upper[DOT * start : DOT * end], lower[DOT * start : DOT * end], piece))
                start = end
            parts.append(words)
            start += words.cell_length
        return EMPTY.join(parts)


@lru_cache(maxsize=128)
def card_face(name: str, width: int, rows: int, pose: Pose = "", paper: str = PAPER) -> tuple[Content, ...]:
    canvas, size = Canvas(width, rows), min(width, 2 * rows) // 2 * 2
    canvas.card(0, 0, width, rows, paper)
    canvas.put(name, size, (width - size) // 2, (rows - size // 2) // 2, pose)
    return tuple(canvas.lines())


@lru_cache(maxsize=8)
def drawn(svg: str, width: int, rows: int) -> tuple[Content, ...]:
    canvas = Canvas(width, rows)
    canvas.image.paste(in_dots(svg, width, 2 * rows))
    return tuple(canvas.lines())
