"""The projector: the table, one sentence, and nothing else."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tutor.i18n.voice import Voice
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.scene import Scene
from tutor.presenters.pages.table import Bar, SlidePage
from tutor.terminal.drawing import (
    EMPTY,
    MUTED,
    NOTED,
    TONES,
    Block,
    flow,
    height_of,
    paragraph,
    side_by_side,
    stacked,
    styled,
    wrapped,
)
from tutor.terminal.scenes import TALL, draw_table, phase_strip
from tutor.terminal.scenes.race import side_panel
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.key_bar import KeyBar
from tutor.terminal.widgets.text_view import TextView

WIDEST, TRACK_WIDTH = 120, 32
_BAR_STYLES = {None: "$text-primary", True: "$text-success", False: MUTED}


def _chart(bars: Sequence[Bar], voice: Voice, width: int, rows: int) -> Block:
    """As roomy as fits: thick bars with gaps, and at the last one line each, with the label cut."""
    most, lines = max(bar.pupils for bar in bars) or 1, list[Content]()

    def label(bar: Bar, speaker: Voice) -> Content:
        return styled(f"{'✓ ' * bool(bar.is_right)}{speaker.label(bar.label)}", "bold")

    def drawn(bar: Bar, length: int, *, is_counted: bool = True) -> Content:
        blocks = "█" * round((length - 10) * bar.pupils / most) or "│"
        return styled(blocks, _BAR_STYLES[bar.is_right]) + styled(
            f" {voice.alone.label(bar.how_many)}" * is_counted, "bold"
        )

    for speaker, extra, gap in ((voice, 2, 1), (voice, 1, 1), (voice, 0, 1), (voice, 0, 0), (voice.alone, 0, 0)):
        lines = []
        for bar in bars:
            thick = [drawn(bar, width, is_counted=at == extra // 2) for at in range(extra + 1)]
            lines += [*[EMPTY] * gap, *wrapped(label(bar, speaker), width), *thick]
        if len(lines) <= rows:
            return lines
    labels = [label(bar, voice.alone).truncate(width // 2, ellipsis=True) for bar in bars]
    return side_by_side([labels, [drawn(bar, width // 2 - 1) for bar in bars]], 1)


class SlideScreen(PageScreen[SlidePage]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "pause_or_next"),
        Binding("right,down,pagedown", "use('next')"),
        Binding("left,up,pageup,ctrl+z", "use('previous')"),
        Binding("f5", "use('reveal')"),
        Binding("f6", "use('ask')"),
        Binding("f7", "use('eyes_up')"),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {
        **PageScreen.KEYS, Use.PREVIOUS: "←", Use.NEXT: "→", Use.REVEAL: "F5", Use.ASK: "F6", Use.EYES_UP: "F7",
        Use.PAUSE: "Enter",
    }  # fmt: skip
    _cues_seen = 0

    def action_pause_or_next(self) -> None:
        self.action_use(Use.PAUSE if Use.PAUSE in self.page.tools else Use.NEXT)

    def parts(self) -> ComposeResult:
        yield TextView(id="stage", wraps=False)
        yield Static(id="caption")

    def draw(self, body: SlidePage, *, is_new: bool) -> None:
        voice, width = self.voice, min(self.canvas.width, WIDEST)
        answered = f" {voice.alone.label(body.answered.words)} " if body.answered else ""
        headline = paragraph(self.host_voice, body.headline, "bold")
        said = headline, paragraph(voice, body.detail), styled(answered, "bold reverse")
        caption = stacked(each for each in said if each.plain)
        rows = self.canvas.height - 3 - self.query_one("#keys", KeyBar).rows - height_of(caption, width - 4)
        if body.tally:
            self.show("stage", [Content("  ") + line for line in _chart(body.tally, voice, width - 4, rows)])
        else:
            self.show("stage", self._table(body.scene, width, rows))
        self.query_one("#caption", Static).update(caption)
        self.query_one("#caption").set_class(body.is_pause, "pause")

    def _table(self, scene: Scene, width: int, rows: int) -> Block:
        voice, height = self.voice, self.canvas.height
        cards = [
            [styled(f"[{NOTED * tile.is_noted}{voice.label(tile.label)}]", f"bold {TONES[tile.tone]}")]
            for tile in scene.hand
        ]
        hand = [Content(" ") + line for line in flow(cards, width - 1)]
        room = rows - 1 - len(hand)
        table = self._picture(scene, width, room) or draw_table(scene, voice, width, room, tall=height >= TALL)
        return [Content(" ") + phase_strip(scene.phases, scene.tally, voice, width - 2), *table, *hand]

    def _picture(self, scene: Scene, width: int, rows: int) -> Block | None:
        if not self.has_pictures:
            return None
        from tutor.terminal.art.table import paint_table

        track = side_panel(scene, self.voice, TRACK_WIDTH, rows)
        cues, seen = self.page.body.cues, self._cues_seen
        self._cues_seen = cues[-1].number + 1 if cues else 0
        cue = cues[-1] if cues and self._cues_seen > seen else None
        picture = paint_table(scene, self.voice, width - TRACK_WIDTH * bool(track), rows, cue)
        return picture and side_by_side([picture, track])
