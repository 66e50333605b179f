"""The game with the real box that is under way, and who played last. There is one of each game."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from tutor.engine.game import AnyGame
from tutor.engine.position import Position
from tutor.learning.play.hosted_game import Frontier, HostedGame
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, Place, fields_of, list_of

FORMAT = 1
_NAME, _PLAYERS = "latest", "box players"


def remembered_players(progress: Progress) -> list[str]:
    return list_of(str, fields_of(progress.setting(_PLAYERS) or "").get("names")) or []


def remember_players(progress: Progress, names: Sequence[str]) -> None:
    progress.remember(_PLAYERS, json.dumps({"names": names}))


def remembered_rulings(progress: Progress, game: AnyGame) -> dict[str, str]:
    return _rulings(game, fields_of(progress.setting(f"box rulings {game.id}") or ""))


def remember_rulings(progress: Progress, game: AnyGame, rulings: Mapping[str, str]) -> None:
    progress.remember(f"box rulings {game.id}", json.dumps(rulings))


def _rulings(game: AnyGame, stored: Mapping[str, Any]) -> dict[str, str]:
    return {switch: stored[switch] for switch, values in game.switches.items() if stored.get(switch) in values}


def _text(hosted: HostedGame) -> str:
    position = hosted.position
    table = {"names": position.names, "rulings": position.rulings, "seed": position.seed}
    return json.dumps({"format": FORMAT, **table, "answers": hosted.answers, "frontier": hosted.frontier})


def _read(place: Place, game: AnyGame) -> HostedGame | None:
    match saved := fields_of(place.saved.text):
        case {"format": 1, "names": names, "rulings": dict(rulings), "seed": int(seed), "answers": dict(answers)}:
            if len(list_of(str, names) or ()) in game.players:
                position = Position.new_game(names, seed, _rulings(game, rulings))
                return HostedGame(game, position, answers, _frontier(saved.get("frontier")))
    return None


def _frontier(stored: object) -> Frontier | None:
    match stored:
        case [str(key), int(number)]:
            return Frontier(key, number)
    return None


class KeptBox:
    def __init__(self, place: Place, hosted: HostedGame) -> None:
        self.hosted, self._place = hosted, place

    @classmethod
    def load(cls, progress: Progress, game: AnyGame) -> "KeptBox | None":
        """None if there is none, or if it cannot be read."""
        place = progress.place(game.id, Kind.BOX, _NAME)
        hosted = _read(place, game)
        return cls(place, hosted) if hosted else None

    @classmethod
    def start(cls, progress: Progress, hosted: HostedGame) -> "KeptBox":
        """It replaces the saved one."""
        place = progress.place(hosted.game.id, Kind.BOX, _NAME)
        place.save(_text(hosted), replacing=True)
        return cls(place, hosted)

    def save(self) -> None:
        self._place.save(_text(self.hosted))

    def catch_up(self) -> bool:
        """Whether another window has moved the game on, or started another. If so, `hosted` has been replaced."""
        if hosted := self._place.catch_up() and _read(self._place, self.hosted.game):
            self.hosted = hosted
        return bool(hosted)
