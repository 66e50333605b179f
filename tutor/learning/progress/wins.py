"""The whole games that a learner has won. Each is a place, so it is counted once and goes with its learner."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import Kind, fields_of, list_of

_WON, _MET = "won ", "met "


class Wins(NamedTuple):
    games: int
    #: How often each rival has been beaten, by id.
    rivals: Counter[str]


def record_win(progress: Progress, game_id: str, deal: str, rivals: Iterable[str]) -> None:
    """`deal` names the game, as its seed does, so that undoing the last move and winning again adds nothing."""
    place = progress.place(game_id, Kind.GAME, _WON + deal)
    if not place.saved.text:
        place.save(json.dumps({"rivals": sorted(set(rivals))}))


def wins_of(progress: Progress, game_id: str) -> Wins:
    query = "SELECT CAST(saved AS TEXT) FROM place WHERE (learner, game, kind) = (?, ?, ?) AND material LIKE ?"
    won = progress.store.read(query, progress.learner, game_id, Kind.GAME.value, f"{_WON}%")
    return Wins(
        len(won), Counter(rival for (text,) in won for rival in list_of(str, fields_of(text).get("rivals")) or ())
    )


def record_meeting(progress: Progress, game_id: str, rivals: Iterable[str]) -> None:
    """The learner has played a game to its end against them, whoever won."""
    for rival in set(rivals) - rivals_met(progress, game_id):
        progress.place(game_id, Kind.GAME, _MET + rival).save("{}")


def rivals_met(progress: Progress, game_id: str) -> set[str]:
    query = "SELECT material FROM place WHERE (learner, game, kind) = (?, ?, ?) AND material LIKE ?"
    met = progress.store.read(query, progress.learner, game_id, Kind.GAME.value, f"{_MET}%")
    return {name.removeprefix(_MET) for (name,) in met}
