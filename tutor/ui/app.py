"""The app: its language, its learner, and the ways between screens."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from tutor.games import game_ids
from tutor.learning.course import Unit, course
from tutor.learning.progress import Bookmark, Progress
from tutor.learning.store import Store, store_path
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.voice import Voice
from tutor.ui.wrapping import wrap_chinese_properly

if TYPE_CHECKING:
    from tutor.learning.whole_game import WholeGame

THEME = Theme(
    "tabletop", primary="#5fa8d3", accent="#ffb454", success="#7ec16e", warning="#e6c15a", error="#ef6f6c",
    foreground="#e8e6e3", background="#14181c", surface="#1b2127", panel="#27313a",
)  # fmt: skip


class TutorApp(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, languages: Sequence[str], first: "Callable[[TutorApp], None] | None" = None) -> None:
        """`first` opens a screen, in place of wherever the learner left off."""
        wrap_chinese_properly()
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.voice, self._first = Voice(languages), first or TutorApp.reopen
        self.progress = Progress(Store(store_path()))

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen()

    def on_mount(self) -> None:
        self._first(self)

    def reopen(self) -> None:
        for mark in self.progress.bookmarks(only_open=True)[:1]:
            if mark.kind == "game":
                self.resume_game(mark)
            elif mark.game in game_ids() and (unit := course(mark.game).find(mark.kind, mark.unit)):
                self.open_unit(unit)

    def on_unmount(self) -> None:
        self.progress.store.close()

    def action_next_language(self) -> None:
        self.voice = self.voice.next()
        self.progress.remember("languages", "+".join(self.voice.languages))
        if isinstance(self.screen, TutorScreen):
            self.screen.redraw()

    # Screens are imported when they are first opened, so that the home screen comes up quickly.

    def open_unit(self, unit: Unit, *, replace: bool = False) -> None:
        from tutor.ui.screens.lesson import LessonScreen
        from tutor.ui.screens.scenario import ScenarioScreen

        screen = LessonScreen(unit) if unit.kind == "lesson" else ScenarioScreen(unit, self.progress.place_in(unit))
        (self.switch_screen if replace else self.push_screen)(screen)

    def open_course(self, game_id: str) -> None:
        from tutor.ui.screens.course_map import CourseScreen

        self.push_screen(CourseScreen(game_id))

    def open_practice(self, game_id: str) -> None:
        from tutor.ui.screens.practice import PracticeScreen

        self.push_screen(PracticeScreen(game_id))

    def open_game(self, game: "WholeGame") -> None:
        from tutor.ui.screens.game import GameScreen

        self.push_screen(GameScreen(game))

    def resume_game(self, mark: Bookmark) -> None:
        from tutor.learning.whole_game import WholeGame
        from tutor.tables.source import Source

        self.open_game(WholeGame.read(Source(mark.unit, mark.actions[0])))

    def open_lookup(self, game_id: str | None) -> None:
        from tutor.ui.screens.lookup import LookupScreen

        self.push_screen(LookupScreen(game_id))
