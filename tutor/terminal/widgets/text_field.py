"""A line to type on, and a box to paste rows into."""

from textual.events import Key
from textual.widgets import Input, TextArea


class TextField(Input):
    def on_resize(self) -> None:
        """Textual places the terminal's cursor before the layout is known, and an input method composes there."""
        if self.has_focus:
            self.app.cursor_position = self.cursor_screen_offset
            self.refresh()


class RowsField(TextArea):
    """An older Windows console pastes by typing, so Tab and Enter are text here."""

    @property
    def value(self) -> str:
        return self.text

    def on_key(self, event: Key) -> None:
        if event.key == "tab":
            event.stop().prevent_default()
            self.insert("\t")

    def action_cursor_down(self, select: bool = False) -> None:
        if self.cursor_at_last_line and not select:
            self.screen.focus_next()
        else:
            super().action_cursor_down(select)
