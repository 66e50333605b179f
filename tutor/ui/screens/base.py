"""What every screen has: a title, a body, and the keys along the bottom."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events, on
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from tutor.i18n import Words, msg
from tutor.ui.drawing import Block, first_that_fits, joined, spread, styled
from tutor.ui.voice import Voice
from tutor.ui.widgets.key_bar import Key, KeyBar, keys_text
from tutor.ui.widgets.menu import Menu
from tutor.ui.widgets.page import Page

if TYPE_CHECKING:
    from tutor.ui.app import TutorApp

SMALLEST = (80, 24)


class TutorScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "rules"),
        Binding("f2", "app.next_language"),
        Binding("escape", "back"),
    ]
    #: The game that the rule lookup favours when it is opened from here.
    game_id: str | None = None
    _drawn_for: Size | None = None

    @property
    def tutor(self) -> "TutorApp":
        return cast("TutorApp", self.app)

    @property
    def voice(self) -> Voice:
        return self.tutor.voice

    @property
    def canvas(self) -> Size:
        """The size to draw for. A window that is too small shows a notice over a body of the smallest size."""
        return Size(*map(max, self.app.size, SMALLEST))

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def draw(self) -> None:
        """Put the whole body into words. It runs again whenever the language or the size changes."""
        raise NotImplementedError

    def trail(self) -> Sequence[Words]:
        """Where this screen is, outermost first."""
        raise NotImplementedError

    def corner(self) -> Words:
        return ""

    def corner_keys(self) -> list[Key]:
        """Keys for which the bottom line has no room."""
        return []

    def own_keys(self) -> list[Key]:
        return []

    def leaving(self) -> None:
        """The learner is going back, as against closing the app."""

    def keys(self) -> list[Key]:
        return [
            Key("F1", msg("Rules"), "rules"),
            Key("F2", self.voice.next().name, "app.next_language"),
            *self.own_keys(),
            Key("Esc", msg("Back"), "back"),
        ]

    def compose(self) -> ComposeResult:
        yield KeyBar(id="title")
        yield Static(id="too-small")
        yield from self.body()
        yield KeyBar(id="keys")

    def show(self, page: str, text: Content | Block) -> None:
        self.query_one(f"#{page}", Page).show(text)

    def redraw(self) -> None:
        width, self._drawn_for = self.canvas.width, self.app.size
        voice, trail = self.voice, self.trail()
        corner = joined([Content(voice.alone.label(self.corner())), keys_text(self.corner_keys(), voice.alone, "  ")])
        if self.tutor.progress.store.is_behind:
            corner = joined([styled(voice.alone.label(msg("not saved")), "$text-warning"), corner])
        titles = (
            Content(" › ".join(speaker.label(part) for part in parts))
            for speaker, parts in ((voice, trail), (voice, trail[-1:]), (voice.alone, trail[-1:]))
        )
        title = first_that_fits(titles, width - 3 - corner.cell_length)
        self.show("title", spread(title, corner, width - 2))
        self.query_one("#keys", KeyBar).show_keys(self.keys(), voice, width)
        too_small = self.query_one("#too-small", Static)
        too_small.display = self.app.size != self.canvas
        if too_small.display:
            advice = msg(
                "This window is too small. Make it at least {columns} columns by {rows} rows.",
                columns=SMALLEST[0],
                rows=SMALLEST[1],
            )
            too_small.update(voice.paragraph(advice))
        self.draw()

    def on_screen_resume(self) -> None:
        self.redraw()

    @on(events.Unmount)
    def _let_painted_lines_go(self) -> None:
        # Textual caches this method by widget, which keeps the painted lines of a thousand closed ones: some 20 MB.
        StylesCache.get_inner_outer.cache_clear()

    def on_resize(self) -> None:
        if self.app.size != self._drawn_for:
            self.redraw()

    def action_back(self) -> None:
        if self.is_active:
            self.leaving()
            self.app.pop_screen()

    async def action_browse(self, how: str) -> None:
        """Steer the menu while the keyboard stays in a text field."""
        await self.query_one(Menu).run_action(how)

    def action_rules(self) -> None:
        self.tutor.open_lookup(self.game_id)
