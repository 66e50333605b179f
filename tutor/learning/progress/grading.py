"""The grading policy: which tries are stored, and which of those are evidence of what a learner knows."""

import json
import time
from collections.abc import Iterable, Iterator

from tutor.i18n import Words, shipped_languages, translator
from tutor.learning.progress.attempts import Attempts, Outcome, StoredAttempt, Subject, day_of

#: In seconds. Midnight alone does not make a new day.
NIGHT = 6 * 60 * 60
_TRIES = (Outcome.RIGHT, Outcome.WRONG, Outcome.HELPED)


def is_another_day(earlier: StoredAttempt, day: str, at: float) -> bool:
    return day != earlier.day and at - earlier.at >= NIGHT


def evidence(attempts: Iterable[StoredAttempt]) -> Iterator[StoredAttempt]:
    """Each question's first answer of the day, unless it was right only after help.

    It is worked out on reading, so it holds however many windows or devices wrote the rows.
    """
    latest: dict[Subject, StoredAttempt] = {}
    today: dict[Subject, set[str]] = {}
    for attempt in attempts:
        if attempt.outcome in _TRIES and (subject := attempt.subject).kind:
            before, latest[subject] = latest.get(subject), attempt
            if before is None or is_another_day(before, attempt.day, attempt.at):
                today[subject] = set()
            harmless = {Outcome.HELPED} if attempt.outcome == Outcome.WRONG else set()
            if attempt.outcome != Outcome.HELPED and today[subject] <= harmless:
                yield attempt
            today[subject].add(attempt.outcome)


def as_quote(mistake: Words) -> str:
    return json.dumps({language: translator(language)(mistake) for language in shipped_languages()})


class Grader:
    """For one step or drill. Once a learner has seen its answer, further tries that day are only looking."""

    def __init__(
        self, attempts: Attempts, subject: Subject, *, shows_answer: bool = True, at: float | None = None
    ) -> None:
        """`shows_answer`: the right answer is given after a wrong one."""
        self._attempts, self._subject, self._at = attempts, subject, time.time() if at is None else at
        day = day_of(self._at)
        # A try that a wrong clock put in the future is not today's either.
        tries = attempts.at(subject)
        self._today = {each.outcome for each in tries if each.day == day or abs(self._at - each.at) < NIGHT}
        self.is_looking = Outcome.RIGHT in self._today or (shows_answer and Outcome.WRONG in self._today)

    def helped(self) -> None:
        if not self._today:
            self._attempts.add(self._subject, Outcome.HELPED, at=self._at)

    def right(self, rules: Iterable[str]) -> None:
        if not self.is_looking:
            self._attempts.add(self._subject, Outcome.RIGHT, rules, at=self._at)

    def wrong(self, rule: str, what: Words, replay: str) -> None:
        if not self.is_looking:
            self._attempts.add(self._subject, Outcome.WRONG, [rule], as_quote(what), replay, at=self._at)
