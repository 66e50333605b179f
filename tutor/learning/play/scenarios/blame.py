"""The one rule behind a graded step, and the move on which a missed line was lost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.jobs.teaching import Line, Slip
from tutor.engine.moves import Move
from tutor.engine.records import Record, seen_by
from tutor.games import load_teaching
from tutor.i18n import Words
from tutor.learning.play.scenarios.attempt import Attempt
from tutor.learning.play.scenarios.solver import finished_lines
from tutor.learning.play.scenarios.verdicts import cause_of
from tutor.wording.rulebook import rulebook

#: Far fewer than for a hint, since the learner is waiting for the verdict.
MOST_POSITIONS = 150


class Mistake(NamedTuple):
    rule: str
    what: Words


class Turning(NamedTuple):
    """A move that the learner made, and how things stood before it."""

    before: Attempt
    move: Move


def _seen(attempt: Attempt, records: Iterable[Record | None]) -> list[Record]:
    return sorted(seen_by(filter(None, records), attempt.you), key=lambda entry: entry.quiet)


def _first_taught(attempt: Attempt, records: Sequence[Record]) -> str | None:
    """A phase's own rule says least, so it comes last."""
    taught = [rule for entry in records for rule in entry.rules if rule in attempt.step.teaches]
    return min(taught, key=lambda rule: rule.endswith("-phase"), default=None)


def _choose(attempt: Attempt, records: Sequence[Record]) -> str | None:
    own = _first_taught(attempt, records) or next(iter(attempt.step.teaches), None)
    return own or next((entry.rule for entry in records), None)


def rule_of_step(solved: Attempt) -> str | None:
    """What a step that has been played to its right end is about, from `teaches` or else from the engine."""
    step, ask = solved.step, solved.step.ask
    telling: list[Record | None] = [solved.refusal.record] if solved.refusal else []
    if ask and ask.plays_on:
        telling += [cause_of(solved, ask.about, ask.seat), *reversed(solved.records)]
    elif ask:
        records = ask.records(solved.match)
        telling += [each for each in reversed(records) if ask.role and each.facts.get("role") == ask.role] + records
    else:
        named = (check.wanted for check in step.goal.checks if check.key == "fired") if step.goal else ()
        if rule := next((rule for rules in named for rule in rules), None):
            return str(rule)
        telling += solved.records
    return _choose(solved, _seen(solved, telling[:1]) + _seen(solved, telling[1:]))


def rule_of_phase(attempt: Attempt) -> str:
    """For a step in which nothing that the learner can see happens."""
    game, rules = attempt.match.game, rulebook(attempt.match.game.id)
    phases = (attempt.match.state.phase, *game.phases)
    return next(f"{phase}-phase" for phase in phases if f"{phase}-phase" in rules)


def where_lost(turnings: Sequence[Turning]) -> tuple[Turning, Attempt | None]:
    """The last move before which the goal could still be reached, and a line that reaches it from there."""
    for turning in reversed(turnings):
        lines = finished_lines(turning.before, MOST_POSITIONS)
        if better := next((line for line in lines if not line.misses()), None):
            return turning, better
    return turnings[0], None


def rule_of_miss(missed: Attempt, turning: Turning, better: Attempt | None) -> str | None:
    """The rule that the goal names, or else the one that made the line lose. `teaches` only chooses among those."""
    miss = missed.misses()[0]
    if miss.check.key == "fired":
        return str(next(rule for rule in miss.check.wanted if rule not in miss.found))
    if miss.check.key == "refused_by":
        return str(miss.check.wanted)
    before = turning.before
    if better and better.refusal:
        return better.refusal.record.rule
    if better is None:
        return _choose(missed, _seen(missed, [cause_of(missed, miss.check.key, miss.check.seat), *missed.evidence]))
    lost, won = (
        Line(line.moves[len(before.moves) :], line.records[len(before.records) :], line.match.state)
        for line in (missed, better)
    )
    rules = load_teaching(missed.match.game.id).at_fault(Slip(before.match.state, lost, won))
    return min(rules, key=lambda rule: rule not in missed.step.teaches, default=None)
