"""What each learner has done, and where they left off."""

import json
import time
from collections.abc import Iterator
from typing import NamedTuple

from tutor.files.typed_text import fold
from tutor.learning.content.course import Course, Unit
from tutor.learning.progress.store import Statement, Store

#: The learner who has not given a name.
GUEST = ""
MAX_NAME_LENGTH = 20
#: In the results, the step that stands for a whole lesson or scenario.
WHOLE = ""


class Bookmark(NamedTuple):
    game: str
    kind: str
    unit: str
    step: str
    actions: list[str]


class Place(NamedTuple):
    game: str
    kind: str
    id: str


def saved_game(game_id: str) -> Place:
    """Each learner has one whole game under way in each game. Its one action is the text of its table file."""
    return Place(game_id, "game", "latest")


class Progress:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.learner = self.setting("learner") or GUEST

    def setting(self, key: str) -> str | None:
        return next((value for (value,) in self.store.read("SELECT value FROM setting WHERE key = ?", key)), None)

    def remember(self, key: str, value: str) -> None:
        self.store.write(("REPLACE INTO setting VALUES (?, ?)", (key, value)))

    def learners(self) -> list[str]:
        return [name for (name,) in self.store.read("SELECT name FROM learner ORDER BY name")]

    def become(self, typed: str) -> None:
        """Switch to a learner, who is added if the name is new."""
        name = " ".join(typed.split())[:MAX_NAME_LENGTH]
        self.learner = next((known for known in self.learners() if fold(known) == fold(name)), name)
        if self.learner != GUEST:
            self.store.write(("INSERT OR IGNORE INTO learner VALUES (?)", (self.learner,)))
        self.remember("learner", self.learner)

    def _key(self, unit: Unit | Place) -> tuple[str, str, str, str]:
        return self.learner, unit.game, unit.kind, unit.id

    def done(self, game: str) -> set[tuple[str, str]]:
        """The kind and id of each finished unit."""
        query = "SELECT kind, unit FROM result WHERE learner = ? AND game = ? AND step = ? AND done"
        return set(self.store.read(query, self.learner, game, WHOLE))

    def next_in(self, course: Course) -> Unit | None:
        done = self.done_in(course)
        return next((unit for unit in course.units if unit not in done), None)

    def done_in(self, course: Course) -> set[Unit]:
        done = {game: self.done(game) for game in {unit.game for unit in course.units}}
        return {unit for unit in course.units if unit.key in done[unit.game]}

    def note_result(self, unit: Unit | Place, step: str = WHOLE, *, right: bool = True) -> None:
        query = (
            "INSERT INTO result VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (learner, game, kind, unit, step) "
            "DO UPDATE SET done = max(done, excluded.done), mistakes = mistakes + excluded.mistakes, at = excluded.at"
        )
        self.store.write((query, (*self._key(unit), step, right, not right, time.time())))

    def _close_all(self) -> Statement:
        return "UPDATE replay SET open = 0 WHERE learner = ? AND open", (self.learner,)

    def keep_place(self, unit: Unit | Place, step: str = WHOLE, actions: list[str] | None = None) -> None:
        """Note where the learner is. The app reopens there until they leave it."""
        row = (*self._key(unit), step, json.dumps(actions or []), time.time())
        self.store.write(self._close_all(), ("REPLACE INTO replay VALUES (?, ?, ?, ?, ?, ?, 1, ?)", row))

    def leave(self) -> None:
        self.store.write(self._close_all())

    def forget_place(self, unit: Unit | Place) -> None:
        self.store.write(("DELETE FROM replay WHERE (learner, game, kind, unit) = (?, ?, ?, ?)", self._key(unit)))

    def bookmarks(self, *, only_open: bool = False) -> Iterator[Bookmark]:
        """The latest first."""
        return self._bookmarks("learner = ? AND open >= ?", self.learner, only_open)

    def place_in(self, unit: Unit | Place) -> Bookmark | None:
        return next(self._bookmarks("(learner, game, kind, unit) = (?, ?, ?, ?)", *self._key(unit)), None)

    def _bookmarks(self, where: str, *values: object) -> Iterator[Bookmark]:
        query = f"SELECT game, kind, unit, step, actions FROM replay WHERE {where} ORDER BY at DESC"
        return (Bookmark._make((*place, json.loads(actions))) for *place, actions in self.store.read(query, *values))
