"""Drawing what to do with the real pieces. A drawing has no words, so it serves every language."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from tutor.engine.jobs.hosting import Prompt

Spot: TypeAlias = tuple[float, float]
WIDTH, HEIGHT = 240, 168
INK, PAPER, WOOD, GOLD, FELT = "#2b2233", "#fff", "#c98a4b", "#ffc83d", "#33604f"


def around(count: int, across: float, down: float) -> list[Spot]:
    """Evenly round the middle, clockwise from the bottom."""
    angles = (2 * math.pi * seat / count for seat in range(count))
    return [(WIDTH / 2 - across * math.sin(angle), HEIGHT / 2 + down * math.cos(angle)) for angle in angles]


class Sheet:
    """Each thing is placed by its middle, over those that came before it."""

    def __init__(self, picture: Callable[[str], str]) -> None:
        self._picture = picture
        self._shapes: list[str] = []

    @property
    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"><g fill="none" stroke="{INK}" '
            f'stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">{"".join(self._shapes)}</g></svg>'
        )

    @contextmanager
    def at(self, x: float, y: float, *, turn: float = 0, scale: float = 1, is_faint: bool = False) -> Iterator[None]:
        faint = ' opacity=".4"' * is_faint
        self._shapes.append(f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({scale:.2f})"{faint}>')
        yield
        self._shapes.append("</g>")

    def put(self, name: str, x: float, y: float, size: float, turn: float = 0) -> None:
        shapes = self._picture(name).partition(">")[2].removesuffix("</svg>")
        with self.at(x, y, turn=turn, scale=size / 64):
            self._shapes.append(f'<g transform="translate(-32 -32)">{shapes}</g>')

    def box(self, x: float, y: float, width: float, height: float, fill: str = PAPER, corner: float = 3) -> None:
        place = f'x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height:.1f}"'
        self._shapes.append(f'<rect {place} rx="{corner:.1f}" fill="{fill}"/>')

    def disc(self, x: float, y: float, size: float, fill: str = PAPER) -> None:
        self.box(x, y, size, size, fill, size / 2)

    def path(
        self, outline: str, fill: str = "none", ink: str = INK, width: float = 1.5, *, is_mirrored: bool = False
    ) -> None:
        mirror = ' transform="scale(-1 1)"' * is_mirrored
        self._shapes.append(f'<path d="{outline}" fill="{fill}" stroke="{ink}" stroke-width="{width}"{mirror}/>')

    def arrow(self, start: Spot, end: Spot, bend: float = 0) -> None:
        """It bows to its own left, by about half of `bend`."""
        (x0, y0), (x1, y1) = start, end
        share = bend / math.dist(start, end)
        x, y = (x0 + x1) / 2 + share * (y1 - y0), (y0 + y1) / 2 - share * (x1 - x0)
        line = f"M{x0:.1f} {y0:.1f}Q{x:.1f} {y:.1f} {x1:.1f} {y1:.1f}"
        self.path(line, width=5.5)
        with self.at(x1, y1, turn=math.degrees(math.atan2(y1 - y, x1 - x))):
            self.path("M-3-6l9 6-9 6z", GOLD)
        self.path(line, ink=GOLD, width=3)

    def table(self, margin: float = 1, corner: float = 12) -> None:
        self.box(WIDTH / 2, HEIGHT / 2, WIDTH - 2 * margin, HEIGHT - 2 * margin, FELT, corner)


#: By the name that a prompt gives. Each is told how many are playing.
Drawings: TypeAlias = Mapping[str, Callable[[Sheet, Prompt, int], None]]
