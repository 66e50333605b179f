"""The loop that plays a match on between the choices that people make."""

from collections.abc import Callable
from typing import Any

from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move
from tutor.engine.steps import Step


def advance(
    match: Match,
    answer: Callable[[Match], Move | None] = lambda match: None,
    *,
    ends_with: Callable[[Step[Any]], bool] = lambda step: False,
    waits: Callable[[Match], object] = lambda match: False,
) -> bool:
    """Play on, and return whether play has ended: with the game, or with a step that has just been run.

    Otherwise it is waiting: at a decision for which `answer` has no move, or before any step at which `waits`.
    """
    while not match.over:
        if waits(match):
            return False
        if match.decision is None:
            if ends_with(match.step()):
                break
        elif move := answer(match):
            refusal = match.make(move)
            assert refusal is None
        else:
            return False
    return True


def pass_if_optional(match: Match) -> Move | None:
    return Move(match.waiting()[0], PASS) if match.decision and match.decision.optional(match.state) else None


def pass_if_forced(match: Match) -> Move | None:
    return Move(match.waiting()[0], PASS) if match.can_only_pass() else None
