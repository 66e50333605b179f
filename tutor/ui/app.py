"""The app: its language, its learner, and the ways between screens."""

import asyncio
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor

from tutor.files.problems import InvalidFile
from tutor.folders import store_path, usual_pack
from tutor.games import game_ids, load_game
from tutor.i18n import Words
from tutor.learning.content.course import Course, Unit, course
from tutor.learning.content.pack import Pack
from tutor.learning.progress.learner import Bookmark, Progress
from tutor.learning.progress.store import Store
from tutor.ui.looks import THEMES, Looks, PlainGlyphs
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.voice import Voice
from tutor.ui.wrapping import wrap_chinese_properly

if TYPE_CHECKING:
    from tutor.learning.play.whole_game import WholeGame
    from tutor.translating.catalogues import Sources

#: In seconds, between two pieces of background work, so that keys come first.
BREATH = 0.02
#: What the first game and the first lesson need, in pieces that each import quickly.
_SOON_NEEDED = (
    "tutor.learning.content.scenario", "tutor.learning.progress.mastery", "tutor.ui.screens.scenario", "markdown_it",
    "tutor.ui.screens.lesson", "tutor.ui.screens.lookup",
)  # fmt: skip


class TutorApp(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    #: A pupil's app has no way to the teacher's screens, other learners or files.
    is_pupil = False

    def __init__(
        self, languages: Sequence[str], first: "Callable[[TutorApp], None] | None" = None, *,
        store: Path | None = None, pack_folder: Path | None = None, looks: Looks | None = None,
    ) -> None:  # fmt: skip
        """`first` opens a screen, in place of wherever the learner left off."""
        wrap_chinese_properly()
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)
        self.voice, self._first = Voice(languages), first or TutorApp.reopen
        self.progress = Progress(Store(store or store_path()))
        self.pack_folder = pack_folder or usual_pack()
        #: Where the games that an unexpected error cut short were saved.
        self.rescued: list[Words] = []
        saved = Looks(self.progress.setting("theme") or "dark", self.progress.setting("symbols") == "plain")
        self._wear((looks or Looks()).over(saved))
        self.pack: Pack | None = None
        self.reload_pack()

    def choose_looks(self, looks: Looks) -> None:
        self._wear(looks.over(self.looks))
        self.progress.remember("theme", str(self.looks.theme))
        self.progress.remember("symbols", "plain" if self.looks.plain else "usual")
        self.screen.refresh()

    def _wear(self, looks: Looks) -> None:
        encoding = getattr(sys.__stderr__, "encoding", "utf-8")
        self.looks = looks if encoding == "utf-8" else looks._replace(plain=True)
        self.theme = THEMES.get(str(looks.theme), THEMES["dark"]).name
        # Under NO_COLOR Textual would still paint in greys. This leaves the terminal its own colours.
        self._own_filters = [*[NoColor()] * self.no_color, *[PlainGlyphs(encoding)] * bool(self.looks.plain)]

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    def reload_pack(self) -> None:
        """If its files have changed."""
        try:
            self.pack = self.pack if self.pack and self.pack.is_current else Pack(self.pack_folder)
        except InvalidFile:
            self.pack = None

    @property
    def notice(self) -> Words | None:
        """What the home screen warns of. It names files, so a pupil is not shown it."""
        broken = self.pack.broken if self.pack and self.pack.is_read else []
        problem = InvalidFile(Path(broken[0].file).name, broken[0].problems[:1]) if broken else None
        return None if self.is_pupil else self.progress.store.notice or problem

    def courses(self) -> list[Course]:
        return [*([self.pack.course] if self.pack and self.pack.course.units else []), *map(course, game_ids())]

    def course_of(self, unit: Unit) -> Course:
        return course(unit.game) if unit.is_shipped or not self.pack else self.pack.course

    def find_unit(self, game: str, kind: str, unit_id: str) -> Unit | None:
        shipped = course(game).find(kind, unit_id) if game in game_ids() else None
        if shipped or not self.pack:
            return shipped
        return next((unit for unit in self.pack.course.units if (unit.game, *unit.key) == (game, kind, unit_id)), None)

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen()

    def on_mount(self) -> None:
        self._first(self)
        self.call_after_refresh(lambda: self.run_worker(self._get_ready()))

    async def _get_ready(self) -> None:
        await self.in_spare_time(self.pack.reading if self.pack else ())
        if self.pack and isinstance(self.screen, HomeScreen):
            self.screen.redraw()
        await self.in_spare_time(map(load_game, game_ids()))
        await self.in_spare_time(map(import_module, _SOON_NEEDED))

    async def in_spare_time(self, work: Iterable[object]) -> None:
        for _ in work:
            await asyncio.sleep(BREATH)

    def reopen(self) -> None:
        if mark := next(self.progress.bookmarks(only_open=True), None):
            if mark.kind == "game":
                self.resume_game(mark)
            elif unit := self.find_unit(mark.game, mark.kind, mark.unit):
                self.open_unit(unit)

    @property
    def has_crashed(self) -> bool:
        return self.return_code == 1

    def on_unmount(self) -> None:
        if self.has_crashed:
            # Reopening at the same place could fail in the same way, at every launch.
            self.progress.leave()
        self.progress.store.close()

    def action_next_language(self) -> None:
        self.speak(self.voice.next())

    def speak(self, voice: Voice) -> None:
        self.voice = voice
        self.progress.remember("languages", "+".join(self.voice.languages))
        if isinstance(self.screen, TutorScreen):
            self.screen.redraw()

    # Screens are imported when they are first opened, so that the home screen comes up quickly.

    def open_unit(self, unit: Unit, *, replace: bool = False) -> None:
        from tutor.ui.screens.lesson import LessonScreen
        from tutor.ui.screens.scenario import ScenarioScreen

        screen = LessonScreen(unit) if unit.kind == "lesson" else ScenarioScreen(unit, self.progress.place_in(unit))
        (self.switch_screen if replace else self.push_screen)(screen)

    def open_course(self, lessons: Course) -> None:
        from tutor.ui.screens.course_map import CourseScreen

        self.push_screen(CourseScreen(lessons))

    def open_practice(self, game_id: str) -> None:
        from tutor.ui.screens.practice import PracticeScreen

        self.push_screen(PracticeScreen(game_id))

    def open_game(self, game: "WholeGame") -> None:
        from tutor.ui.screens.game import GameScreen

        self.push_screen(GameScreen(game))

    def resume_game(self, mark: Bookmark) -> None:
        from tutor.files.source import Source
        from tutor.learning.play.whole_game import WholeGame

        self.open_game(WholeGame.read(Source(mark.unit, mark.actions[0])))

    def open_teacher_menu(self) -> None:
        from tutor.ui.screens.teacher.menu import TeacherScreen

        self.push_screen(TeacherScreen())

    def open_preview(self, sources: "Sources", language: str) -> None:
        from tutor.ui.screens.preview import PreviewScreen

        # Looking at a screen must not count as the learner's progress, or replace their saved game.
        self.progress = Progress(Store(None))
        self.push_screen(PreviewScreen(sources, language))

    def open_lookup(self, game_id: str | None) -> None:
        from tutor.ui.screens.lookup import LookupScreen

        self.push_screen(LookupScreen(game_id))
