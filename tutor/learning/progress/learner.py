"""Who is learning, what they have finished, and where they left off."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from tutor.files.typed_text import fold
from tutor.i18n.printable import printable
from tutor.learning.content.course import Course, Material
from tutor.learning.progress import adopting, places
from tutor.learning.progress.attempts import Attempts
from tutor.learning.progress.places import Kind, Place
from tutor.learning.progress.store import Store

__all__ = ["GUEST", "MAX_NAME_LENGTH", "Helps", "Kind", "Progress", "as_nickname", "free_name"]

#: The learner who has not given a name.
GUEST = ""
MAX_NAME_LENGTH = 20


def as_nickname(typed: str) -> str:
    """Empty if there is nothing to go by."""
    name = " ".join(printable(typed).split())[:MAX_NAME_LENGTH].strip()
    return name if fold(name) else ""


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name itself, or else with a number after it."""
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    return next(each for end in endings if not is_taken(each := name[: MAX_NAME_LENGTH - len(end)].strip() + end))


class Helps(NamedTuple):
    """What a learner has asked for to help them read."""

    zhuyin: bool = False
    aloud: bool = False


class Progress:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.learner = self.setting("learner") or GUEST
        self._record = self._record_now()
        self._adopted: set[Material] = set()

    def _record_now(self) -> str | None:
        """It changes when the learner is renamed, started afresh or deleted."""
        return self.setting(f"record {self.learner}")

    def follow_record(self) -> bool:
        """Whether another window has done that. If so, whoever is learning there is now learning here too."""
        if has_gone := self._record != self._record_now():
            self.learner = self.setting("learner") or GUEST
            self._record = self._record_now()
        return has_gone

    def refresh(self) -> bool:
        """Take in what another window has written. Who is learning in this one stays the same."""
        return self.store.refresh()

    def setting(self, key: str) -> str | None:
        return self.store.setting(key)

    def remember(self, key: str, value: str) -> None:
        self.store.write(("REPLACE INTO setting VALUES (?, ?)", (key, value)))

    @property
    def helps(self) -> Helps:
        chosen = (self.setting(f"helps {self.learner}") or "").split()
        return Helps(*(name in chosen for name in Helps._fields))

    def set_help(self, name: str, is_on: bool) -> None:
        """`name` is a field of `Helps`."""
        helps = self.helps._asdict() | {name: is_on}
        self.remember(f"helps {self.learner}", " ".join(each for each in helps if helps[each]))

    def learners(self) -> list[str]:
        return [name for (name,) in self.store.read("SELECT CAST(name AS TEXT) FROM learner ORDER BY name") if name]

    def become(self, typed: str) -> None:
        """Switch to a learner, who is added if the name is new."""
        name = " ".join(typed.split())[:MAX_NAME_LENGTH]
        self.learner = next((known for known in self.learners() if fold(known) == fold(name)), name)
        with self.store.together():
            if self.learner != GUEST:
                self.store.write(("INSERT OR IGNORE INTO learner VALUES (?)", (self.learner,)))
            self.remember("learner", self.learner)
        self._record = self._record_now()

    def attempts(self, game_id: str) -> Attempts:
        return Attempts(self.store, self.learner, game_id)

    def place(self, game_id: str, kind: Kind, name: str) -> Place:
        return Place(self.store, self.learner, game_id, kind, name)

    def place_in(self, material: Material) -> Place:
        self.adopt([material])
        return self.place(material.game, Kind(material.kind), material.id)

    def done_in(self, course: Course) -> set[Material]:
        self.adopt(course.materials)
        done = {game: self.attempts(game).finished() for game in {material.game for material in course.materials}}
        return {material for material in course.materials if material.key in done[material.game]}

    def next_in(self, course: Course) -> Material | None:
        done = self.done_in(course)
        return next((material for material in course.in_learning_order if material not in done), None)

    def go_on_with(self, course: Course) -> Material | None:
        """The latest unfinished place that was not a mere visit, or else the next material."""
        self.adopt(course.materials)
        materials = {(material.game, *material.key): material for material in course.materials}
        begun = map(materials.get, places.under_way(self.store, self.learner))
        return next(filter(None, begun), None) or self.next_in(course)

    def has_begun(self, material: Material) -> bool:
        return self.place_in(material).exists or self._has_finished(material)

    def _has_finished(self, material: Material) -> bool:
        return material.key in self.attempts(material.game).finished()

    def finish(self, material: Material) -> None:
        """A lesson has been read to its end."""
        with self.store.together():
            self.place_in(material).close()
            self.attempts(material.game).finish(*material.key)

    def arrive(self, material: Material, *, visiting: bool = False) -> None:
        """The learner is at this lesson. The app reopens there until they leave it."""
        self.place_in(material).arrive(visiting=visiting, is_done=self._has_finished(material))

    def leave(self) -> None:
        self.store.write(places.close_all(self.learner))

    def adopt(self, materials: Iterable[Material]) -> None:
        """Before anything is read that is stored by a material's id."""
        if new := [material for material in materials if material.pack and material not in self._adopted]:
            self._adopted.update(new)
            adopting.adopt(new, self.store)
