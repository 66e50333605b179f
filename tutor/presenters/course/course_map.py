"""A course: what is done, and what comes next. Nothing is locked."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tutor.games import game_ids
from tutor.i18n import Translator, Words, msg, msg_in
from tutor.learning.content.course import Course, Material, course
from tutor.presenters.pages.lists import Group, Item, ListPage, Mark, Stop
from tutor.presenters.routes import Route
from tutor.presenters.session import Presenter, Session

TASKS = {
    "lesson": msg_in("a lesson to", "read"),
    "scenario": msg_in("a scenario to", "play"),
    "drills": msg_in("drills to", "answer"),
}


class _TitleOf(NamedTuple):
    """A title is in its material's file, which is read only if the title is shown."""

    material: Material

    def put(self, say: Translator) -> str:
        return say(self.material.title)


class CoursePresenter(Presenter):
    def __init__(self, session: Session, lessons: Course, route: Route) -> None:
        super().__init__(session)
        self.game_id, self.course, self._route = lessons.game, lessons, route
        self._next: Material | None = None
        self._done: set[Material] = set()

    @property
    def route(self) -> Route:
        return self._route

    def trail(self) -> Sequence[Words]:
        return [self.course.name, msg("Course")]

    def corner(self) -> Words:
        return msg("{done} of {count} done", done=len(self._done), count=len(self.course.materials))

    def arrive(self) -> None:
        progress, earlier = self.session.progress, self._next
        self._done, self._next = progress.done_in(self.course), progress.next_in(self.course)
        self.offer += self._next is not earlier

    def body(self) -> ListPage:
        groups = [
            Group(
                list(map(self._item, materials)), title, meter=(len(self._done.intersection(materials)), len(materials))
            )
            for title, materials in ((chapter.title, chapter.materials) for chapter in self.course.chapters)
        ]
        finished = msg("Well done: you have finished the whole course! You can play any part of it again.")
        return ListPage(groups, advice="" if self._next else finished, style="path")

    def _item(self, material: Material) -> Stop:
        is_next = material is self._next
        return Stop(
            Item(
                _TitleOf(material),
                partial(self.session.open_material, material),
                status=msg("up next") if is_next else TASKS[material.kind],
                picture=material.picture,
                is_main=material.kind == "lesson",
                is_pointed=is_next,
            ),
            Mark.DONE if material in self._done else Mark.NEXT if is_next else Mark.OPEN,
        )


def open_opened(session: Session, name: str) -> CoursePresenter | None:
    """All that is in a zip which the learner has opened."""
    pack = next((pack for pack in session.library.opened if pack.folder.name == name and pack.course.materials), None)
    return CoursePresenter(session, pack.course, ("opened", name)) if pack else None


def open_course(session: Session, game_id: str | None = None) -> CoursePresenter | None:
    """With no game, the teacher's pack."""
    if game_id is not None:
        return CoursePresenter(session, course(game_id), ("course", game_id)) if game_id in game_ids() else None
    pack = session.library.pack
    return CoursePresenter(session, pack.course, ("course",)) if pack and pack.course.materials else None
