"""Cues from a game's records, by its `cues.toml`. A game without one has none."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from tutor.engine.moves import Seat
from tutor.engine.records import Fact, Record
from tutor.games.seeds import read_seed
from tutor.presenters.boards.board import piece_id
from tutor.presenters.pages.cue import Cue

#: One page may follow many records, such as every card at the fullest table being turned.
LATEST = 16


@cache
def _entries(game_id: str) -> Mapping[str, Mapping[str, Any]]:
    try:
        return read_seed(game_id, "cues")
    except FileNotFoundError:
        return {}


def _pieces(fact: Fact) -> list[str]:
    if isinstance(fact, Seat | str):
        return [piece_id(fact)]
    return [piece for each in fact for piece in _pieces(each)] if type(fact) is tuple else []


def _cue(game_id: str, number: int, entry: Mapping[str, Any], record: Record) -> Cue:
    def named(fact: str) -> list[str]:
        return _pieces(record.facts.get(fact, ()))

    card = entry.get("picture") or next(iter(named(entry.get("card", ""))), "")
    who = named("who") or named("others")
    return Cue(number, entry["kind"], tuple(who), next(iter(named("other")), ""), card and f"{game_id}/{card}")


class Cues:
    """Those of one table. Its records mostly grow, so only the new ones are read."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self._read: list[Record] = []
        self._cues: list[Cue] = []

    def latest(self, records: Sequence[Record]) -> list[Cue]:
        read, self._read, entries = self._read, list(records), _entries(self._game_id)
        if self._read[: len(read)] != read:
            read, self._cues = [], []
        for record in records[len(read) :]:
            for key in filter(entries.__contains__, (record.key, *record.also)):
                self._cues.append(_cue(self._game_id, len(self._cues), entries[key], record))
        return self._cues[-LATEST:]
