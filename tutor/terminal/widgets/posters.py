"""The games' covers, beside the home screen's menu."""

from collections.abc import Sequence

from textual.geometry import Size

from tutor.i18n.voice import Voice
from tutor.presenters.pages.lists import Group
from tutor.terminal.drawing import EMPTY, Block
from tutor.terminal.widgets.text_view import TextView

#: In cells: what the menu needs, the gap beside it, and the most that the posters take.
MENU, GAP, WIDEST = 77, 2, 64
LEAST_ROWS, MOST_ROWS = 10, 24


class Posters(TextView):
    def __init__(self) -> None:
        super().__init__(wraps=False)
        self._games: list[tuple[str, tuple[str, ...]]] = []
        self._space = Size(0, 0)

    def hang(self, groups: Sequence[Group], voice: Voice, screen: Size, *, has_pictures: bool) -> None:
        """They take their room at once, but are drawn after the menu has been painted."""
        self._games = [(voice.label(group.title), tuple(group.pictures)) for group in groups if group.pictures]
        self._space = Size(min(screen.width - MENU - GAP, WIDEST), screen.height - 2)
        self.display = has_pictures and 0 < len(self._games) <= self._space.height // LEAST_ROWS
        if self.display:
            self.styles.width, self.styles.height = self._space.width + GAP, self._space.height
            self.call_after_refresh(self.set_timer, 0.01, self._draw)

    def _draw(self) -> None:
        from tutor.terminal.art.poster import poster

        (width, height), lines = self._space, Block()
        rows = min(height // max(1, len(self._games)), MOST_ROWS)
        for number, (title, pictures) in enumerate(self._games if self.display else ()):
            lines += poster(title, pictures, number, width, rows)
        self.show([EMPTY] * ((height - len(lines)) // 2) + lines)
