"""A table as a picture."""

from tutor.i18n.voice import Voice
from tutor.presenters.pages.cue import Cue
from tutor.presenters.pages.scene import Ring, Scene
from tutor.terminal.art.places import PlacesPicture
from tutor.terminal.art.street import StreetPicture
from tutor.terminal.drawing import Block


def paint_table(scene: Scene, voice: Voice, width: int, rows: int, cue: Cue | None = None) -> Block | None:
    """None if there is too little room to see everyone. The scores of places are left to the race track."""
    if isinstance(scene.layout, Ring):
        return StreetPicture(scene.layout, voice, width, rows, cue).lines()
    tries = (PlacesPicture(scene.layout, scene.hand, voice, width, rows, cue, terse=terse) for terse in (False, True))
    return next(filter(None, (each.lines() for each in tries)), None)
