"""What every screen has: a title, a body, and the keys along the bottom."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar, Generic, ParamSpec, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.timer import Timer
from textual.widgets import Static

from tutor.i18n import msg
from tutor.i18n.voice import Voice
from tutor.presenters.pages.page import Body, Page, Use
from tutor.presenters.session import Session
from tutor.terminal.drawing import Block, first_that_fits, joined, paragraph, spread, styled, wrapped
from tutor.terminal.internals import TidyScreen
from tutor.terminal.widgets.key_bar import Key, KeyBar, keys_text
from tutor.terminal.widgets.text_view import TextView

B = TypeVar("B", bound=Body)
P = ParamSpec("P")
SMALLEST, LARGE = (80, 24), (110, 28)
#: For these the bottom line has no room.
_IN_CORNER = (Use.AID, Use.EXPORT, Use.PACE)
#: For tools that a screen has no key for. Terminals keep F11 for themselves. Any more tools can still be clicked.
_SPARE_KEYS = ("F8", "F9", "F10", "F12")
_GUIDE_ROWS = 4
_SORRY = msg("Sorry, something unexpected went wrong. The class goes on. To report it, send the file named below.")


@contextmanager
def sparing_a_class(session: Session, follow_session: Callable[[], None]) -> Iterator[None]:
    """An unexpected error closes the app, unless a class depends on it."""
    try:
        yield
    except Exception:
        from traceback import format_exc

        from tutor.presenters.dialogs import NoticePresenter

        host = next((each for each in session.nav.stack if each.is_hosting), None)
        # One that comes again under its own apology would come for ever.
        if host is None or isinstance(session.top, NoticePresenter):
            raise
        session.nav.retreat_to(host)
        saved = session.give("error", ".txt", format_exc().encode())
        session.change(session.nav.show, NoticePresenter(session, host.trail()[-1], [_SORRY, *saved]))
        follow_session()


class PageScreen(TidyScreen, Generic[B]):
    """It draws the pages of one presenter, for as long as they are of one kind."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "use('rules')"),
        Binding("f2", "use('language')"),
        Binding("escape", "use('back')"),
        Binding("ctrl+n", "go_onward"),
        *(Binding(key.lower(), f"spare('{key}')") for key in _SPARE_KEYS),
    ]
    #: The key that is shown for each tool, or an empty one if the body draws what the tool would show.
    KEYS: ClassVar[Mapping[Use, str]] = {
        Use.RULES: "F1", Use.LANGUAGE: "F2", Use.AID: "F12", Use.BACK: "Esc", Use.QUIT: "^Q",
    }  # fmt: skip

    def __init__(self, session: Session, page: Page[B], follow_session: Callable[[], None]) -> None:
        super().__init__()
        self.session, self.presenter, self.page, self._follow_session = session, session.top, page, follow_session
        self._drawn_for: Size | None = None
        self._drawn_offer: int | None = None
        self._guide_rows = 0
        self._timer: Timer | None = None
        self.is_composed = False

    @property
    def voice(self) -> Voice:
        return self.presenter.session.voice

    @property
    def zhuyin(self) -> Voice | None:
        """For the host's line and the choices, if the learner wants it. There is no room for it elsewhere."""
        if not (self.voice.has_chinese and self.session.progress.helps.zhuyin):
            return None
        from tutor.terminal.zhuyin import ZhuyinVoice

        return ZhuyinVoice(self.voice.languages, self.session.library.readings)

    @property
    def host_voice(self) -> Voice:
        return self.zhuyin or self.voice

    @property
    def canvas(self) -> Size:
        """The size to draw for. A window that is too small shows a notice over a body of the smallest size."""
        return Size(*map(max, self.app.size, SMALLEST)) - (0, self._guide_rows)

    @property
    def has_pictures(self) -> bool:
        """They need colour, half blocks and room."""
        is_large = all(has >= needs for has, needs in zip(self.canvas, LARGE, strict=True))
        return is_large and not (self.app.no_color or self.session.looks.plain)

    def parts(self) -> ComposeResult:
        raise NotImplementedError

    def draw(self, body: B, *, is_new: bool) -> None:
        """It runs again whenever the language or the size changes. If what is on offer `is_new`, so is the cursor."""
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        return []

    def is_reading(self) -> bool:
        """Play waits while the learner is reading something else."""
        return False

    def finish_typing(self) -> None:
        """Send whatever has been typed and is waiting for a pause."""

    def act(self, action: Callable[P, object] | None, /, *values: P.args, **named: P.kwargs) -> None:
        if action:
            with sparing_a_class(self.session, self._follow_session):
                self.session.act(self.page.revision, action, *values, **named)
                self._follow_session()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual gives a key to the newest screen's bindings, even before that screen has any widgets."""
        return self.is_composed

    def action_use(self, use: str) -> None:
        self.act(next((tool.action for tool in self.page.tools.values() if tool.use == use), None))

    def action_spare(self, key: str) -> None:
        self.action_use(next((use for use, name in self._key_names().items() if name == key), ""))

    def action_go_onward(self) -> None:
        self.act(guide.onward.action if (guide := self.page.guide) and guide.onward else None)

    def _key_names(self) -> dict[Use, str]:
        spare = (key for key in _SPARE_KEYS if key not in map(self.KEYS.get, self.page.tools))
        return {use: self.KEYS[use] if use in self.KEYS else next(spare, "*") for use in self.page.tools}

    def compose(self) -> ComposeResult:
        yield KeyBar(id="title")
        yield Static(id="too-small")
        yield KeyBar(id="guide")
        yield from self.parts()
        yield KeyBar(id="keys")

    def show(self, view: str, text: Content | Block) -> None:
        self.query_one(f"#{view}", TextView).show(text)

    def turn_to(self, page: Page[B]) -> None:
        self.page = page
        if self.is_composed:
            self.redraw()
            self._start_timer()

    def redraw(self) -> None:
        if self.presenter is not self.session.top:
            return
        self._drawn_for = self.app.size
        self._draw_edges()
        self._draw_guide()
        self._draw_too_small()
        is_new, self._drawn_offer = self.page.offer != self._drawn_offer, self.page.offer
        self.draw(self.page.body, is_new=is_new)

    def _draw_edges(self) -> None:
        voice, page, width = self.voice, self.page, self.canvas.width
        keys = {
            use: Key(name, page.tools[use].label, f"use('{use}')") for use, name in self._key_names().items() if name
        }
        in_corner = [keys.pop(use) for use in _IN_CORNER if use in keys]
        last = [keys.pop(use) for use in (Use.BACK, Use.QUIT) if use in keys]
        self.query_one("#keys", KeyBar).show_keys([*keys.values(), *self.own_keys(), *last], voice, width)
        unsaved = styled(voice.alone.label(msg("not saved") if page.is_unsaved else ""), "$text-warning")
        summons = styled(voice.alone.label(page.summons.label if page.summons else ""), "$text-warning bold reverse")
        own, corner_keys = summons or Content(voice.alone.label(page.corner)), keys_text(in_corner, voice.alone, "  ")
        # Where there is no room for both, the title matters more than how far along it is.
        room = width - 3 - Content(voice.alone.label(page.trail[-1])).cell_length
        corner = joined([unsaved, own, corner_keys])
        corner = joined([unsaved, summons, corner_keys]) if corner_keys and corner.cell_length > room else corner
        titles = (
            Content(" › ".join(speaker.label(part) for part in parts))
            for speaker, parts in ((voice, page.trail), (voice, page.trail[-1:]), (voice.alone, page.trail[-1:]))
        )
        self.show("title", spread(first_that_fits(titles, width - 3 - corner.cell_length), corner, width - 2))

    def _draw_guide(self) -> None:
        guide, bar, voice = self.page.guide, self.query_one("#guide", KeyBar), self.voice
        lines = wrapped(paragraph(voice, guide.line, "bold"), self.canvas.width - 4)[:_GUIDE_ROWS] if guide else []
        if guide and guide.onward:
            lines.append(keys_text([Key("^N", guide.onward.label, "go_onward")], voice.alone, ""))
        if lines or self._guide_rows:
            bar.display, self._guide_rows = bool(lines), len(lines)
            bar.show(lines)

    def _draw_too_small(self) -> None:
        notice = self.query_one("#too-small", Static)
        notice.display = any(has < needs for has, needs in zip(self.app.size, SMALLEST, strict=True))
        self.set_class(notice.display, "too-small")
        if notice.display:
            advice = msg(
                "This window is too small. Make it at least {columns} columns by {rows} rows.",
                columns=SMALLEST[0],
                rows=SMALLEST[1],
            )
            notice.update(paragraph(self.voice, advice))

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        if timer := self.page.timer:
            self._timer = self.set_timer(max(timer.seconds, 0.001), self._tick)  # Textual divides by it

    def _tick(self) -> None:
        if self.is_reading():
            self._start_timer()
        elif self.page.timer:
            self.act(self.page.timer.action)

    @property
    def is_leaving(self) -> bool:
        return super().is_leaving or self.session.is_over

    def on_screen_resume(self) -> None:
        self.is_composed = not self.is_leaving
        with sparing_a_class(self.session, self._follow_session):
            self.turn_to(self.page)

    def on_resize(self) -> None:
        if self.is_composed and self.app.size != self._drawn_for:
            self.redraw()
