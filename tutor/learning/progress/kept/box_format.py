"""A game with the box as text, in today's format and from the earlier ones."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tutor.engine.game import AnyGame
from tutor.engine.jobs.changes import Moment, Person, Seating
from tutor.learning.play.hosted_game import Entries, Frontier, HostedGame, Revision
from tutor.learning.progress.places import fields_of, list_of

T = TypeVar("T")
FORMAT, CLOCK_FORMAT = 3, 1


def text_of(hosted: HostedGame) -> str:
    revisions = [[before._asdict(), depth] for before, depth in hosted.revisions]
    return json.dumps({"format": FORMAT, **hosted.entries._asdict(), "revisions": revisions})


def game_in(text: str, game: AnyGame) -> HostedGame | None:
    """None if it is damaged, or comes from a later release."""
    saved = fields_of(text)
    try:
        saved = _from_format_1(saved) if saved["format"] == 1 else saved
        saved = _from_format_2(saved) if saved["format"] == 2 else saved
        if saved["format"] == FORMAT:
            revisions = [Revision(_entries(game, before), int(depth)) for before, depth in saved["revisions"]]
            return HostedGame(game, _entries(game, saved), revisions)
    except (KeyError, TypeError, ValueError):
        pass
    return None


def clock_text(page: str, started: float) -> str:
    return json.dumps({"format": CLOCK_FORMAT, "key": page, "started": started})


def start_in(text: str, page: str) -> float | None:
    """When that page's clock was started. None if this one is another page's, damaged, or from a later release."""
    clock = fields_of(text)
    is_ours = (clock.get("format"), clock.get("key")) == (CLOCK_FORMAT, page)
    return started if is_ours and isinstance(started := clock.get("started"), float) else None


def known_rulings(game: AnyGame, stored: Mapping[str, Any]) -> dict[str, str]:
    return {switch: stored[switch] for switch, values in game.switches.items() if stored.get(switch) in values}


def _from_format_1(saved: Mapping[str, Any]) -> dict[str, Any]:
    """It had no changes, and dealt out a hand without first asking whether that was really happening."""
    answers = dict(saved["answers"])
    answers |= {real: "next" for key in answers if (real := re.sub("/(kit|dealt)/", "/real/", key)) != key}
    unchanged: dict[str, Any] = {"seats": [], "rules": [], "totals": [], "revisions": []}
    return {**saved, **unchanged, "format": 2, "answers": answers, "seating": list(range(len(saved["names"])))}


def _from_format_2(saved: Mapping[str, Any]) -> dict[str, Any]:
    """Its fights began with no zombies, and its votes were not held to one another. Rounds that have begun stay so."""

    def marked(entries: Mapping[str, Any]) -> dict[str, Any]:
        rounds = [int(found[0]) for key in entries["answers"] if (found := re.match(r"\d+", key))]
        return {**entries, "remembers_from": max(rounds, default=0) + 1}

    revisions = [[marked(before), depth] for before, depth in saved["revisions"]]
    return {**marked(saved), "format": 3, "revisions": revisions}


def _all(kind: type, stored: object) -> tuple[Any, ...]:
    if (items := list_of(kind, stored)) is None:
        raise TypeError(stored)
    return tuple(items)


def _entries(game: AnyGame, saved: Mapping[str, Any]) -> Entries:
    names = _all(str, saved["names"])

    def seating(stored: object, allowed: range = range(1, game.players.stop)) -> Seating:
        people = _all(int, stored)
        if len(people) not in allowed or len(set(people) & set(range(len(names)))) != len(people):
            raise ValueError(stored)
        return people

    def rulings(stored: Any) -> Mapping[str, str]:
        return known_rulings(game, dict(stored))

    def total(stored: object) -> tuple[Person, int]:
        person, figure = _all(int, stored)
        return person, max(0, figure)

    def timeline(key: str, read: Callable[[Any], T]) -> list[tuple[Moment, T]]:
        return [(_all(int, moment), read(change)) for moment, change in saved[key]]

    return Entries(
        names, int(saved["seed"]), seating(saved["seating"], game.players), rulings(saved["rulings"]),
        dict(saved["answers"]), _frontier(saved.get("frontier")), timeline("seats", seating),
        timeline("rules", rulings), timeline("totals", total), int(saved["remembers_from"]),
    )  # fmt: skip


def _frontier(stored: object) -> Frontier | None:
    match stored:
        case [str(key), int(number)]:
            return Frontier(key, number)
    return None
