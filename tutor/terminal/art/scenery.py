"""Skies and grounds."""

from PIL import ImageColor

from tutor.presenters.pages.tiles import Tone
from tutor.terminal.art.canvas import Canvas

#: From the top down to the horizon.
_SKIES = {"night": ("#0e1230", "#232a66"), "dusk": ("#39438c", "#b9749b"), "dawn": ("#ff9f5a", "#ffeab0")}
_GROUNDS = {
    "night": {Tone.WARM: "#2c3166", Tone.GOOD: "#17294d", Tone.QUIET: "#1d2358"},
    "dusk": {Tone.WARM: "#c4ad5a", Tone.GOOD: "#2f6b4f", Tone.QUIET: "#7d6a58"},
    "dawn": {Tone.WARM: "#f2d47a", Tone.GOOD: "#4f9468", Tone.QUIET: "#b39a7c"},
}
_CRESCENT = ((-1, 1), (-2, -1), (-2, -1), (-2, -1), (-1, 1))
_MOON, _SUN, _HOUSE, _WINDOW = "#ffe9a0", "#ff7a2e", "#262445", "#a08a62"


def sky(canvas: Canvas, time: str, rows: int, light_at: int) -> None:
    """With the moon or the rising sun in the column `light_at`."""
    high, low = map(ImageColor.getrgb, _SKIES[time])
    colours = [
        tuple(a + (b - a) * y // max(1, 2 * rows - 1) for a, b in zip(high, low, strict=True)) for y in range(2 * rows)
    ]
    for y, colour in enumerate(colours):
        canvas.pen.line((0, y, canvas.width, y), colour)
    if time == "dawn":
        radius = min(2 * rows - 1, 8)
        canvas.pen.pieslice(
            (light_at - radius, 2 * rows - radius, light_at + radius, 2 * rows + radius), 180, 360, _SUN
        )
        return
    for x in range(3, canvas.width, 7 if time == "night" else 17):
        canvas.pen.point((x, x * x % 31 % rows), "#cfd6ff")
    for y, (start, end) in enumerate(_CRESCENT[: 2 * rows - 1], 1):
        canvas.pen.line((light_at + start, y, light_at + end, y), _MOON)


def ground(canvas: Canvas, time: str, tone: Tone, left: int, top: int, width: int) -> None:
    colours = _GROUNDS[time]
    canvas.fill(colours.get(tone, colours[Tone.QUIET]), left, top, width, canvas.rows - top)


def skyline(canvas: Canvas, left: int, width: int, horizon: int, tallest: int, colour: str = _HOUSE) -> None:
    """Houses of up to so many dots, standing on the row `horizon`."""
    for x in range(left, left + width - 5, 7):
        top = 2 * horizon - tallest + x * x % 5
        canvas.pen.rectangle((x, top, x + 5, 2 * horizon - 1), colour)
        for y in range(top + 1, 2 * horizon - 1, 3):
            canvas.pen.point((x + 1 + (x + y * y) % 4, y), _WINDOW)
