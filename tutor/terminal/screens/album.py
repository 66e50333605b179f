"""The album: a list, with the sticker under the cursor beside it."""

from textual.app import ComposeResult

from tutor.presenters.pages.lists import ListPage, Mark, Stop, item_of
from tutor.terminal.screens.lists import ListScreen
from tutor.terminal.widgets.menu import Menu
from tutor.terminal.widgets.portrait import Portrait


class AlbumScreen(ListScreen):
    def parts(self) -> ComposeResult:
        yield Portrait()
        yield from super().parts()

    def draw(self, body: ListPage, *, is_new: bool) -> None:
        super().draw(body, is_new=is_new)
        self.query_one(Portrait).display = self.has_pictures
        self.on_choices_moved()

    def on_choices_moved(self) -> None:
        menu = self.query_one(Menu)
        if self.has_pictures and menu.cursor is not None:
            rows = [(row, item) for group in self.page.body.groups for row in group.rows if (item := item_of(row))]
            row, item = rows[menu.stops.index(menu.cursor)]
            self.query_one(Portrait).hang(item.picture, is_faded=isinstance(row, Stop) and row.mark is Mark.MISSING)
