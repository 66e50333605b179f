"""A game's cover."""

from functools import lru_cache

from textual.content import Content

from tutor.presenters.pages.tiles import Tone
from tutor.terminal.art import scenery
from tutor.terminal.art.canvas import LIT_PLATE, Canvas


@lru_cache(maxsize=8)
def poster(title: str, pictures: tuple[str, ...], number: int, width: int, rows: int) -> tuple[Content, ...]:
    """The middle picture stands in front. Town and country take turns as the backdrop."""
    canvas, horizon, is_town = Canvas(width, rows), rows * 3 // 5, number % 2 == 0
    scenery.sky(canvas, "dusk" if is_town else "night", horizon, width - 6)
    scenery.ground(canvas, "dusk", Tone.QUIET if is_town else Tone.GOOD, 0, horizon, width)
    if is_town:
        scenery.skyline(canvas, 0, width, horizon, horizon + 2)
    large = min(2 * rows - 8, width * 3 // 5) // 2 * 2
    small, middle = large // 3 * 2, len(pictures) // 2
    for name, left in zip((*pictures[:middle][:1], *pictures[middle + 1 :]), (0, width - small), strict=False):
        canvas.put(name, small, left, rows - 2 - small // 2)
    canvas.put(pictures[middle], large, (width - large) // 2, rows - 3 - large // 2)
    canvas.write(Content(title), 0, rows - 2, width, LIT_PLATE)
    return tuple(canvas.lines())
