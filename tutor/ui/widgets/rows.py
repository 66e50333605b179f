"""What the menus and the log share."""

from textual.widgets import OptionList


class Rows(OptionList):
    """Textual lays out no lines in a list that has no room, and paging through it then raises KeyError."""

    def action_page_up(self) -> None:
        if self.scrollable_content_region:
            super().action_page_up()  # type: ignore[no-untyped-call]

    def action_page_down(self) -> None:
        if self.scrollable_content_region:
            super().action_page_down()  # type: ignore[no-untyped-call]
