"""One learner's visit, and the screens that it stacks. Each of the two classes needs the other's type."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Concatenate, NamedTuple, ParamSpec, TypeVar

from tutor.folders import store_path
from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.learning.content.course import Material
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.opened_zips import opened_folders
from tutor.learning.progress.store import Store
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.navigation import Navigation
from tutor.presenters.pages.page import Body, Download, Guide, Page, Timer, Tool, Use
from tutor.presenters.pages.tiles import Action, Deed, Tile
from tutor.presenters.surroundings import Permit, Surroundings

if TYPE_CHECKING:
    from tutor.learning.content.unit import Unit
    from tutor.learning.search.answers import TableContext

#: Seconds between a renderer's polls while others are at the table, so that all screens show a beat together.
AMONG_FRIENDS = 0.1
P = ParamSpec("P")
M = TypeVar("M", bound="Presenter | None")
_OPENERS: dict[object, Callable[..., "Presenter | None"]] = {}


class Looks(NamedTuple):
    """None leaves a choice as it was."""

    theme: str | None = None
    plain: bool | None = None

    def over(self, earlier: "Looks") -> "Looks":
        return Looks(self.theme or earlier.theme, earlier.plain if self.plain is None else self.plain)


class Presenter:
    """The state of one screen. A subclass says where it is and what it shows."""

    #: The game that the rule lookup favours when it is opened from here.
    game_id: str | None = None
    #: See `Page.offer`.
    offer = 0
    #: How to open it again. It is the route that opened it, unless the presenter sets another as it moves on.
    route: routes.Route | None = None
    #: It shows a game that others are playing, so it is polled often enough to keep up with their screens.
    keeps_pace = False

    def __init__(self, session: "Session") -> None:
        self.session = session

    @property
    def table_context(self) -> "TableContext | None":
        """Who is playing here and by which house rules, for the lookup to answer by."""
        return None

    @property
    def is_unsaved(self) -> bool:
        """Whether it holds work that is not on the disk."""
        return False

    @property
    def at_stake(self) -> Words:
        """What quitting would throw away or cut short here, if anything."""
        return ""

    @property
    def is_hosting(self) -> bool:
        """Whether other people's devices depend on it. An error on a screen above then leads back here, not home."""
        return False

    @property
    def summons(self) -> Words:
        """What to tell someone who is reading a screen above this one while others wait for them here."""
        return ""

    @property
    def guide(self) -> Guide | None:
        """For its own page, or one above it."""
        return None

    def trail(self) -> Sequence[Words]:
        raise NotImplementedError

    def body(self) -> Body:
        raise NotImplementedError

    def corner(self) -> Words:
        return ""

    def meter(self) -> tuple[int, int] | None:
        return None

    def timer(self) -> Timer | None:
        return None

    def own_tools(self) -> list[Tool]:
        return []

    def tools(self) -> list[Tool]:
        following = self.session.voice.next
        return [
            Tool(Use.RULES, msg("Rules"), self.look_up),
            Tool(Use.LANGUAGE, following.name, Deed(self.session.speak, following)),
            *self.own_tools(),
            Tool(Use.BACK, msg("Back"), self.back),
        ]

    def look_up(self) -> None:
        self.session.nav.open(routes.Lookup(self.game_id or ""))

    def back(self) -> None:
        self.session.nav.pop()

    def after(self, material: Material) -> Callable[[], object] | None:
        """Opens what follows a lesson or scenario that was opened from here, in its place."""
        following = self.session.library.course_of(material).after(material)
        return partial(self.session.nav.open, routes.to(following), in_place=True) if following else None

    def following(self, material: Material) -> Callable[[], object] | None:
        """For the lesson or scenario on top, the screen below it decides what follows."""
        return self.session.nav.stack[-2:][0].after(material)

    def arrive(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The learner has gone from it, as against closing the app."""

    def close(self) -> None:
        """The app is closing."""

    def catch_up(self) -> bool:
        """Take in what another window has saved. True if what is shown has changed."""
        return False

    def poll(self) -> bool:
        """Whether something outside has changed what is shown."""
        return False

    def return_to(self, bookmark: str) -> bool:
        """Go back to what a window shows, after another has moved on. True if that window's action still fits."""
        return False

    def lets_quit(self) -> bool:
        """One that does not has asked the learner first."""
        return True

    def as_table_file(self) -> str | None:
        """What has been played here, for a report of an unexpected error."""
        return None


Opener = Callable[Concatenate["Session", P], M]


def opens(route: Callable[P, routes.Route]) -> Callable[[Opener[P, M]], Opener[P, M]]:
    """Marks a route's presenter, or a function that makes it from the route's fields, or None if the place has gone."""

    def register(opener: Opener[P, M]) -> Opener[P, M]:
        _OPENERS[route] = opener
        return opener

    return register


def opener_of(route: type[routes.Route]) -> Callable[..., Presenter | None]:
    import_module(f"{__package__}.{route.module}")
    return _OPENERS[route]


class Session:
    def __init__(
        self, progress: Progress, languages: Sequence[str], library: Library, surroundings: Surroundings
    ) -> None:
        self.progress, self.voice, self.library, self.surroundings = progress, Voice(languages), library, surroundings
        self.looks = Looks(progress.setting("theme"), progress.setting("symbols") == "plain")
        self.revision, self.is_over, self._root = 0, False, self
        #: Files for the renderer to hand over.
        self.downloads: list[Download] = []
        self._page: Page[Body] | None = None
        self._follow_zips()
        self.nav = Navigation[Presenter]([], self._make)
        self.nav.open(routes.Together() if surroundings.guest else routes.Home())

    def child(self, voice: Voice) -> "Session":
        """For a trial or a preview. Its screens lie over this one's, and nothing that is done on them is kept."""
        child = copy(self)
        child.progress, child.voice, child.nav = Progress(Store(None)), voice, Navigation(self.nav.stack, child._make)
        return child

    def may(self, permit: Permit) -> bool:
        return permit in self.surroundings.permits

    def _make(self, route: routes.Route) -> Presenter | None:
        return opener_of(type(route))(self, *route.values) if self.may(route.needs) and route.has_its_game else None

    @property
    def top(self) -> Presenter:
        return self.nav.stack[-1]

    @property
    def is_unsaved(self) -> bool:
        return self.progress.store.is_behind or any(each.is_unsaved for each in self.nav.stack)

    @property
    def is_among_friends(self) -> bool:
        is_at_a_party = any(each.route and each.route.needs is Permit.PLAY_TOGETHER for each in self.nav.stack)
        return is_at_a_party or self.top.keeps_pace

    @property
    def stakes(self) -> list[Words]:
        return [each.at_stake for each in self.nav.stack if each.at_stake]

    def page(self) -> Page[Body]:
        if self._page is None:
            self._page = self.fresh_page()
        return self._page

    def fresh_page(self) -> Page[Body]:
        top = self.top
        body, tools = top.body(), {tool.use: tool for tool in top.tools()}
        waiting = next((each for each in self.nav.within_reach if each.summons), None)
        summons = Tile(waiting.summons, partial(self.nav.go_back_to, waiting)) if waiting else None
        guide = next(filter(None, (each.guide for each in self.nav.stack)), None)
        edges = top.trail(), top.corner(), top.meter(), tools
        return Page(self.revision, *edges, body, top.offer, top.timer(), self.is_unsaved, summons, guide)

    def act(self, revision: int, action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> bool:
        """Do what a page offered. A double tap, a stale tab and a replayed request all do nothing, and get False."""
        if revision != self.revision or self._catch_up() or self._follow_teacher():
            return False
        self.change(action, *values, **named)
        self._follow_teacher()
        return True

    def change(self, action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> None:
        """Do something that no page offered, such as opening the first screen."""
        before = self.top
        try:
            with self.progress.store.together():
                action(*values, **named)
                self._follow_zips()
                if self.top is not before:
                    self.top.arrive()
                if self.top.session is self and (written := self.nav.written) != self.progress.setting(self._stack_key):
                    self.progress.remember(self._stack_key, written)
        finally:
            self.revision, self._page = self.revision + 1, None

    def poll(self) -> bool:
        """Whether the page has changed by itself. A renderer asks every second or so."""
        changes = [self._follow_teacher(), *(presenter.poll() for presenter in self.nav.stack)]
        self.progress.store.retry()
        changes.append(self._page is not None and self._page.is_unsaved != self.is_unsaved)
        if any(changes):
            self._page = None
        return self._catch_up() or any(changes)

    def _catch_up(self) -> bool:
        self.progress.refresh()
        if moved := any([self._follow_learner(), self._follow_zips(), self.top.catch_up()]):
            self.revision, self._page = self.revision + 1, None
        return moved

    def _follow_learner(self) -> bool:
        """The screens of a learner who has gone are dropped unsaved. A teacher's belong to no learner, and stay."""
        has_gone = self.progress.follow_record()
        if has_gone and not any(each.route.needs is Permit.TEACH for each in self.nav.stack if each.route):
            del self.nav.stack[1:]
        return has_gone

    def _follow_zips(self) -> bool:
        """A class shares its library, so a pupil adds nothing to it. A teacher's own pack is never hidden by a copy."""
        if not self.may(Permit.OWN_DEVICE):
            return False
        return self.library.keep_open(opened_folders(self.progress), over_own=not self.may(Permit.TEACH))

    def _follow_teacher(self) -> bool:
        before = self.revision
        if teacher := self.surroundings.teacher:
            teacher.lead()
        return self.revision != before

    def give(
        self, stem: str, suffix: str, content: bytes, *, then: Sequence[Words] = (), on_taken: Action = tuple
    ) -> list[Words]:
        """Hand the user a file. Returns what to tell them, which goes on to `then` only if they have it."""
        from tutor.files.exporting import dated, export

        if not self.surroundings.has_downloads:
            return export(stem, suffix, content, then=then)
        self.downloads.append(download := Download(f"{dated(stem)}{suffix}", content, on_taken))
        return [msg("The file is called {file}.", file=download.name), *then]

    def units(self) -> "list[Unit]":
        """Those that this learner is to work through."""
        return teacher.units() if (teacher := self.surroundings.teacher) else self.library.homework()

    @property
    def _stack_key(self) -> str:
        return f"pages {self.progress.learner}"

    @property
    def _may_have_a_lesson(self) -> bool:
        """Most launches have none, and need not load what reads one."""
        return bool(self.surroundings.start_class) and any(store_path().parent.glob("classes/*/lesson-*.json"))

    def reopen(self) -> None:
        """Go back to where the learner was. A place that fails is forgotten, or it would fail at every launch."""
        try:
            self.change(self.nav.reopen, self.progress.setting(self._stack_key) or "[]")
            if self._may_have_a_lesson and self.top.route != routes.Unfinished():
                self.change(self.nav.open, routes.Unfinished())
        except Exception:
            self.progress.remember(self._stack_key, "[]")
            raise

    def speak(self, voice: Voice) -> None:
        self.voice = voice
        self.progress.remember("languages", "+".join(voice.languages))

    def quit(self) -> None:
        self._root.is_over = self.surroundings.can_quit and all(each.lets_quit() for each in self.nav.stack[::-1])

    def rescue(self) -> list[Words]:
        """After an unexpected error: save what was being played, and say where."""
        from tutor.files.exporting import export

        # Reopening at the same place could fail in the same way, at every launch.
        self.progress.leave()
        self.progress.remember(self._stack_key, "[]")
        played = [(each.game_id, each.as_table_file()) for each in self.nav.stack if self.may(Permit.OWN_DEVICE)]
        save = export if self.surroundings.has_documents else self.give
        return [said for game_id, text in played if text for said in save(f"{game_id}-error", ".toml", text.encode())]

    def close(self) -> None:
        for presenter in self.nav.stack:
            presenter.close()
        self.progress.store.close()
