"""How well each learner knows each rule, read from their attempts. FSRS says when a rule is due to come back."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from tutor.learning.progress.attempts import Outcome, StoredAttempt, Subject, day_of
from tutor.learning.progress.grading import evidence, is_another_day
from tutor.learning.progress.learner import Progress
from tutor.wording.rulebook import rulebook

#: Right answers are wanted on this many days, with no wrong one since the first.
DAYS_TO_MASTER = 2
#: A rule stays weak until at least half of this many latest answers are right, since a guess is often right.
LATEST_ANSWERS = 5
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_NEVER = datetime.max.replace(tzinfo=UTC)
CARRIED = (Outcome.WAS_RIGHT, Outcome.WAS_WRONG)


class Level(IntEnum):
    """In the order in which a review brings them back."""

    WEAK = 0
    STALE = 1
    LEARNING = 2
    #: Got right, but never unaided at the first try.
    HELPED = 3
    MET = 4
    NEW = 5
    MASTERED = 6


class _Standing(NamedTuple):
    level: Level
    due: datetime = _NEVER
    #: The latest answer that counted.
    last: StoredAttempt | None = None


def is_right(attempt: StoredAttempt) -> bool:
    return attempt.outcome in (Outcome.RIGHT, Outcome.WAS_RIGHT)


def is_weak(answers: Sequence[bool]) -> bool:
    """From those that counted for one rule, the earliest first."""
    latest = answers[-LATEST_ANSWERS:]
    return not latest[-1] or 2 * sum(latest) < len(latest)


def _carried_card(text: str) -> Card | None:
    """None if it is damaged, which a trial review shows."""
    try:
        card = Card.from_json(text)
        if card.last_review is None or not 0 < card.last_review.timestamp() <= card.due.timestamp() < 1e11:
            return None
        for rating in (Rating.Good, Rating.Again):
            _SCHEDULER.review_card(card, rating, card.due)
    except Exception:  # The library checks nothing, and so fails in many ways.
        return None
    return card


def _standing(history: Sequence[StoredAttempt], *, is_scheduled: bool) -> _Standing:
    """Most of the work is in scheduling, which only says when the rule is due."""
    card, days = Card(card_id=0), 0
    counted: StoredAttempt | None = None
    answers = list(map(is_right, history))
    for attempt, was_right in zip(history, answers, strict=True):
        if counted and attempt.at < counted.at:
            # That one was dated in the future, so time is counted from here.
            when = datetime.fromtimestamp(attempt.at, UTC)
            counted, card.last_review, card.due = attempt, when, when
        if attempt.outcome in CARRIED:
            card = _carried_card(attempt.detail) or card
            days = 0 if not was_right else DAYS_TO_MASTER if card.state is State.Review else 1
            at = card.last_review.timestamp() if card.last_review else 0
            counted = attempt._replace(day=day_of(at), at=at)
        elif counted is None or was_right != bool(days) or is_another_day(counted, attempt.day, attempt.at):
            if is_scheduled:
                rating = Rating.Good if was_right else Rating.Again
                card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(attempt.at, UTC))
            days, counted = days + 1 if was_right else 0, attempt
    level = Level.WEAK if is_weak(answers) else Level.MASTERED if days >= DAYS_TO_MASTER else Level.LEARNING
    return _Standing(level, card.due, history[-1])


@lru_cache(maxsize=4096)
def _scheduled(history: tuple[StoredAttempt, ...]) -> _Standing:
    return _standing(history, is_scheduled=True)


def _histories(attempts: Sequence[StoredAttempt], game_id: str) -> dict[str, list[StoredAttempt]]:
    histories = defaultdict(list)
    for attempt in (*(each for each in attempts if each.outcome in CARRIED), *evidence(attempts)):
        for rule in attempt.rules:
            histories[rule].append(attempt)
    return {rule: histories[rule] for rule in rulebook(game_id) if rule in histories}


def _bare(attempt: StoredAttempt) -> StoredAttempt:
    """What a mistake was makes no difference to a standing, and would only fill the cache."""
    return attempt._replace(subject=Subject(), detail=attempt.detail if attempt.outcome in CARRIED else "")


def _standings(attempts: Sequence[StoredAttempt], game_id: str, now: datetime | None) -> dict[str, _Standing]:
    now = now or datetime.now(UTC)
    met = {rule: Level.MET for attempt in attempts for rule in attempt.rules}
    met |= {rule: Level.HELPED for attempt in attempts if attempt.outcome == Outcome.RIGHT for rule in attempt.rules}
    standings = {rule: _Standing(met.get(rule, Level.NEW)) for rule in rulebook(game_id)}
    for rule, history in _histories(attempts, game_id).items():
        level, due, last = _scheduled(tuple(map(_bare, history)))
        standings[rule] = _Standing(Level.STALE if level is Level.MASTERED and due <= now else level, due, last)
    return standings


def levels_after(attempts: Sequence[StoredAttempt], game_id: str, now: datetime | None = None) -> dict[str, Level]:
    return {rule: standing.level for rule, standing in _standings(attempts, game_id, now).items()}


def shown_levels(attempts: Sequence[StoredAttempt], game_id: str) -> dict[str, Level]:
    """Weak, learning or mastered, for each rule on which there is evidence. It is quick, since none is found stale."""
    return {rule: _standing(each, is_scheduled=False).level for rule, each in _histories(attempts, game_id).items()}


class Mastery:
    def __init__(self, progress: Progress, game_id: str) -> None:
        self._attempts, self._game_id, self._rules = progress.attempts(game_id), game_id, rulebook(game_id)

    def levels(self, now: datetime | None = None) -> dict[str, Level]:
        return levels_after(self._attempts.all(), self._game_id, now)

    def meet(self, rules: Iterable[str]) -> None:
        """Rules that have been shown. Nothing is written if they all had been before."""
        self._attempts.meet(rule for rule in rules if rule in self._rules)

    def to_review(self, count: int, now: datetime | None = None) -> list[str]:
        """By level, then whichever has been due longest. One that another right answer today would not move waits."""
        standings = _standings(self._attempts.all(), self._game_id, now)
        at = now.timestamp() if now else time.time()

        def turn(rule: str) -> tuple[bool, float, datetime]:
            level, due, last = standings[rule]
            if last and level is not Level.WEAK and not is_another_day(last, day_of(at), at):
                return True, last.at, due
            return False, level, due

        return sorted(standings, key=turn)[:count]
