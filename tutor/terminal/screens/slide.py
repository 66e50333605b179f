"""The projector: the table, one sentence, and nothing else."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tutor.presenters.pages.page import Use
from tutor.presenters.pages.scene import Scene
from tutor.presenters.pages.table import SlidePage
from tutor.terminal.drawing import TONES, Block, flow, height_of, paragraph, side_by_side, stacked, styled
from tutor.terminal.scenes import TALL, draw_table, phase_strip
from tutor.terminal.scenes.race import side_panel
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.text_view import TextView

WIDEST, TRACK_WIDTH = 120, 32


class SlideScreen(PageScreen[SlidePage]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,right,down,pagedown", "use('next')"),
        Binding("left,up,pageup,ctrl+z", "use('previous')"),
        Binding("f5", "use('reveal')"),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {**PageScreen.KEYS, Use.PREVIOUS: "←", Use.NEXT: "→", Use.REVEAL: "F5"}

    def parts(self) -> ComposeResult:
        yield TextView(id="stage", wraps=False)
        yield Static(id="caption")

    def draw(self, body: SlidePage, *, is_new: bool) -> None:
        voice, scene, width, height = self.voice, body.scene, min(self.canvas.width, WIDEST), self.canvas.height
        caption = stacked(
            [paragraph(voice, body.headline, "bold"), *([paragraph(voice, body.detail)] if body.detail else [])]
        )
        cards = [[styled(f"[{voice.label(tile.label)}]", f"bold {TONES[tile.tone]}")] for tile in scene.hand]
        hand = [Content(" ") + line for line in flow(cards, width - 1)]
        room = height - 5 - len(hand) - height_of(caption, width - 4)
        table = self._picture(scene, width, room) or draw_table(scene, voice, width, room, tall=height >= TALL)
        self.show("stage", [Content(" ") + phase_strip(scene.phases, scene.tally, voice, width - 2), *table, *hand])
        self.query_one("#caption", Static).update(caption)
        self.query_one("#caption").set_class(body.is_pause, "pause")

    def _picture(self, scene: Scene, width: int, rows: int) -> Block | None:
        if not self.has_pictures:
            return None
        from tutor.terminal.art.table import paint_table

        track = side_panel(scene, self.voice, TRACK_WIDTH, rows)
        picture = paint_table(scene, self.voice, width - TRACK_WIDTH * bool(track), rows)
        return picture and side_by_side([picture, track])
