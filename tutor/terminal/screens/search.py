"""The lookup: a field, what it finds, and the entry under the cursor."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input

from tutor.games import game_ids
from tutor.i18n import msg
from tutor.learning.search.lookup import indexes
from tutor.presenters.pages.lists import Found, SearchPage
from tutor.terminal.block_text import BlockText
from tutor.terminal.drawing import ACCENT, paragraph, styled
from tutor.terminal.screens.menu import MenuScreen
from tutor.terminal.spare_time import in_spare_time
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.menu import Menu, MenuRow
from tutor.terminal.widgets.text_field import TextField
from tutor.terminal.widgets.text_view import TextView

_STYLES = {"game": ACCENT, "group": "bold $text-primary", "rule": "", "lesson": ""}


class SearchScreen(MenuScreen[SearchPage]):
    AUTO_FOCUS = "TextField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('step(-1)')"),
        Binding("down", "browse('step(1)')"),
        Binding("pageup", "browse('turn(-1)')"),
        Binding("pagedown", "browse('turn(1)')"),
    ]

    def own_keys(self) -> list[Key]:
        return [Key("↑↓", msg("Choose"), "browse('step(1)')"), Key("Enter", msg("Open"), "browse('select')")]

    def parts(self) -> ComposeResult:
        field = self.page.body.field
        typed = TextField(field.text, max_length=field.longest, select_on_focus=False)
        typed.cursor_blink = False
        yield typed
        yield TextView(id="nothing-found")
        with Horizontal(id="results"):
            yield Menu(can_focus=False)
            yield TextView(id="preview")

    def on_mount(self) -> None:
        self.call_after_refresh(lambda: self.run_worker(in_spare_time(indexes(game_ids()))))

    def draw(self, body: SearchPage, *, is_new: bool) -> None:
        self.query_one(Input).placeholder = self.voice.label(body.field.label)
        lead = paragraph(self.voice, body.answer or body.warning, "bold $foreground" if body.answer else "")
        asked = [paragraph(self.voice, body.question, "italic $text-primary")] if body.question else []
        self.show("nothing-found", [*asked, lead] if body.answer or body.warning else [])
        rows = [
            MenuRow(partial(self._label, each), each.action and partial(self.act, each.action)) for each in body.found
        ]
        self.query_one(Menu).show(rows, 0 if is_new else None)
        self._preview()

    def _label(self, found: Found) -> Content:
        return styled("  " * bool(found.action) + self.voice.label(found.label), _STYLES[found.level])

    def _preview(self) -> None:
        index = self.query_one(Menu).cursor
        self.query_one("#preview", TextView).anchor_at(0)
        sections = () if index is None else self.page.body.found[index].preview()
        self.show("preview", BlockText(self.voice, *self.canvas).of(sections))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.act(self.page.body.field.send, event.value)

    def on_input_submitted(self) -> None:
        self.query_one(Menu).action_select()

    def on_choices_moved(self) -> None:
        self._preview()

    def action_use(self, use: str) -> None:
        """The lookup is open already, so its key starts a new question."""
        if use == "rules":
            self.query_one(Input).clear()
        else:
            super().action_use(use)
