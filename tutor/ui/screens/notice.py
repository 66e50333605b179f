"""Something to read, and nothing to do but go back."""

from collections.abc import Sequence

from textual.content import Content

from tutor.i18n import Words, msg
from tutor.ui.screens.reading import ReadingScreen
from tutor.ui.widgets.tray import Tile


class NoticeScreen(ReadingScreen):
    def __init__(self, title: Words, paragraphs: Sequence[Words]) -> None:
        super().__init__()
        self._heading, self._paragraphs = title, paragraphs

    def trail(self) -> Sequence[Words]:
        return [self._heading]

    def page(self, width: int) -> Content:
        return Content("\n\n").join(map(self.voice.paragraph, self._paragraphs))

    def links(self) -> list[Tile]:
        return [Tile(msg("Back"), action=self.action_back)]
