"""Plays a list of moves as table files mean it: optional decisions are passed without being listed."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.records import Record, record
from tutor.engine.steps import Interval, PhaseStart, Step
from tutor.tables.table_file import UNTIL_CHOICE, TableFile


class Refusal(NamedTuple):
    #: Counted from 1.
    number: int
    move: Move
    record: Record

    def seen_by(self, seat: Seat | None) -> Record:
        """Almost any reason could tell of a hand or a role, so the other seats get none."""
        if seat is None or seat == self.move.seat:
            return self.record
        return record("turn-order", "refused-unseen", who=self.move.seat)


class Outcome(NamedTuple):
    match: Match
    refusal: Refusal | None = None


def play_table(table: TableFile, *, filmed: bool = False) -> Outcome:
    match = table.start(filmed=filmed)
    if refusal := play_moves(match, table.moves):
        return Outcome(match, refusal)
    if table.until == UNTIL_CHOICE:
        match.run()
    else:
        _play_out(match, table.until)
    return Outcome(match)


def play_moves(match: Match, moves: Sequence[Move]) -> Refusal | None:
    """Stops straight after the last move, or at the decision at which a move was refused."""
    for number, move in enumerate(moves, 1):
        before = match.mark()
        for _ in _moments_towards(match, move):
            pass
        if match.make(move):
            match.rewind(before)
            reason = _most_specific_reason(match.fork(), move)
            match.run()
            return Refusal(number, move, reason)
    return None


def _moments_towards(match: Match, move: Move) -> Iterator[None]:
    """Play on until the move is answered or blocked, pausing wherever someone might have meant to make it."""
    while not match.over:
        decision = match.decision
        if decision is None:
            if isinstance(match.step(), PhaseStart | Interval):
                yield
        elif decision.takes(match.state, move) or not decision.gives_way_to(match.state, move):
            return
        else:
            yield
            match.pass_decision()


def _most_specific_reason(match: Match, move: Move) -> Record:
    earlier = [match.game.objection(match.state, move) for _ in _moments_towards(match, move)]
    last = match.check(move)
    assert last is not None
    if match.over and not earlier:
        return last
    answered = match.decision is not None and match.decision.takes(match.state, move)
    reasons = [last] if answered else [*earlier, last]
    return next(
        (reason for reason in reasons if not reason.vague), last if reasons[0].rule == "turn-order" else reasons[0]
    )


def ends_stretch(step: Step[Any], until: str | None) -> bool:
    return isinstance(step, Interval) or (isinstance(step, PhaseStart) and step.phase == until)


def _play_out(match: Match, until: str | None) -> None:
    while not match.over:
        decision = match.decision
        if decision is None:
            if ends_stretch(match.step(), until):
                return
        elif decision.optional(match.state):
            match.pass_decision()
        else:
            return
