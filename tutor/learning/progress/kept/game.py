"""The whole game that a learner has under way, and its what-ifs. Each is saved as the text of its table file."""

import tomllib

from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, Place
from tutor.learning.rooms.room import Room

_NAME = "latest"


def _place(progress: Progress, game_id: str, depth: int) -> Place:
    return progress.place(game_id, Kind.GAME, f"what-if {depth}" if depth else _NAME)


def _read(place: Place, game_id: str) -> Room | None:
    try:
        room = Room.read(Source(_NAME, place.saved.text)) if place.saved.text else None
    except InvalidFile:
        return None
    return room if room and room.game.id == game_id else None


def has_saved_game(progress: Progress, game_id: str) -> bool:
    """It is not played through to find out, so `KeptGame.load` may still give None."""
    return bool(_place(progress, game_id, 0).saved.text)


class KeptGame:
    """At depth 0 is the learner's own game. A what-if is kept one deeper than the game that it branched from."""

    def __init__(self, progress: Progress, place: Place, room: Room, depth: int) -> None:
        self.room, self.depth, self._store, self._place = room, depth, progress.store, place
        self._text = room.as_text()

    @classmethod
    def load(cls, progress: Progress, game_id: str, depth: int = 0) -> "KeptGame | None":
        """None if there is none, or if it cannot be read."""
        place = _place(progress, game_id, depth)
        room = _read(place, game_id)
        return cls(progress, place, room, depth) if room else None

    @classmethod
    def start(cls, progress: Progress, room: Room, depth: int = 0) -> "KeptGame":
        """It replaces the saved one."""
        kept = cls(progress, _place(progress, room.game.id, depth), room, depth)
        with progress.store.together():
            kept._place.save(kept._text, replacing=True)
            kept.arrive()
        return kept

    @property
    def deal(self) -> str:
        """It names the game, from its first move to its last."""
        return str(tomllib.loads(self._text).get("seed", 0))

    def arrive(self) -> None:
        """A what-if is never offered as the game to go on with."""
        if not self.depth:
            self._place.arrive()

    def save(self) -> None:
        """Nothing is written if the game has not moved, and a newer save is never overwritten."""
        if (text := self.room.as_text()) != self._text:
            self._text = text
            with self._store.together():
                self._place.save(text)
                self.arrive()

    def catch_up(self) -> bool:
        """Whether another window has moved the game on, or started another. If so, `room` has been replaced."""
        if not self._place.catch_up() or not (room := _read(self._place, self.room.game.id)):
            return False
        self.room, self._text = room, room.as_text()
        return True
