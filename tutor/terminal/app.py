"""The app: it keeps Textual's screens in step with a session's presenters."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor
from textual.theme import Theme

from tutor.games import game_ids, load_game
from tutor.i18n import Words
from tutor.presenters.pages.lists import ListPage
from tutor.presenters.pages.page import Body
from tutor.presenters.session import AMONG_FRIENDS, Looks, Session
from tutor.terminal.internals import TidyScreen, wrap_chinese_properly
from tutor.terminal.looks import THEMES, PlainGlyphs
from tutor.terminal.screens.base import PageScreen, sparing_a_class
from tutor.terminal.spare_time import in_spare_time

#: Seconds between two looks at whether a page has changed by itself.
POLL = 0.5
#: Seconds to wait for a text field that may be closing.
PATIENCE = 2
#: What the first game and the first lesson need, in pieces that each import quickly.
_SOON_NEEDED = (
    "tutor.learning.content.scenario", "tutor.learning.progress.mastery", "tutor.presenters.course.scenario",
    "tutor.terminal.screens.table", "PIL.Image", "tutor.terminal.art.table",
    "markdown_it", "tutor.terminal.lesson_text", "tutor.presenters.course.lesson",
    "tutor.terminal.screens.reading", "tutor.presenters.rules.lookup", "tutor.terminal.screens.search",
)  # fmt: skip
_LATER_STYLES = Path(__file__).with_name("screens.tcss")
#: By module and class, so that each is imported only when it is first shown.
_SCREENS: dict[str, tuple[str, str]] = {
    "home": ("lists", "HomeScreen"),
    "album": ("album", "AlbumScreen"),
    "path": ("lists", "PathScreen"),
    "ListPage": ("lists", "ListScreen"),
    "SearchPage": ("search", "SearchScreen"),
    "ReadingPage": ("reading", "ReadingScreen"),
    "FormPage": ("form", "FormScreen"),
    "WritingPage": ("writing", "WritingScreen"),
    "TablePage": ("table", "TableScreen"),
    "HostPage": ("host", "HostScreen"),
    "GridPage": ("grid", "GridScreen"),
    "SlidePage": ("slide", "SlideScreen"),
    "TranslatingPage": ("translating", "TranslatingScreen"),
}


def _screen_for(body: Body) -> type[PageScreen[Any]]:
    module, name = _SCREENS.get(body.style if isinstance(body, ListPage) else "") or _SCREENS[type(body).__name__]
    screen: type[PageScreen[Any]] = getattr(import_module(f"{__package__}.screens.{module}"), name)
    return screen


class TutorApp(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, session: Session, encoding: str = "utf-8") -> None:
        """`encoding` is that of the display."""
        wrap_chinese_properly()
        super().__init__()
        self.session = session
        #: Where the games that an unexpected error cut short were saved.
        self.rescued: list[Words] = []
        self._encoding = encoding
        self._wear()

    def register_theme(self, theme: Theme) -> None:
        """Ours go in as Textual registers its own, so that the colours are worked out only once."""
        super().register_theme(next((ours for ours in THEMES.values() if ours.name == theme.name), theme))

    def _wear(self) -> None:
        session, is_narrow = self.session, self._encoding != "utf-8"
        theme = session.looks.theme if session.looks.theme in THEMES else "dark"
        self._worn = session.looks = Looks(theme, is_narrow or None).over(session.looks)
        self.theme = THEMES[theme].name
        # Under NO_COLOR Textual would still paint in greys. This leaves the terminal its own colours.
        self._own_filters = [*[NoColor()] * self.no_color, *[PlainGlyphs(self._encoding)] * bool(self._worn.plain)]

    def get_default_screen(self) -> TidyScreen:
        return TidyScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    async def on_event(self, event: events.Event) -> None:
        """A key with a priority binding would overtake the letters that are still on their way to a text field."""
        is_command = isinstance(event, events.Key) and not (event.is_printable or event.is_forwarded)
        if is_command and self.screen_stack and (field := self.focused) and hasattr(field, "cursor_blink"):
            arrived = asyncio.Event()
            if field.call_later(arrived.set):
                with suppress(TimeoutError):
                    await asyncio.wait_for(arrived.wait(), PATIENCE)
        await super().on_event(event)

    def on_mount(self) -> None:
        self.follow_session()
        self.set_interval(POLL, self._poll)
        self.set_interval(AMONG_FRIENDS, lambda: self._poll() if self.session.is_among_friends else None)
        self.call_after_refresh(lambda: self.run_worker(self._get_ready()))

    async def _get_ready(self) -> None:
        pack = self.session.library.pack
        await in_spare_time(pack.reading if pack else ())
        self._poll()
        await in_spare_time(map(load_game, game_ids()))
        await in_spare_time(map(import_module, _SOON_NEEDED))

    def _poll(self) -> None:
        with sparing_a_class(self.session, self.follow_session):
            if self.is_running and self.session.poll():
                self.follow_session()

    def follow_session(self) -> None:
        """A presenter keeps its screen while others lie over it, so that its cursor is where it was left."""
        session = self.session
        if session.is_over:
            self.exit()
            return
        if session.looks != self._worn:
            self._wear()
            self.screen.refresh()
        page = session.page()
        kind = _screen_for(page.body)
        while isinstance(screen := self.screen, PageScreen):
            if screen.presenter is session.top and type(screen) is kind:
                screen.turn_to(page)
                return
            if screen.presenter in session.nav.stack[:-1]:
                break
            self.pop_screen()
        if kind.__name__ != "HomeScreen":
            self.stylesheet.add_source(_LATER_STYLES.read_text("utf-8"), (str(_LATER_STYLES), ""))
        self.push_screen(kind(session, page, self.follow_session))

    async def action_quit(self) -> None:
        if isinstance(self.screen, PageScreen) and self.screen.is_composed:
            self.screen.finish_typing()
        self.session.change(self.session.quit)
        self.follow_session()

    @property
    def has_crashed(self) -> bool:
        return self.return_code == 1

    def on_unmount(self) -> None:
        if self.has_crashed:
            self.rescued = self.session.rescue()
        self.session.close()
