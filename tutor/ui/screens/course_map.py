"""A game's course: what is done, and what comes next. Nothing is locked."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from tutor.i18n import Words, msg, msg_in
from tutor.learning.content.course import Chapter, Course, Unit
from tutor.ui.drawing import MUTED, spread, styled
from tutor.ui.screens.base import TutorScreen
from tutor.ui.widgets.key_bar import Key
from tutor.ui.widgets.menu import Entry, Menu


class CourseScreen(TutorScreen):
    AUTO_FOCUS = "Menu"

    def __init__(self, course: Course) -> None:
        super().__init__()
        self.game_id, self.course = course.game, course
        self._next: Unit | None = None
        self._done: set[Unit] = set()
        self._entries: list[Entry] = []

    def trail(self) -> Sequence[Words]:
        return [self.course.name, msg("Course")]

    def corner(self) -> Words:
        return msg("{done} of {count} done", done=len(self._done), count=len(self.course.units))

    def own_keys(self) -> list[Key]:
        return [Key("Enter", msg("Open"), "browse('select')")]

    def body(self) -> ComposeResult:
        yield Menu(id="course")

    def on_screen_resume(self) -> None:
        progress, earlier = self.tutor.progress, self._next
        self._done, self._next = progress.done_in(self.course), progress.next_in(self.course)
        self._entries = []
        for chapter in self.course.chapters:
            self._entries.append(Entry(partial(self._heading, chapter)))
            for unit in chapter.units:
                if unit is self._next and unit is not earlier:
                    self.query_one(Menu).cursor = len(self._entries)
                self._entries.append(Entry(partial(self._label, unit), partial(self.tutor.open_unit, unit)))

    def draw(self) -> None:
        self.query_one(Menu).show(self._entries)

    @property
    def _width(self) -> int:
        return min(self.canvas.width - 4, 100)

    def _heading(self, chapter: Chapter) -> Content:
        finished, count = len(self._done.intersection(chapter.units)), len(chapter.units)
        filled = 10 * finished // count
        bar = Content.assemble(
            ("■" * filled, "$text-success"), ("·" * (10 - filled), MUTED), f" {finished:>2}/{count:<2}"
        )
        return Content("\n") + spread(styled(self.voice.label(chapter.title), "bold $text-accent"), bar, self._width)

    def _label(self, unit: Unit) -> Content:
        is_lesson, done, upcoming = unit.kind == "lesson", unit in self._done, unit is self._next
        title = f"{'✓' if done else '▶' if upcoming else '○'} {'' if is_lesson else '  '}{self.voice.label(unit.title)}"
        task = msg_in("a lesson to", "read") if is_lesson else msg_in("a scenario to", "play")
        kind = msg("up next") if upcoming else task
        return spread(styled(title, "bold" if is_lesson else ""), Content(self.voice.alone.label(kind)), self._width)
