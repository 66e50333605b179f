"""Each time that a learner has sat the exit check, read from their attempts."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tutor.i18n import Listing, Words, msg
from tutor.learning.progress.attempts import Outcome, StoredAttempt
from tutor.learning.progress.places import Kind
from tutor.wording.rulebook import Rule, rulebook

QUESTIONS = 5


class Sitting(NamedTuple):
    name: str
    answered: int
    right: int
    missed: tuple[Rule, ...]
    #: When its last answer was given.
    at: float

    @property
    def is_finished(self) -> bool:
        return self.answered >= QUESTIONS

    @property
    def is_ready(self) -> bool:
        return self.right >= QUESTIONS

    @property
    def words(self) -> Words:
        if not self.is_finished:
            return msg("stopped after {done} of {count}", done=self.answered, count=QUESTIONS)
        if self.is_ready:
            return msg("ready")
        return msg("needs help with {rules}", rules=Listing([rule.title for rule in self.missed]))


def sittings_in(attempts: Iterable[StoredAttempt], game_id: str) -> list[Sitting]:
    """The earliest first. Only the first answer to each question counts."""
    firsts: dict[str, dict[str, StoredAttempt]] = defaultdict(dict)
    for each in attempts:
        if each.subject.kind == Kind.EXIT_CHECK and each.outcome in (Outcome.RIGHT, Outcome.WRONG):
            firsts[each.subject.material].setdefault(each.subject.step, each)
    sittings, rules = [], rulebook(game_id)
    for name, answers in firsts.items():
        wrong = [each for each in answers.values() if each.outcome == Outcome.WRONG]
        missed = tuple(rules[rule] for each in wrong for rule in each.rules if rule in rules)
        at = max(each.at for each in answers.values())
        sittings.append(Sitting(name, len(answers), len(answers) - len(wrong), missed, at))
    return sittings
