"""A lesson."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.content import Content

from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.ui.screens.reading import ReadingScreen
from tutor.ui.screens.rule import RuleScreen
from tutor.ui.widgets.lesson_text import lesson_text
from tutor.ui.widgets.tray import Tile
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook


class LessonScreen(ReadingScreen):
    def __init__(self, unit: Unit) -> None:
        super().__init__()
        self.unit, self.game_id, self.course = unit, unit.game, self.tutor.course_of(unit)

    def on_screen_resume(self) -> None:
        self.tutor.progress.keep_place(self.unit)

    def leaving(self) -> None:
        self.tutor.progress.leave()

    def trail(self) -> Sequence[Words]:
        return [glossary(self.unit.game).game(), self.unit.title]

    def page(self, width: int) -> Content:
        return lesson_text(self.unit.lesson, self.voice, width)

    def links(self) -> list[Tile]:
        links = [
            Tile(self._title_of(link), action=partial(self._follow, link))
            for link in self.unit.lesson.links
            if not link.startswith("http")
        ]
        return [Tile(msg("Try it"), action=self._go_on), *links]

    def _title_of(self, link: str) -> Words:
        kind, _, name = link.partition(":")
        target = rulebook(self.unit.game).get(name) if kind == "rule" else self.course.find(kind, name)
        return target.title if target else name

    def _follow(self, link: str) -> None:
        kind, _, name = link.partition(":")
        if kind == "rule" and name in rulebook(self.unit.game):
            self.app.push_screen(RuleScreen(self.unit.game, name))
        elif unit := self.course.find(kind, name):
            self.tutor.open_unit(unit)

    def _go_on(self) -> None:
        self.tutor.progress.note_result(self.unit)
        self.tutor.progress.forget_place(self.unit)
        if following := self.course.after(self.unit):
            self.tutor.open_unit(following, replace=True)
        else:
            self.action_back()

    def on_click(self, event: events.Click) -> None:
        if link := event.style.meta.get("lesson_link"):
            self._follow(link)
