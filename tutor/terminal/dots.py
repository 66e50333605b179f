"""Half blocks, two dots to a cell.

A run of them is one span that carries its colours, so that it is laid out like any text, and as quickly.
"""

from functools import lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content
from textual.style import Style

#: Red, green, blue and opacity.
DOT = 4


@lru_cache(maxsize=1024)
def dots(upper: bytes, lower: bytes, piece: str = "") -> Content:
    """A click on them picks the piece."""
    meta = {"dots": (upper, lower), **({"piece": piece} if piece else {})}
    return Content.styled("▀" * (len(upper) // DOT), Style.from_meta(meta))


def halves(image: bytes, width: int) -> list[tuple[bytes, bytes]]:
    """The upper and the lower dots of each row of cells."""
    lines = [image[at : at + DOT * width] for at in range(0, len(image), DOT * width)]
    return list(zip(lines[::2], lines[1::2], strict=True))


def segments(text: str, style: Style) -> tuple[Segment, ...]:
    if text[0] == "▀" and "dots" in (meta := style.meta):
        upper, lower = meta["dots"]
        return _cells(upper[: DOT * len(text)], lower[: DOT * len(text)], style.rich_style.bgcolor, meta.get("piece"))
    return (Segment(text, style.rich_style),)


@lru_cache(maxsize=1024)
def _cells(upper: bytes, lower: bytes, paper: Color | None, piece: str | None) -> tuple[Segment, ...]:
    pairs = ((upper[at : at + DOT], lower[at : at + DOT]) for at in range(0, len(upper), DOT))
    return tuple(
        Segment("▀" * len(list(run)), _style(above, below, paper, piece)) for (above, below), run in groupby(pairs)
    )


@lru_cache(maxsize=8192)
def _style(above: bytes, below: bytes, paper: Color | None, piece: str | None) -> RichStyle:
    style = RichStyle.from_color(*(_colour(dot) if dot[3] else paper for dot in (above, below)))
    return style + _picking(piece) if piece else style


@lru_cache(maxsize=4096)
def _colour(dot: bytes) -> Color:
    return Color.from_rgb(*dot[:3])


@lru_cache(maxsize=64)
def _picking(piece: str) -> RichStyle:
    return RichStyle.from_meta({"piece": piece})
