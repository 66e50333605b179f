"""The game with the real box that is under way, and who played last. There is one of each game."""

import json
import time
from collections.abc import Mapping, Sequence

from tutor.engine.game import AnyGame
from tutor.engine.position import Position
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.progress.kept.box_format import clock_text, game_in, known_rulings, start_in, text_of
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, Place, fields_of, list_of

_NAME, _PLAYERS = "latest", "box players"


def remembered_players(progress: Progress) -> list[str]:
    return list_of(str, fields_of(progress.setting(_PLAYERS) or "").get("names")) or []


def remember_players(progress: Progress, names: Sequence[str]) -> None:
    progress.remember(_PLAYERS, json.dumps({"names": names}))


def remembered_rulings(progress: Progress, game: AnyGame) -> dict[str, str]:
    return known_rulings(game, fields_of(progress.setting(f"box rulings {game.id}") or ""))


def remember_rulings(progress: Progress, game: AnyGame, rulings: Mapping[str, str]) -> None:
    progress.remember(f"box rulings {game.id}", json.dumps(rulings))


def place_of(progress: Progress, game: AnyGame) -> Place:
    return progress.place(game.id, Kind.BOX, _NAME)


class KeptBox:
    def __init__(self, progress: Progress, place: Place, hosted: HostedGame) -> None:
        self.hosted, self._progress, self._place = hosted, progress, place

    @classmethod
    def load(cls, progress: Progress, game: AnyGame) -> "KeptBox | None":
        """None if there is none, or if it cannot be read."""
        place = place_of(progress, game)
        hosted = game_in(place.saved.text, game)
        return cls(progress, place, hosted) if hosted else None

    @classmethod
    def start(cls, progress: Progress, hosted: HostedGame) -> "KeptBox":
        """It replaces the saved one."""
        kept = cls(progress, place_of(progress, hosted.game), hosted)
        kept.save(replacing=True)
        return kept

    @classmethod
    def begin(cls, progress: Progress, game: AnyGame, names: Sequence[str], rulings: Mapping[str, str]) -> "KeptBox":
        return cls.start(progress, HostedGame.begin(game, Position.new_game(names, time.time_ns() % 10**9, rulings)))

    @property
    def clock_started(self) -> float | None:
        """By the date, since it runs on while the app is closed. It belongs to the page that it was started on."""
        return start_in(self._place.saved.step, self.hosted.prompt.key)

    def save_with_clock(self, started: float | None, *, replacing: bool = False) -> None:
        clock = "" if started is None else clock_text(self.hosted.prompt.key, started)
        self._place.save(text_of(self.hosted), clock, replacing=replacing)

    def save(self, *, replacing: bool = False) -> None:
        """Its players and house rules are also those that the next game begins with."""
        self.save_with_clock(self.clock_started, replacing=replacing)
        remember_players(self._progress, self.hosted.players)
        remember_rulings(self._progress, self.hosted.game, self.hosted.rulings)

    def catch_up(self) -> bool:
        """Whether another window has moved the game on, or started another. If so, `hosted` has been replaced."""
        if hosted := self._place.catch_up() and game_in(self._place.saved.text, self.hosted.game):
            self.hosted = hosted
        return bool(hosted)
