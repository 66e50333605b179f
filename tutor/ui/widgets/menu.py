"""A list of things to do, one to a line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tutor.ui.widgets.rows import Rows


class Entry(NamedTuple):
    label: Content
    #: An entry without an action is a heading.
    action: Callable[[], object] | None = None


class Menu(Rows):
    def __init__(self, *, id: str | None = None, can_focus: bool = True) -> None:
        super().__init__(id=id, markup=False)
        self.can_focus = can_focus
        self._entries: Sequence[Entry] = ()

    def show(self, entries: Sequence[Entry], cursor: int | None = None) -> None:
        """The cursor stays where it was, unless it is given."""
        wanted = (self.highlighted or 0) if cursor is None else cursor
        self._entries = entries
        self.set_options([Option(entry.label, disabled=entry.action is None) for entry in entries])
        usable = [index for index, entry in enumerate(entries) if entry.action]
        self.highlighted = next((index for index in usable if index >= wanted), usable[-1] if usable else None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option in self.options and (action := self._entries[event.option_index].action):
            action()
