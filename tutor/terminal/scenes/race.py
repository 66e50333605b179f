"""The scores, as a race."""

from textual.content import Content

from tutor.i18n import msg
from tutor.i18n.voice import Voice
from tutor.presenters.pages.scene import Areas, Presence, Scene
from tutor.terminal.drawing import MUTED, Block, box, fit, styled
from tutor.terminal.scenes.areas import AreasDrawing

_LANES = ("#f0703f", "#ba68c8", "#4caf50", "#3d9be9", "#d9a400", "#e5484d")


def side_panel(scene: Scene, voice: Voice, width: int, rows: int) -> Block:
    """What a picture of places leaves out: the race and, if there is room, what the viewer knows."""
    if not isinstance(scene.layout, Areas):
        return []
    track = _race_track(scene.layout, voice, width)
    known = (AreasDrawing(scene.layout, each, width).known() for each in (voice, voice.alone))
    return track + next((lines for lines in known if len(track) + len(lines) <= rows), [])


def _race_track(areas: Areas, voice: Voice, width: int) -> Block:
    """A lane for each player. They keep their lanes, wherever they hide."""
    text = AreasDrawing(areas, voice, width)
    runners = sorted(
        (each for each in areas.members if each.score is not None), key=lambda each: (len(each.piece), each.piece)
    )
    names = [text.parts(each._replace(presence=Presence.HERE, is_noted=False), voice.alone)[0] for each in runners]
    indent = min(max((name.cell_length for name in names), default=0), width // 3)
    length, goal = width - indent - 9, areas.target or max([1, *(each.score or 0 for each in runners)])
    lanes = []
    for at, (name, runner) in enumerate(zip(names, runners, strict=True)):
        run = max(0, min(length, length * (runner.score or 0) // goal))
        lane = styled("━" * run + "●", _LANES[at % len(_LANES)]) + styled("·" * (length - run), MUTED)
        lanes.append(Content.assemble(fit(name, indent), " ", lane, (f"{runner.score:>3}", "bold")))
    title = voice.label(msg("First to {points}", points=areas.target)) if areas.target else ""
    return box(styled(title, "bold"), lanes, width)
