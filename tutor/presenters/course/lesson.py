"""A lesson."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.presenters.pages import ReadingPage
from tutor.presenters.routes import Route
from tutor.presenters.session import Presenter, Session
from tutor.presenters.tiles import Tile
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook


class LessonPresenter(Presenter):
    def __init__(self, session: Session, unit: Unit) -> None:
        super().__init__(session)
        self.unit, self.game_id, self.course = unit, unit.game, session.library.course_of(unit)

    @property
    def route(self) -> Route:
        return "lesson", self.unit.game, self.unit.id

    def arrive(self) -> None:
        self.session.progress.arrive(self.unit)

    def leave(self) -> None:
        self.session.progress.leave()

    def trail(self) -> Sequence[Words]:
        return [glossary(self.unit.game).game(), self.unit.title]

    def body(self) -> ReadingPage:
        lesson, picture = self.unit.lesson, self.unit.picture
        links = [Tile(self._title_of(link), partial(self._follow, link), "answer") for link in lesson.links]
        return ReadingPage([lesson], [Tile(self._onward(), self._go_on), *links], self._follow, picture)

    def _onward(self) -> Words:
        """Only our own lessons are sure to lead into a scenario."""
        if not self.session.after(self.unit):
            return msg("Done")
        return msg("Try it") if self.unit.is_shipped else msg("On to the next")

    def _title_of(self, link: str) -> Words:
        kind, _, name = link.partition(":")
        target = rulebook(self.unit.game).get(name) if kind == "rule" else self.course.find(kind, name)
        return target.title if target else name

    def _follow(self, link: str) -> None:
        kind, _, name = link.partition(":")
        if kind == "rule":
            self.session.visit("rule", self.unit.game, name)
        elif unit := self.course.find(kind, name):
            self.session.open_unit(unit)

    def _go_on(self) -> None:
        self.session.progress.finish(self.unit)
        (self.session.after(self.unit) or self.back)()


def open_lesson(session: Session, game_id: str, unit_id: str) -> LessonPresenter | None:
    unit = session.library.find(game_id, "lesson", unit_id)
    return LessonPresenter(session, unit) if unit else None
