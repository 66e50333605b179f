"""A game's course: what is done, and what comes next. Nothing is locked."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from tutor.i18n import Words, msg
from tutor.learning.course import Course, Unit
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

    def trail(self) -> Sequence[Words]:
        return [self.course.name, msg("Course")]

    def corner(self) -> Words:
        done = self.tutor.progress.done_in(self.course)
        return msg(
            "{done} of {count} done",
            done=sum(unit in done for unit in self.course.units),
            count=len(self.course.units),
        )

    def own_keys(self) -> list[Key]:
        return [Key("Enter", msg("Open"), "browse('select')")]

    def body(self) -> ComposeResult:
        yield Menu(id="course")

    def draw(self) -> None:
        progress, voice = self.tutor.progress, self.voice
        done, upcoming = progress.done_in(self.course), progress.next_in(self.course)
        width, entries, cursor = min(self.canvas.width - 4, 100), [], None
        for chapter in self.course.chapters:
            finished = sum(unit in done for unit in chapter.units)
            filled = 10 * finished // len(chapter.units)
            bar = Content.assemble(
                ("■" * filled, "$text-success"), ("·" * (10 - filled), MUTED), f" {finished:>2}/{len(chapter.units):<2}"
            )
            entries.append(
                Entry(Content("\n") + spread(styled(voice.label(chapter.title), "bold $text-accent"), bar, width))
            )
            for unit in chapter.units:
                if unit == upcoming != self._next:
                    cursor = len(entries)
                label = self._label(unit, width, done=unit in done, upcoming=unit == upcoming)
                entries.append(Entry(label, partial(self.tutor.open_unit, unit)))
        self._next = upcoming
        self.query_one(Menu).show(entries, cursor)

    def _label(self, unit: Unit, width: int, *, done: bool, upcoming: bool) -> Content:
        is_lesson = unit.kind == "lesson"
        title = f"{'✓' if done else '▶' if upcoming else '○'} {'' if is_lesson else '  '}{self.voice.label(unit.title)}"
        kind = msg("up next") if upcoming else msg("read") if is_lesson else msg("play")
        return spread(styled(title, "bold" if is_lesson else ""), Content(self.voice.alone.label(kind)), width)
