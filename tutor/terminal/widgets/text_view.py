"""Text that can be scrolled."""

from textual.content import Content

from tutor.terminal.drawing import Block, wrapped
from tutor.terminal.widgets.rows import Rows


class TextView(Rows):
    def __init__(self, *, id: str | None = None, wraps: bool = True) -> None:
        super().__init__(id=id)
        self.has_bar = wraps
        self._text: Block = []
        self._wrapped: dict[int, Block] = {}

    def show(self, text: Content | Block) -> None:
        self._text, self._wrapped = [text] if isinstance(text, Content) else text, {}
        self.repaint()

    def _lines(self, width: int) -> Block:
        if self.has_bar and width not in self._wrapped:
            self._wrapped = {width: [line for part in self._text for line in wrapped(part, width)]}
        return self._wrapped.get(width, self._text)

    def count(self, width: int) -> int:
        return len(self._lines(width))

    def row(self, index: int, width: int) -> Block:
        return [self._lines(width)[index]]
