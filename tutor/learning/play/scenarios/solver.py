"""Finds a line to a step's goal from wherever the learner stands, without leaning on secrets or luck."""

from collections import deque
from collections.abc import Iterator, Sequence

from tutor.engine.chance import Chance
from tutor.engine.moves import PASS, Move
from tutor.engine.viewers import ALL_SECRETS
from tutor.learning.play.scenarios.attempt import Attempt

MAX_POSITIONS = 2500
#: How many other deals of the unseen cards a line must survive. A flip is a zombie about half the time.
DEALS = 24


def needs_no_luck(attempt: Attempt, line: Sequence[Move]) -> bool:
    trials = [attempt.fork()] if attempt.step.by_odds else attempt.reguessed(DEALS, Chance(0))
    return all(trial.follow(line) is None and not trial.misses() for trial in trials)


def rest_of_solution(attempt: Attempt) -> list[Move]:
    rest = list(attempt.step.solution)
    for move in attempt.moves:
        same = [
            other
            for other in rest
            if other.verb == move.verb and sorted(map(str, other.pieces)) == sorted(map(str, move.pieces))
        ]
        if same:
            rest.remove(same[0])
    return rest


def find_line(attempt: Attempt) -> list[Move] | None:
    """Moves from here to the goal, every pass included. One that fires what the step teaches is preferred."""
    fallback = None
    for trial in finished_lines(attempt):
        line = trial.moves[len(attempt.moves) :] + ([trial.refusal.move] if trial.refusal else [])
        if not trial.misses() and (fallback is None or not trial.untaught) and needs_no_luck(attempt, line):
            if not trial.untaught:
                return line
            fallback = line
    return fallback


def finished_lines(attempt: Attempt, budget: int = MAX_POSITIONS) -> Iterator[Attempt]:
    """The author's line first, then the others, shortest first."""
    trial = attempt.fork()
    if trial.follow(rest_of_solution(attempt)) is None:
        yield trial
    queue, seen = deque([] if attempt.finished else [attempt]), set()
    while queue and budget > 0:
        parent = queue.popleft()
        for move in sorted(parent.match.legal_moves(parent.you), key=lambda move: move.verb != PASS)[:budget]:
            budget -= 1
            trial = parent.fork()
            trial.make(move)
            match = trial.match
            if trial.finished:
                yield trial
            elif (
                key := repr(
                    (
                        sorted(map(repr, trial.moves)),
                        match.game.table(match.game.view(match.state, ALL_SECRETS))["seat"],
                    )
                )
            ) not in seen:
                seen.add(key)
                queue.append(trial)
