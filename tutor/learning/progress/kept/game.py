"""The whole game that a learner has under way. There is one for each game, saved as the text of its table file."""

from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.learning.play.whole_game import WholeGame
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, Place

_NAME = "latest"


def _place(progress: Progress, game_id: str) -> Place:
    return progress.place(game_id, Kind.GAME, _NAME)


def _read(place: Place, game_id: str) -> WholeGame | None:
    try:
        game = WholeGame.read(Source(_NAME, place.saved.text)) if place.saved.text else None
    except InvalidFile:
        return None
    return game if game and game.table.game.id == game_id else None


def has_saved_game(progress: Progress, game_id: str) -> bool:
    """It is not played through to find out, so `KeptGame.load` may still give None."""
    return bool(_place(progress, game_id).saved.text)


class KeptGame:
    def __init__(self, progress: Progress, place: Place, game: WholeGame) -> None:
        self.game, self._store, self._place = game, progress.store, place
        self._text = game.as_text()

    @classmethod
    def load(cls, progress: Progress, game_id: str) -> "KeptGame | None":
        """None if there is none, or if it cannot be read."""
        place = _place(progress, game_id)
        game = _read(place, game_id)
        return cls(progress, place, game) if game else None

    @classmethod
    def start(cls, progress: Progress, whole_game: WholeGame) -> "KeptGame":
        """It replaces the saved one."""
        kept = cls(progress, _place(progress, whole_game.table.game.id), whole_game)
        with progress.store.together():
            kept._place.save(kept._text, replacing=True)
            kept.arrive()
        return kept

    def arrive(self) -> None:
        self._place.arrive()

    def save(self) -> None:
        """Nothing is written if the game has not moved, and a newer save is never overwritten."""
        if (text := self.game.as_text()) != self._text:
            self._text = text
            with self._store.together():
                self._place.save(text)
                self.arrive()

    def catch_up(self) -> bool:
        """Whether another window has moved the game on, or started another. If so, `game` has been replaced."""
        if not self._place.catch_up() or not (game := _read(self._place, self.game.table.game.id)):
            return False
        self.game, self._text = game, game.as_text()
        return True
