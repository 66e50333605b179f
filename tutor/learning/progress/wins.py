"""What a learner has won: stickers, and whole games. Each game is a place, so it is counted once."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tutor.games import load_game
from tutor.learning.progress.attempts import Outcome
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


def stickers_of(progress: Progress, game_id: str) -> list[str]:
    """In the order won. They are noted until the next answer, so that a launch need not load the game's rules."""
    query = "SELECT count(*), total(at) FROM attempt WHERE learner = ? AND game = ? AND outcome != ?"
    ((count, times),) = progress.store.read(query, progress.learner, game_id, Outcome.MET.value)
    key, stamp = f"stickers {progress.learner}", f"{count} {times}"
    notes = fields_of(progress.setting(key) or "{}")
    noted = list_of(str, notes.get(game_id)) or [""]
    if not count or noted[0] == stamp:
        return noted[1:] if count else []
    from tutor.learning.progress.stickers import stickers_after

    won = stickers_after(progress.attempts(game_id).all(), load_game(game_id).card_types)
    progress.remember(key, json.dumps({**notes, game_id: [stamp, *won]}))
    return won
