"""A line to type on."""

from textual.widgets import Input


class TextField(Input):
    def on_resize(self) -> None:
        """Textual places the terminal's cursor before the layout is known, and an input method composes there."""
        if self.has_focus:
            self.app.cursor_position = self.cursor_screen_offset
            self.refresh()
