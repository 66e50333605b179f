"""Who is at a table, and all that one of them may know of the others."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.engine.moves import Seat
from tutor.i18n import Words
from tutor.learning.rooms.names import spoken
from tutor.wording.cast import CAST

#: The member at the computer that holds the party.
HOST = "host"


class Member(NamedTuple):
    id: str
    name: str
    #: A picture's name.
    face: str = ""
    #: A screen is the table's own, and never has a seat.
    kind: Literal["person", "bot", "screen"] = "person"
    seat: Seat | None = None
    #: Their device has not been heard from.
    is_away: bool = False
    #: Until they have, their face is one that they were given.
    has_picked: bool = False
    #: The seat that they ask the host for.
    asks_for: Seat | None = None
    wants_again: bool = False

    @property
    def is_bot(self) -> bool:
        return self.kind == "bot"

    @property
    def is_watching(self) -> bool:
        return self.kind == "person" and self.seat is None

    @property
    def called(self) -> Words:
        return CAST[self.name] if self.is_bot and self.name in CAST else spoken(self.name)


@dataclass(frozen=True)
class PartySight:
    #: None for someone who has been removed, or whose seat has gone to their other browser.
    me: Member | None
    #: Those with seats come first, in their order.
    members: tuple[Member, ...]
    rulings: Mapping[str, str]
    #: It rises with each game that is started, and the room is then a new one.
    games: int
    is_started: bool
    is_paused: bool
    has_hints: bool
    #: The host has ended it, or has closed the app and may go on later.
    closed: Literal["", "ended", "for now"]

    @property
    def seated(self) -> tuple[Member, ...]:
        return tuple(each for each in self.members if each.seat is not None)


class NotAdmitted(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why
