"""The tables as the whole class may see them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tutor.i18n import Words
from tutor.learning.rooms.party.members import Member
from tutor.learning.rooms.party.party import Party

#: At each table, the member for whom the projector shows it.
SCREEN = "screen"


class Place(NamedTuple):
    #: A pupil's has the pupil's id. With no seat, they wait for a bot's or for the next game.
    member: Member
    #: The score, or whatever else the game's leader has most of. None before a game, and without a seat.
    points: int | None
    is_awaited: bool
    #: A bot is playing for them.
    is_covered: bool
    #: They have yet to say that they are at the table.
    is_walking: bool


@dataclass(frozen=True)
class TableSight:
    number: int
    party: Party = field(compare=False)
    #: While its pupils are gathering, the party has no room.
    stage: Literal["gathering", "playing", "finished"]
    #: From 1, once play has begun.
    round: int
    places: tuple[Place, ...]
    #: The time is up, so this round is its last.
    has_rung: bool
    #: Once it has finished: who won or, if it `is_cut_short`, who was leading.
    leaders: tuple[Words, ...]
    is_cut_short: bool
    #: How many bots it is to have. During a game, a change waits for the next.
    bots: int
    #: Another pupil can be moved here.
    has_space: bool
