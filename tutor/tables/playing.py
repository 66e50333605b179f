"""Plays a list of moves as table files mean it: optional decisions are passed without being listed."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tutor.engine.advancing import advance, pass_if_optional
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.records import Record, record
from tutor.engine.steps import Decision, Interval, PhaseStart, Step
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.tables.table_file import UNTIL_CHOICE, TableFile

_GUESSES = 24


class Refusal(NamedTuple):
    #: Counted from 1.
    number: int
    move: Move
    record: Record

    def seen_by(self, viewer: Viewer) -> Record:
        """Almost any reason could tell of a hand or a role, so the other seats get none."""
        if viewer in (ALL_SECRETS, self.move.seat):
            return self.record
        return record("turn-order", "refused-unseen", who=self.move.seat)


def play_table(
    table: TableFile, watcher: Viewer = ALL_SECRETS, *, filmed: bool = False
) -> tuple[Match, Refusal | None]:
    match = table.start(filmed=filmed)
    if refusal := play_moves(match, table.moves, watcher):
        return match, refusal
    if table.until == UNTIL_CHOICE:
        match.run(watcher)
    else:
        advance(match, pass_if_optional, ends_with=lambda step: _ends_stretch(step, table.until))
    return match, None


def play_moves(match: Match, moves: Sequence[Move], watcher: Viewer = ALL_SECRETS) -> Refusal | None:
    """Stops straight after the last move, or at the decision at which a move was refused."""
    for number, move in enumerate(moves, 1):
        before = match.mark()
        for _ in _moments_towards(match, move):
            pass
        if match.make(move):
            match.rewind(before)
            return Refusal(number, move, _run_to_refusal(match, move, watcher))
    return None


def comes_after_the_round(match: Match, move: Move) -> bool:
    """Whether the round that is under way would end before anyone could make the move."""
    trial, is_over = match.fork(), match.game.round_is_over
    return not is_over(trial.state) and any(
        is_over(trial.state) and not trial.over for _ in _moments_towards(trial, move)
    )


def _moments_towards(match: Match, move: Move) -> Iterator[None]:
    """Play on until the move is answered or blocked, pausing wherever someone might have meant to make it."""
    is_talk = move.verb in match.game.talk_verbs
    while not match.over and not (is_talk and match.is_talking):
        decision = match.decision
        if decision is None:
            if isinstance(match.state.stack[-1], Decision):
                yield
            if isinstance(match.step(), PhaseStart | Interval):
                yield
        elif decision.takes(match.state, move) or not decision.gives_way_to(match.state, move):
            return
        else:
            yield
            match.pass_decision()


def _run_to_refusal(match: Match, move: Move, watcher: Viewer) -> Record:
    """Run on to where the table is reported, and return the most specific reason.

    That is the next decision, unless the move is too late for a round that ends first: its table is the one to see.
    """
    early = None
    while not match.is_paused(watcher):
        step = match.step()
        if isinstance(step, PhaseStart | Interval) and not early:
            objection = match.game.objection(match.state, move)
            early = None if objection.vague else objection
        if early and isinstance(step, Interval) and match.game.round_is_over(match.state):
            return early
    if move.verb in match.game.talk_verbs and (refusal := match.check(move)):
        return refusal
    answered = match.decision is not None and match.decision.takes(match.state, move)
    if early and not match.over and not answered:
        return early
    return (_foreseeable_reason if watcher == move.seat else _most_specific_reason)(match.fork(), move)


def _most_specific_reason(match: Match, move: Move) -> Record:
    """A reason that only says "not now" is given for the table as it is reported, and only if there is no better."""
    reported = match.fork()
    reasons = [match.game.objection(match.state, move) for _ in _moments_towards(match, move)]
    last = match.check(move)
    assert last is not None
    if match.decision and match.decision.takes(match.state, move):
        return last
    reported.run(move.seat)
    return next((reason for reason in (*reasons, last) if not reason.vague), None) or reported.check(move) or last


def _foreseeable_reason(match: Match, move: Move) -> Record:
    """A reason from beyond the reported table could tell its seat of cards that have not been drawn or dealt yet.

    So it is worked out on other deals of what the seat cannot see, and given only if they all agree.
    """
    chance = Chance(0)
    guesses = (match.fork(match.game.reguess(match.state, move.seat, chance)) for _ in range(_GUESSES))
    refusals = (play_moves(guess, [move]) for guess in guesses)
    if (first := next(refusals)) and all(other == first for other in refusals):
        return first.record
    return match.check(move) or match.game.objection(match.state, move)


def _ends_stretch(step: Step[Any], until: str | None) -> bool:
    return isinstance(step, Interval) or (isinstance(step, PhaseStart) and step.phase == until)
