"""One learner's visit: their language, their progress, and the stack of presenters that they are looking at."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, ParamSpec

from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Unit
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.opened_zips import opened_folders
from tutor.presenters.library import Library
from tutor.presenters.outlets import Outlets
from tutor.presenters.pages.page import Body, Page, Timer, Tool, Use
from tutor.presenters.routes import Route, is_for_teachers, opener

if TYPE_CHECKING:
    from tutor.learning.search.answers import TableContext

P = ParamSpec("P")
#: Following links from rule to rule could otherwise pile up screens without end.
DEEPEST = 30


class Looks(NamedTuple):
    """None leaves a choice as it was."""

    theme: str | None = None
    plain: bool | None = None

    def over(self, earlier: "Looks") -> "Looks":
        return Looks(self.theme or earlier.theme, earlier.plain if self.plain is None else self.plain)


class Download(NamedTuple):
    name: str
    content: bytes


class Presenter:
    """The state of one screen. A subclass says where it is and what it shows."""

    #: The game that the rule lookup favours when it is opened from here.
    game_id: str | None = None
    #: See `Page.offer`.
    offer = 0

    def __init__(self, session: "Session") -> None:
        self.session = session

    @property
    def route(self) -> Route | None:
        """How to open this screen again, if that can be done."""
        return None

    @property
    def table_context(self) -> "TableContext | None":
        """Who is playing here and by which house rules, for the lookup to answer by."""
        return None

    @property
    def is_unsaved(self) -> bool:
        """Whether it holds work that is not on the disk."""
        return False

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
        return [
            Tool(Use.RULES, msg("Rules"), self.look_up),
            Tool(Use.LANGUAGE, self.session.voice.next().name, self.session.next_language),
            *self.own_tools(),
            Tool(Use.BACK, msg("Back"), self.back),
        ]

    def look_up(self) -> None:
        self.session.visit("lookup", *filter(None, [self.game_id]))

    def back(self) -> None:
        self.session.pop()

    def after(self, material: Material) -> Callable[[], object] | None:
        """Opens what follows a lesson or scenario that was opened from here, in its place."""
        following = self.session.library.course_of(material).after(material)
        return partial(self.session.open_material, following, in_place=True) if following else None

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

    def lets_quit(self) -> bool:
        """One that does not has asked the learner first."""
        return True

    def as_table_file(self) -> str | None:
        """What has been played here, for a report of an unexpected error."""
        return None


class Session:
    #: A pupil has no way to the teacher's screens, other learners or files.
    is_pupil = False
    #: Whether the screens of teachers and translators can be reached.
    may_teach = True
    #: Whether the user can reach the documents folder.
    has_documents = True

    def __init__(
        self, progress: Progress, languages: Sequence[str], library: Library, outlets: Outlets | None = None
    ) -> None:
        self.progress, self.voice, self.library = progress, Voice(languages), library
        self.outlets = outlets or Outlets()
        self.looks = Looks(progress.setting("theme"), progress.setting("symbols") == "plain")
        self.revision, self.is_over = 0, False
        #: Set by a renderer that hands files to its user. With none, they are saved in the documents folder.
        self.send_file: Callable[[Download], object] | None = None
        self._follow_zips()
        self.stack: list[Presenter] = [opener("home")(self)]
        self._page: Page[Body] | None = None

    @property
    def top(self) -> Presenter:
        return self.stack[-1]

    @property
    def is_unsaved(self) -> bool:
        return self.progress.store.is_behind or any(each.is_unsaved for each in self.stack)

    def page(self) -> Page[Body]:
        if self._page is None:
            self._page = self.fresh_page()
        return self._page

    def fresh_page(self) -> Page[Body]:
        top = self.top
        body, tools = top.body(), {tool.use: tool for tool in top.tools()}
        return Page(
            self.revision, top.trail(), top.corner(), top.meter(), tools, body, top.offer, top.timer(), self.is_unsaved
        )

    def act(self, revision: int, action: Callable[P, object], /, *values: P.args, **named: P.kwargs) -> bool:
        """Do what a page offered. A double tap, a stale tab and a replayed request all do nothing, and get False."""
        if revision != self.revision or self._catch_up():
            return False
        self.change(action, *values, **named)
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
                self._write_stack()
        finally:
            self.revision, self._page = self.revision + 1, None

    def poll(self) -> bool:
        """Whether the page has changed by itself. A renderer asks every second or so."""
        changes = [presenter.poll() for presenter in self.stack]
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
        if has_gone and not any(is_for_teachers(each.route[0]) for each in self.stack if each.route):
            del self.stack[1:]
        return has_gone

    def _follow_zips(self) -> bool:
        """A class shares its library, so a pupil adds nothing to it. A teacher's own pack is never hidden by a copy."""
        return not self.is_pupil and self.library.keep_open(opened_folders(self.progress), over_own=not self.may_teach)

    def give(self, stem: str, suffix: str, content: bytes, *, then: Sequence[Words] = ()) -> list[Words]:
        """Hand the user a file. Returns what to tell them, which goes on to `then` only if they have it."""
        from tutor.files.exporting import dated, export

        if self.send_file is None:
            return export(stem, suffix, content, then=then)
        self.send_file(download := Download(f"{dated(stem)}{suffix}", content))
        return [msg("Look for {file} in your downloads.", file=download.name), *then]

    def push(self, presenter: Presenter) -> None:
        self.stack.append(presenter)
        if len(self.stack) > DEEPEST:
            del self.stack[DEEPEST // 2]

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop().leave()

    def replace(self, presenter: Presenter) -> None:
        self.pop()
        self.push(presenter)

    def go_home(self) -> None:
        self.go_back_to(self.stack[0])

    def go_back_to(self, presenter: Presenter) -> None:
        while self.top is not presenter and len(self.stack) > 1:
            self.pop()

    def visit(self, name: str, *details: str) -> bool:
        """Open a route. False if what it names has gone, or is not for this session."""
        if is_for_teachers(name) and not self.may_teach:
            return False
        if presenter := opener(name)(self, *details):
            self.push(presenter)
        return presenter is not None

    def open_material(self, material: Material, *, in_place: bool = False) -> None:
        if in_place:
            self.pop()
        self.visit(material.kind, material.game, material.id)

    def after(self, material: Material) -> Callable[[], object] | None:
        """For the lesson or scenario on top, the screen below it decides what follows."""
        return self.stack[-2:][0].after(material)

    def units(self) -> list[Unit]:
        """Those that this learner is to work through."""
        return self.library.homework()

    @property
    def _stack_key(self) -> str:
        return f"pages {self.progress.learner}"

    def _write_stack(self) -> None:
        routes = [presenter.route for presenter in self.stack[1:]]
        written = json.dumps([*routes, None][: [*routes, None].index(None)])
        if written != (self.progress.setting(self._stack_key) or ""):
            self.progress.remember(self._stack_key, written)

    def reopen(self) -> None:
        """Go back to where the learner was. No saved thing may stop the app from opening, so a bad one is let go."""
        with suppress(ValueError, TypeError, KeyError, RecursionError, InvalidFile):
            for route in self._saved_routes()[:DEEPEST]:
                if not self.visit(*map(str, route)):
                    return

    def _saved_routes(self) -> list[Route]:
        if written := self.progress.setting(self._stack_key):
            return list(json.loads(written))
        place = self.progress.open_place()
        if place is None:
            return []
        return [("game", place.game) if place.kind == "game" else (place.kind, place.game, place.material)]

    def next_language(self) -> None:
        self.speak(self.voice.next())

    def speak(self, voice: Voice) -> None:
        self.voice = voice
        self.progress.remember("languages", "+".join(voice.languages))

    def choose_looks(self, looks: Looks) -> None:
        self.looks = looks.over(self.looks)
        self.progress.remember("theme", self.looks.theme or "")
        self.progress.remember("symbols", "plain" if self.looks.plain else "usual")

    def quit(self) -> None:
        self.is_over = self.outlets.can_quit and all(presenter.lets_quit() for presenter in self.stack[::-1])

    def rescue(self) -> list[Words]:
        """After an unexpected error: save what was being played, and say where."""
        from tutor.files.exporting import export

        # Reopening at the same place could fail in the same way, at every launch.
        self.progress.leave()
        self.progress.remember(self._stack_key, "[]")
        played = [] if self.is_pupil else [(each.game_id, each.as_table_file()) for each in self.stack]
        save = export if self.has_documents else self.give
        return [said for game_id, text in played if text for said in save(f"{game_id}-error", ".toml", text.encode())]

    def close(self) -> None:
        for presenter in self.stack:
            presenter.close()
        self.progress.store.close()
