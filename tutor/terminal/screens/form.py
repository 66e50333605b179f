"""A few things to type."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from tutor.presenters.pages.page import Use
from tutor.presenters.pages.text import FormPage
from tutor.terminal.drawing import paragraph
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.menu import Menu, MenuRow
from tutor.terminal.widgets.text_field import RowsField, TextField
from tutor.terminal.widgets.text_view import TextView


class FormScreen(PageScreen[FormPage]):
    AUTO_FOCUS = "TextField, RowsField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", priority=True),
        Binding("up", "step(-1)", priority=True),
        Binding("down", "step(1)", priority=True),
        Binding("f3", "send_rows"),
    ]

    def parts(self) -> ComposeResult:
        body = self.page.body
        yield from [TextView(id="advice")] if body.advice else []
        for key in body.labels:
            if body.takes_rows:
                text = body.texts.get(key, "")
                rows = RowsField(text, name=key, soft_wrap=False, show_line_numbers=True, highlight_cursor_line=False)
                rows.cursor_location = rows.document.end
                yield rows
            else:
                yield TextField(body.texts.get(key), name=key, max_length=body.longest, select_on_focus=False)
        yield Menu(id="submit")
        yield TextView(id="problem")

    @property
    def _fields(self) -> list[Input | RowsField]:
        return [*self.query(Input), *self.query(RowsField)]

    def own_keys(self) -> list[Key]:
        return [Key("F3", self.page.body.button, "send_rows")] if self.page.body.takes_rows else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("go_on", "step") and isinstance(self.focused, RowsField):
            return False
        return super().check_action(action, parameters)

    def draw(self, body: FormPage, *, is_new: bool) -> None:
        for field in self._fields:
            field.border_title = Content(self.voice.label(body.labels[str(field.name)]))
        if body.advice:
            self.show("advice", paragraph(self.voice, body.advice))
        self.query_one(Menu).show([MenuRow(Content(self.voice.label(body.button)), self._send)])
        self.show("problem", paragraph(self.voice, body.problem))

    def _typed(self) -> dict[str, str]:
        return {str(field.name): field.value for field in self._fields}

    def _send(self) -> None:
        self.act(self.page.body.send, self._typed())

    def finish_typing(self) -> None:
        self.act(self.page.body.note, self._typed())

    def action_step(self, way: int) -> None:
        (self.focus_next if way > 0 else self.focus_previous)()

    def action_send_rows(self) -> None:
        if self.page.body.takes_rows:
            self._send()

    def action_go_on(self) -> None:
        if len(self.page.body.labels) == 1 or not isinstance(self.focused, Input):
            self._send()
        else:
            self.focus_next()

    def action_use(self, use: str) -> None:
        if use == Use.BACK:
            self.act(self.page.body.abandon, self._typed())
        else:
            self.finish_typing()
            super().action_use(use)
