"""How far back an undo goes, and when a secret stands in its way."""

from functools import partial
from typing import NamedTuple

from tutor.engine.advancing import advance
from tutor.engine.match import Match
from tutor.learning.rooms.bots import needless_pass
from tutor.learning.rooms.calls import NO_CALLS, Calls, open_call
from tutor.learning.rooms.seating import Seating
from tutor.tables.table_file import TableFile


class LastChoice(NamedTuple):
    #: How many moves came before a person's last choice, if one has been made.
    moves: int | None
    #: Whether a secret has been seen since. Never, alone against bots.
    is_barred: bool


def last_choice(table: TableFile, played: Match, seating: Seating, calls: Calls) -> LastChoice:
    match, before, called, call = table.start(), None, False, partial(open_call, seating=seating)
    for move in played.moves:
        advance(match, waits=call)
        called = called or call(match) is not None
        match.run()
        if move.seat in seating.people and not needless_pass(match):
            before, called = match.mark(), call(match) is not None
        match.make(move)
    # A call bars it even if it was met by silence, or trying to undo would tell whether a person held the power.
    is_barred = called or calls != NO_CALLS or seating.has_devices
    if before and not is_barred and not seating.is_alone:
        since, mover = (*(played.frames or ())[before.records :], played.state), played.moves[before.moves].seat
        is_barred = any(played.game.secret_came_out(before.state, state, mover) for state in since)
    return LastChoice(before.moves if before else None, is_barred)
