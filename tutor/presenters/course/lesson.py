"""A lesson."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.presenters import routes
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook


class LessonPresenter(Presenter):
    def __init__(self, session: Session, material: Material) -> None:
        super().__init__(session)
        self.material, self.game_id, self.course = material, material.game, session.library.course_of(material)

    def arrive(self) -> None:
        self.session.progress.arrive(self.material)

    def leave(self) -> None:
        self.session.progress.leave()

    def trail(self) -> Sequence[Words]:
        return [glossary(self.material.game).game(), self.material.title]

    def body(self) -> ReadingPage:
        lesson, picture = self.material.lesson, self.material.picture
        links = [Tile(self._title_of(link), partial(self._follow, link), "answer") for link in lesson.links]
        return ReadingPage([lesson], [Tile(self._onward(), self._go_on), *links], self._follow, picture)

    def _onward(self) -> Words:
        """Only our own lessons are sure to lead into a scenario."""
        if not self.following(self.material):
            return msg("Done")
        return msg("Try it") if self.material.is_shipped else msg("On to the next")

    def _title_of(self, link: str) -> Words:
        kind, _, name = link.partition(":")
        target = rulebook(self.material.game).get(name) if kind == "rule" else self.course.find(kind, name)
        return target.title if target else name

    def _follow(self, link: str) -> None:
        kind, _, name = link.partition(":")
        if kind == "rule":
            self.session.nav.open(routes.Rule(self.material.game, name))
        elif material := self.course.find(kind, name):
            self.session.nav.open(routes.to(material))

    def _go_on(self) -> None:
        self.session.progress.finish(self.material)
        (self.following(self.material) or self.back)()


@opens(routes.Lesson)
def open_lesson(session: Session, game_id: str, material_id: str) -> LessonPresenter | None:
    material = session.library.find(game_id, "lesson", material_id)
    return LessonPresenter(session, material) if material else None
