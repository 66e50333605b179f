"""The lookup: a field, what it finds, and the entry under the cursor."""

from collections.abc import Sequence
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

_STYLES = {"game": ACCENT, "group": "bold $text-primary", "tool": "$text-success"}


class SearchScreen(MenuScreen[SearchPage]):
    AUTO_FOCUS = "TextField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('step(-1)')"),
        Binding("down", "browse('step(1)')"),
        Binding("pageup", "browse('turn(-1)')"),
        Binding("pagedown", "browse('turn(1)')"),
    ]
    _rows: Sequence[Found] = ()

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
        lines = (
            (body.warning, ""),
            (body.label, "$text-warning"),
            (body.question, "italic $text-primary"),
            (body.answer, "bold $foreground"),
        )
        self.show("nothing-found", [paragraph(self.voice, words, style) for words, style in lines if words])
        # Beside the answer's own buttons stands the rule that it rests on.
        rule = next((each.preview for each in body.found if each.level == "rule"), tuple)
        self._rows = [*(Found(tile.label, "tool", tile.action, preview=rule) for tile in body.tiles), *body.found]
        rows = [
            MenuRow(partial(self._label, each), each.action and partial(self.act, each.action)) for each in self._rows
        ]
        self.query_one("#results").set_class(any(each.level == "question" for each in body.found), "questions")
        self.query_one(Menu).show(rows, 0 if is_new else None)
        self._preview()

    def _label(self, found: Found) -> Content:
        # A question may take two lines, so each is marked.
        lead = "• " if found.level == "question" else "  " * bool(found.action)
        return styled(lead + self.voice.label(found.label), _STYLES.get(found.level, ""))

    def _preview(self) -> None:
        index = self.query_one(Menu).cursor
        self.query_one("#preview", TextView).anchor_at(0)
        sections = () if index is None else self._rows[index].preview()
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
