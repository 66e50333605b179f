"""What has just happened, as a still: a burst behind those whom it befell."""

from math import cos, pi, sin

from tutor.presenters.pages.cue import Cue
from tutor.terminal.art.canvas import LAMP, Canvas

_COLOURS = {
    **dict.fromkeys(("bite", "blast", "unlucky", "fall", "howl", "pounce"), "#e5484d"),
    **dict.fromkeys(("dodge", "heal", "lucky", "shuffle"), "#7cc96b"),
}
_POINTS = 8
#: The sky tells these, and a burst in the night would look like open eyes.
_UNDRAWN = ("night", "stomp", "dawn")


def befell(cue: Cue | None, piece: str) -> bool:
    return cue is not None and cue.kind not in _UNDRAWN and (piece in cue.who or piece == cue.target)


def burst(canvas: Canvas, cue: Cue, size: int, left: int, top: int) -> None:
    """Behind a sprite."""
    x, y = left + (size - 1) / 2, 2 * top + (size - 1) / 2
    rays = [(size * (0.42 if at % 2 else 0.7), pi * at / _POINTS) for at in range(2 * _POINTS)]
    corners = [(round(x + reach * cos(angle)), round(y + reach * sin(angle))) for reach, angle in rays]
    canvas.pen.polygon(corners, _COLOURS.get(cue.kind, LAMP))
