"""A scenario on the projector: the table, one sentence, and nothing else."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.learning.play.slides import slides
from tutor.ui.boards import board_for
from tutor.ui.drawing import flow, height_of, stacked, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.table import TALL
from tutor.ui.widgets.key_bar import Key
from tutor.ui.widgets.page import Page

WIDEST = 100


class ProjectorScreen(TutorScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,right,down,pagedown", "step(1)"),
        Binding("left,up,pageup,ctrl+z", "step(-1)"),
        Binding("f5", "reveal"),
    ]

    def __init__(self, unit: Unit) -> None:
        super().__init__()
        self.scenario, self.game_id = unit.scenario, unit.game
        self.slides, self.index, self.revealed = slides(unit.scenario), 0, False

    def trail(self) -> Sequence[Words]:
        return [self.scenario.title]

    def corner(self) -> Words:
        return f"{self.index + 1}/{len(self.slides)}"

    def own_keys(self) -> list[Key]:
        secrets = msg("Hide secrets") if self.revealed else msg("Reveal")
        return [Key("←", msg("Previous"), "step(-1)"), Key("→", msg("Next"), "step(1)"), Key("F5", secrets, "reveal")]

    def body(self) -> ComposeResult:
        yield Page(id="stage", wraps=False)
        yield Static(id="caption")

    def draw(self) -> None:
        slide, scenario, voice = self.slides[self.index], self.scenario, self.voice
        width, height = min(self.canvas.width, WIDEST), self.canvas.height
        caption = stacked(
            [voice.paragraph(slide.headline, "bold"), *([voice.paragraph(slide.detail)] if slide.detail else [])]
        )
        board, game = board_for(scenario.narrator, voice, tall=height >= TALL), scenario.table.game
        view = game.view(slide.state, ALL_SECRETS if self.revealed else scenario.you)
        hand = flow(
            [[styled(f"[{voice.label(tile.label)}]", f"bold {tile.tone}")] for tile in board.holdings(view)], width - 1
        )
        room = height - 5 - len(hand) - height_of(caption, width - 4)
        lines = [
            Content(" ") + board.phase_strip(view, width - 2),
            *board.draw(view, width, room),
            *(Content(" ") + line for line in hand),
        ]
        self.show("stage", lines)
        self.query_one("#caption", Static).update(caption)
        self.query_one("#caption").set_class(slide.is_pause, "pause")

    def action_step(self, step: int) -> None:
        self.index = max(0, min(self.index + step, len(self.slides) - 1))
        self.redraw()

    def action_reveal(self) -> None:
        self.revealed = not self.revealed
        self.redraw()
