"""A party as a file, from which it goes on after the app has been closed or killed."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import GenericAlias
from typing import Any, NamedTuple, get_origin

from tutor.engine.moves import SEATS, Seat
from tutor.files.saving import save_whole
from tutor.folders import store_path
from tutor.learning.rooms.party.members import Member

FORMAT = 1


class Kept(NamedTuple):
    game: str
    code: str
    #: What it listened on. The port is 0 until it has.
    host: str
    port: int
    members: list[Member]
    #: For the SHA-256 of each token, whose it is.
    tokens: dict[str, str]
    seats: int
    #: How many it waits for, if it has no host.
    people: int
    #: That of its first game, if one was asked for.
    seed: int | None
    rulings: dict[str, str]
    games: int
    has_hints: bool
    is_paused: bool
    #: The game, as a table file. It is empty in the lobby.
    table: str


def path_of(game_id: str, code: str) -> Path:
    return store_path().parent / "parties" / f"{game_id}-{code}.json"


def as_data(kept: Kept) -> dict[str, Any]:
    return {"format": FORMAT, **kept._asdict(), "members": [each._asdict() for each in kept.members]}


def write(kept: Kept) -> None:
    """Raises OSError."""
    path = path_of(kept.game, kept.code)
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, json.dumps(as_data(kept)).encode())


def forget(game_id: str, code: str) -> None:
    with suppress(OSError):
        path_of(game_id, code).unlink()


def from_data(data: Any) -> Kept:
    fields = {**data}
    if fields.pop("format") != FORMAT:
        raise ValueError("format")
    kept = Kept(**fields)
    for key, kind in Kept.__annotations__.items():
        plain: Any = get_origin(kind) if isinstance(kind, GenericAlias) else kind
        if not isinstance(fields[key], plain):
            raise ValueError(key)
    members = [Member(**each) for each in fields["members"]]
    seats = [each.seat for each in members if each.seat is not None]
    if not seats or sorted(seats) != list(SEATS[: len(seats)]):
        raise ValueError("members")
    # A bare number would be shown as a count, where a seat is shown as its player.
    places: dict[int | None, Seat] = dict(enumerate(SEATS[: len(seats)]))
    back = [e._replace(seat=places.get(e.seat), asks_for=places.get(e.asks_for), is_away=False) for e in members]
    return kept._replace(members=back)


def all_kept(game_id: str = "*") -> Iterator[Kept]:
    """The latest first. One that is damaged, or is from a later version, is left where it is."""
    with suppress(OSError):
        pattern = path_of(game_id, "*")
        for path in sorted(pattern.parent.glob(pattern.name), key=lambda each: -each.stat().st_mtime_ns):
            try:
                kept = from_data(json.loads(path.read_text(encoding="utf-8-sig")))
                if path == path_of(kept.game, kept.code):
                    yield kept
            except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
                continue
