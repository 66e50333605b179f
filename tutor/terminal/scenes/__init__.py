"""Draws a scene in whatever room there is."""

from collections.abc import Sequence
from itertools import chain

from textual.content import Content

from tutor.i18n import Words
from tutor.i18n.voice import Voice
from tutor.presenters.pages.scene import Phase, Ring, Scene
from tutor.terminal.drawing import ACCENT, MUTED, Block, first_that_fits, joined, styled
from tutor.terminal.scenes.areas import AreasDrawing
from tutor.terminal.scenes.ring import RingDrawing

#: From this height on, the table gets more room.
TALL = 32


def draw_table(scene: Scene, voice: Voice, width: int, height: int, *, spare: int = 0, tall: bool = False) -> Block:
    """The roomiest layout that leaves `spare` lines free. It takes those before it gives up its boxes.

    Only `tall` may move a seat. The room for the table changes with every sentence, and seats must not jump.
    """
    layout, cramped = scene.layout, None
    drawing = (
        RingDrawing(layout, voice, width, tall=tall) if isinstance(layout, Ring) else AreasDrawing(layout, voice, width)
    )
    for lines in drawing.layouts():
        if len(lines) <= height - spare:
            return lines
        cramped = cramped or (lines if len(lines) <= height else None)
    if cramped:
        return cramped
    for lines in drawing.plain_layouts():
        if len(lines) <= height:
            break
    return lines


def phase_strip(steps: Sequence[Phase], tally: Sequence[Words], voice: Voice, width: int) -> Content:
    def strip(others: Voice, figures: Voice, link: str, *, only_now: bool = False) -> Content:
        phases = [
            styled(f"▶ {voice.label(name).upper()}", ACCENT) if is_now else styled(others.label(short), MUTED)
            for name, short, is_now in steps
            if is_now or not only_now
        ]
        left, right = styled(link, MUTED).join(phases), joined(Content(figures.label(each)) for each in tally)
        return left.pad_right(max(2, width - left.cell_length - right.cell_length)) + right

    both, one = voice, voice.alone
    versions = ((both, both, " ─ "), (both, one, " ─ "), (one, one, " ─ "), (one, one, "─"))
    return first_that_fits(chain((strip(*each) for each in versions), [strip(one, one, "", only_now=True)]), width)
