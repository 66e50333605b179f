"""How far a learner is with a unit, read from their attempts."""

from collections.abc import Sequence

from tutor.learning.content.unit import Unit, UnitItem
from tutor.learning.progress.attempts import Outcome, StoredAttempt, Subject
from tutor.learning.progress.learner import Progress

QUESTIONS_A_RULE = 3


def is_done(item: UnitItem, attempts: Sequence[StoredAttempt]) -> bool:
    """`attempts` are one learner's in the item's game. Work counts wherever in the app it was done."""
    if item.kind == "drills":
        return not drills_left(item, attempts)
    whole = Subject(item.kind, item.material.id if item.material else item.id)
    return any(each.outcome == Outcome.FINISHED and each.subject == whole for each in attempts)


def done_items(unit: Unit, progress: Progress) -> set[UnitItem]:
    progress.adopt(item.material for item in unit.items if item.material)
    attempts = {game: progress.attempts(game).all() for game in {item.game for item in unit.items}}
    return {item for item in unit.items if is_done(item, attempts[item.game])}


def drills_left(item: UnitItem, attempts: Sequence[StoredAttempt]) -> list[str]:
    """The run that finishes the item: a rule for each question still to be answered, rightly or not."""
    answered = {
        each.subject
        for each in attempts
        if each.subject.kind == "drills" and each.outcome in (Outcome.RIGHT, Outcome.WRONG)
    }
    counts = {rule: sum(subject.material == rule for subject in answered) for rule in item.rules}
    return [rule for turn in range(QUESTIONS_A_RULE) for rule in item.rules if counts[rule] <= turn]


def drills_score(item: UnitItem, attempts: Sequence[StoredAttempt]) -> tuple[int, int]:
    """How many were right first time, and of how many. Only the latest questions count, so practice mends it."""
    firsts: dict[Subject, bool] = {}
    for each in attempts:
        if each.subject.kind == "drills" and each.outcome in (Outcome.RIGHT, Outcome.WRONG):
            firsts.setdefault(each.subject, each.outcome == Outcome.RIGHT)
    by_rule = ([is_right for subject, is_right in firsts.items() if subject.material == rule] for rule in item.rules)
    latest = [is_right for answers in by_rule for is_right in answers[-QUESTIONS_A_RULE:]]
    return sum(latest), len(latest)
