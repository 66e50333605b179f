"""A list of things to do, one to a line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from tutor.ui.widgets.choices import Choices


class Entry(NamedTuple):
    #: In a long list, something to call when the entry comes into view.
    label: Content | Callable[[], Content]
    #: An entry without an action is a heading.
    action: Callable[[], object] | None = None


class Menu(Choices):
    def __init__(self, *, id: str | None = None, can_focus: bool = True) -> None:
        super().__init__(id=id)
        self.can_focus = can_focus
        self._entries: Sequence[Entry] = ()

    def show(self, entries: Sequence[Entry], cursor: int | None = None) -> None:
        """The cursor stays where it was, unless it is given."""
        self._entries, self.stops = entries, [index for index, entry in enumerate(entries) if entry.action]
        self.relabel(self.nearest_stop((self.cursor or 0) if cursor is None else cursor))

    def count(self, width: int) -> int:
        return len(self._entries)

    def label(self, index: int) -> Content:
        label = self._entries[index].label
        return label if isinstance(label, Content) else label()

    def action_select(self) -> None:
        # A second Enter may arrive here after the first has opened another screen.
        if self.cursor is not None and self.screen.is_active and (action := self._entries[self.cursor].action):
            action()
