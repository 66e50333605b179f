"""A course: the short path, then its chapters, folded. Nothing is locked."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tutor.i18n import Translator, Words, msg, msg_in
from tutor.learning.content.course import Course, Material, course
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, ListPage, Mark, Stop
from tutor.presenters.session import Presenter, Session, opens

TASKS = {
    "lesson": msg_in("a lesson to", "read"),
    "scenario": msg_in("a scenario to", "play"),
    "drills": msg_in("drills to", "answer"),
}


def path_stop(item: Item, kind: str, *, is_done: bool, is_next: bool) -> Stop:
    item = item._replace(
        status=msg("up next") if is_next else TASKS[kind], is_main=kind == "lesson", is_pointed=is_next
    )
    return Stop(item, Mark.DONE if is_done else Mark.NEXT if is_next else Mark.OPEN)


class _TitleOf(NamedTuple):
    """A title is in its material's file, which is read only if the title is shown."""

    material: Material

    def put(self, say: Translator) -> str:
        return say(self.material.title)


class CoursePresenter(Presenter):
    def __init__(self, session: Session, lessons: Course) -> None:
        super().__init__(session)
        self.game_id, self.course = lessons.game, lessons
        self._next: Material | None = None
        self._done: set[Material] = set()

    def trail(self) -> Sequence[Words]:
        return [self.course.name, msg("Course")]

    def corner(self) -> Words:
        return msg("{done} of {count} done", done=len(self._done), count=len(self.course.materials))

    def arrive(self) -> None:
        progress, earlier = self.session.progress, self._next
        self._done, self._next = progress.done_in(self.course), progress.next_in(self.course)
        self.offer += self._next is not earlier

    def body(self) -> ListPage:
        path = self.course.short_path
        parts = [
            (msg("Enough to play"), path),
            *(
                (chapter.title, tuple(each for each in chapter.materials if each not in path))
                for chapter in self.course.chapters
            ),
        ]
        groups = [self._group(title, materials) for title, materials in parts if materials]
        finished = msg("Well done: you have finished the whole course! You can play any part of it again.")
        return ListPage(groups, advice="" if self._next else finished, style="path")

    def _group(self, title: Words, materials: Sequence[Material]) -> Group:
        meter = len(self._done.intersection(materials)), len(materials)
        # A teacher's pack has no short path, and is shown whole.
        starts_open = self._next in materials if self.course.short_path else None
        return Group(list(map(self._item, materials)), title, meter=meter, starts_open=starts_open)

    def _item(self, material: Material) -> Stop:
        item = Item(_TitleOf(material), partial(self.session.nav.open, routes.to(material)), picture=material.picture)
        return path_stop(item, material.kind, is_done=material in self._done, is_next=material is self._next)


@opens(routes.Opened)
def open_opened(session: Session, folder: str) -> CoursePresenter | None:
    """All that is in a zip which the learner has opened."""
    pack = next((pack for pack in session.library.opened if pack.folder.name == folder and pack.course.materials), None)
    return CoursePresenter(session, pack.course) if pack else None


@opens(routes.Course)
def open_course(session: Session, game_id: str = "") -> CoursePresenter | None:
    if game_id:
        return CoursePresenter(session, course(game_id))
    pack = session.library.pack
    return CoursePresenter(session, pack.course) if pack and pack.course.materials else None
