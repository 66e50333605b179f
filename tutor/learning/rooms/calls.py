"""Among people, a secret power is offered to everyone who might hold it: waiting for its holder alone would tell."""

from typing import NamedTuple

from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase
from tutor.engine.steps import Decision
from tutor.learning.rooms.seating import Seating


class Call(NamedTuple):
    question: Phrase
    #: The people who might hold the power, as far as everyone knows.
    seats: tuple[Seat, ...]
    #: The first person who is asked straight after it, which is no secret.
    then: Seat | None = None


class Calls(NamedTuple):
    """Where the calls stand since the last move. No move records this."""

    #: How many there have been for a power that nobody could use.
    passed: int = 0
    #: Who last spoke up for the open one, rightly or not.
    speaker: Seat | None = None
    #: In a game that was saved among devices, how many records had been released, and the moves asked for ahead.
    shown: int | None = None
    asks: tuple[Move, ...] = ()


NO_CALLS = Calls()


def is_asked_ahead(match: Match, seating: Seating) -> bool:
    """Whether the next step is the moment of a power that its holder asks for beforehand, and so needs no call."""
    return seating.has_devices and match.state.stack[-1:] == [match.game.standing_offer(match.state)]


def open_call(match: Match, seating: Seating) -> Call | None:
    step = None if match.over else match.state.stack[-1]
    if seating.is_alone or not isinstance(step, Decision) or not step.secret or is_asked_ahead(match, seating):
        return None
    seats = tuple(seat for seat in step.candidates(match.state) if seat in seating.people)
    after = match.state.stack[-2:][0]
    asked = after.asked(match.state) if isinstance(after, Decision) and not after.secret else ()
    then = next((seat for seat in asked if seat in seating.people), None)
    return Call(step.announcement(), seats, then) if seats else None
