"""A learner's page, and beside it one of its messages being translated."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar, ParamSpec

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widgets import TextArea

from tutor.i18n import msg
from tutor.presenters.pages.lists import Mark, Stop
from tutor.presenters.pages.page import TranslatingPage, Use
from tutor.terminal.drawing import ACCENT, MUTED, Block, fit, height_of, paragraph, styled
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.specimen import specimen_lines
from tutor.terminal.widgets.key_bar import Key, keys_text
from tutor.terminal.widgets.menu import Menu, MenuRow
from tutor.terminal.widgets.text_view import TextView

P = ParamSpec("P")
#: In seconds. Saving after every key would make typing lag.
PAUSE = 0.5
#: Gettext allows no more.
MOST_FORMS = 9
WIDEST_DESK, WIDEST_PAGE = 56, 103
#: Of the desk's height, as in screens.tcss.
SOURCE_SHARE = 0.45
_CHOICE_KEYS = ("f5", "f6")


class TranslatingScreen(PageScreen[TranslatingPage]):
    AUTO_FOCUS = "TextArea"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", priority=True),
        Binding("ctrl+j", "new_line", priority=True),
        Binding("pageup", "use('previous')", priority=True),
        Binding("pagedown", "use('next')", priority=True),
        Binding("f7", "read_on", priority=True),
        Binding("f3", "use('log')"),
        Binding("f4", "use('reveal')"),
        *(Binding(key, f"choose({at})", priority=True) for at, key in enumerate(_CHOICE_KEYS)),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {
        **PageScreen.KEYS, Use.LOG: "F3", Use.REVEAL: "F4", Use.PREVIOUS: "PgUp", Use.NEXT: "PgDn",
    }  # fmt: skip
    _pause: Timer | None = None

    def parts(self) -> ComposeResult:
        with Horizontal(id="results"):
            yield TextView(id="specimen")
            with Vertical(id="desk"):
                yield TextView(id="source")
                yield from (TextArea(highlight_cursor_line=False) for _ in range(MOST_FORMS))
                yield TextView(id="verdict")
                yield Menu(id="others")

    @property
    def _areas(self) -> list[TextArea]:
        return list(self.query(TextArea))[: len(self.page.body.blanks)]

    def own_keys(self) -> list[Key]:
        scroll = [Key("F7", msg("Scroll"), "read_on")] * self._is_too_long(self._desk_width)
        return [Key("Enter", self.page.body.onward.label, "onward"), *scroll]

    @property
    def _source(self) -> Block:
        body = self.page.body
        return [*(styled(source, "bold") for source in body.sources), *[Content(body.chinese)] * bool(body.chinese)]

    def _is_too_long(self, desk: int) -> bool:
        return sum(height_of(text, desk - 4) for text in self._source) > int((self.canvas.height - 5) * SOURCE_SHARE)

    @property
    def _desk_width(self) -> int:
        """A long paragraph takes room from the learner's page."""
        width = self.canvas.width
        usual = min(width // 2, max(WIDEST_DESK, width - WIDEST_PAGE))
        return width * 5 // 8 if self._is_too_long(usual) else usual

    def action_read_on(self) -> None:
        source = self.query_one("#source", TextView)
        if source.shows(source.count(source.content_size.width - 1) - 1):
            source.scroll_rows(-source.lines[0].row)
        else:
            source.scroll_pages(1)

    def draw(self, body: TranslatingPage, *, is_new: bool) -> None:
        voice, (width, height) = self.voice.alone, self.canvas
        self.query_one("#desk").styles.width = desk = self._desk_width
        lines, marked = specimen_lines(body.specimen, width - desk - 2, height - 3)
        self.query_one("#specimen", TextView).anchor_at(marked - height // 3 if marked > height // 2 else 0)
        self.show("specimen", lines)
        self.query_one("#desk").border_title = Content(voice.label(body.place))
        self.show("source", self._source)
        self._draw_blanks(body, is_new=is_new)
        choices = zip(_CHOICE_KEYS, body.choices, strict=False)
        verdict = [
            *(paragraph(voice, words, "$text-warning") for words in body.problems),
            Content("  ").join(
                keys_text([Key(key.upper(), tile.label, f"choose({at})")], voice, "")
                for at, (key, tile) in enumerate(choices)
            ),
            paragraph(voice, body.status, "$text-success"),
            *(Content.assemble((name, ACCENT), f" {value}") for name, value in body.placeholders.items()),
            *(paragraph(voice, words, MUTED) for words in body.notes),
        ]
        self.show("verdict", [line for line in verdict if line.plain])
        rows = [MenuRow(partial(_row, each, desk - 5), partial(self.act, each.item.action)) for each in body.others]
        title = [MenuRow(paragraph(voice, body.others_title, ACCENT))] * bool(rows)
        self.query_one(Menu).show([*title, *rows], 0, unpicked=True)

    def _draw_blanks(self, body: TranslatingPage, *, is_new: bool) -> None:
        for at, area in enumerate(self.query(TextArea)):
            area.display = at < len(body.blanks)
        for area, blank in zip(self._areas, body.blanks, strict=True):
            area.border_title = Content(self.voice.alone.label(blank.label))
            if is_new:
                area.load_text(blank.text)
                area.move_cursor(area.document.end)
        if is_new:
            self.query_one("#source", TextView).anchor_at(0)
            self.set_focus(self._areas[0])

    def on_text_area_changed(self) -> None:
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(PAUSE, self.finish_typing)

    def finish_typing(self) -> None:
        offer = self.page.offer
        for at, area in enumerate(self._areas if self.presenter is self.session.top else ()):
            if self.page.offer == offer and area.text != (blank := self.page.body.blanks[at]).text:
                super().act(blank.send, area.text)

    def act(self, action: Callable[P, object] | None, /, *values: P.args, **named: P.kwargs) -> None:
        self.finish_typing()
        super().act(action, *values, **named)

    def action_go_on(self) -> None:
        if (menu := self.query_one(Menu)).has_focus:
            menu.action_select()
        elif self.focused in self._areas[:-1]:
            self.focus_next()
        else:
            self.action_onward()

    def action_onward(self) -> None:
        self.finish_typing()
        self.act(self.page.body.onward.action)

    def action_new_line(self) -> None:
        if isinstance(self.focused, TextArea):
            self.focused.insert("\n")

    def action_choose(self, index: int) -> None:
        self.finish_typing()
        for tile in self.page.body.choices[index : index + 1]:
            self.act(tile.action)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.query_one("#verdict") and (action := event.style.meta.get("key_action")):
            self.call_next(self.run_action, action)


def _row(stop: Stop, width: int) -> Content:
    is_done = stop.mark is Mark.DONE
    return fit(styled(f"{'✓' if is_done else '○'} {stop.item.label}", MUTED if is_done else ""), width)
