"""A position, in words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tutor.engine.game import AnyGame
from tutor.i18n import Words, msg
from tutor.wording.narrator import Narrator
from tutor.wording.values import UNKNOWN, labelled


class PositionWords(NamedTuple):
    #: What belongs to no seat: the phase, the piles and the like.
    shared: list[Words]
    #: For each seat, its name and then its facts.
    seats: list[list[Words]]


def position_words(
    game: AnyGame, narrator: Narrator, table: Mapping[str, Any], *, bare_roles: bool = False
) -> PositionWords:
    """`table` has as many of a position's keys as are to be told. `bare_roles` gives a role no heading."""

    def fact(key: str, value: Any) -> Words:
        if key == "turn":
            return msg("{title}: {text}", title=narrator.glossary.heading(key), text=value)
        if value is None and not game.seat_fields[key].blank:
            return labelled(narrator, key, UNKNOWN)
        if key == game.role_key and bare_roles:
            return narrator.fact(value)
        return labelled(narrator, key, f"{value}-phase" if key == "phase" else value)

    return PositionWords(
        [fact(key, value) for key, value in table.items() if key != "seat"],
        [
            [name, *(fact(key, value) for key, value in seat.items() if key != "name")]
            for name, seat in zip(narrator.names, table["seat"], strict=False)
        ],
    )
