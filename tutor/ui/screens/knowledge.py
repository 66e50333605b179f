"""What the learner has seen, and what follows for certain."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from tutor.engine.records import Record
from tutor.i18n import Words, msg
from tutor.ui.drawing import MUTED, stacked
from tutor.ui.screens.reading import ReadingScreen
from tutor.ui.widgets.tray import Tile
from tutor.wording.narrator import Narrator


class KnowledgeScreen(ReadingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f5", "back")]

    def __init__(self, narrator: Narrator, insights: Sequence[Record]) -> None:
        super().__init__()
        self.narrator, self.game_id, self._insights = narrator, narrator.game_id, insights

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("What you know")]

    def page(self, width: int) -> Content:
        voice, narrator = self.voice, self.narrator
        return stacked(
            stacked(
                [
                    *voice.paragraph(narrator.text(insight), "bold").wrap(width),
                    *(
                        Content("  ") + line
                        for line in voice.paragraph(narrator.because(insight), MUTED).wrap(width - 2)
                    ),
                ]
            )
            for insight in self._insights
        )

    def links(self) -> list[Tile]:
        return [Tile(msg("Back"), action=self.action_back)]
