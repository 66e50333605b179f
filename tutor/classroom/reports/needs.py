"""How each pupil stands with each rule, and so what is worth teaching again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from tutor.classroom.roster import Pupil
from tutor.i18n import Words, msg, msg_in
from tutor.learning.progress.attempts import StoredAttempt
from tutor.learning.progress.mastery import Level, shown_levels
from tutor.learning.progress.results import WrongAttempt
from tutor.wording.rulebook import Rule, rulebook


class PupilState(Enum):
    NEEDS_HELP = auto()
    LEARNING = auto()
    MASTERED = auto()
    UNTRIED = auto()
    #: These three are for an item of a unit.
    DONE = auto()
    BEGUN = auto()
    LATE = auto()
    #: For the exit check, and for whole games.
    READY = auto()
    PLAYED = auto()


STATE_NAMES: Mapping[PupilState, Words] = {
    PupilState.NEEDS_HELP: msg("needs help"),
    PupilState.LEARNING: msg("learning"),
    PupilState.MASTERED: msg("mastered"),
    PupilState.UNTRIED: msg("not tried"),
    PupilState.DONE: msg("done"),
    PupilState.BEGUN: msg("started"),
    PupilState.LATE: msg("overdue"),
    PupilState.READY: msg("ready"),
    PupilState.PLAYED: msg_in("a whole game", "played"),
}
_STATES = {
    Level.WEAK: PupilState.NEEDS_HELP, Level.LEARNING: PupilState.LEARNING, Level.MASTERED: PupilState.MASTERED,
}  # fmt: skip


class PupilStanding(NamedTuple):
    state: PupilState = PupilState.UNTRIED
    #: The latest first.
    wrongs: Sequence[WrongAttempt] = ()
    #: How many were right, of how many, in a set of drills that is finished but went badly.
    poor_score: tuple[int, int] | None = None
    #: What there is to say, if its state does not say it.
    account: Words = ""

    @property
    def is_finished(self) -> bool:
        return self.state is PupilState.DONE or self.poor_score is not None

    @property
    def mistakes(self) -> int:
        return sum(map(attrgetter("times"), self.wrongs))

    @property
    def words(self) -> Words:
        if self.poor_score:
            right, count = self.poor_score
            return msg("needs help: done, with {right} of {count} right", right=right, count=count)
        if self.account and self.mistakes:
            return msg("{text} (mistakes in all: {count})", text=self.account, count=self.mistakes)
        name = self.account or STATE_NAMES[self.state]
        return msg("{state}, {wrong} wrong", state=name, wrong=self.mistakes) if self.mistakes else name


class RuleNeeds(NamedTuple):
    rule: Rule
    #: For every pupil, in the roster's order.
    standings: Mapping[Pupil, PupilStanding]

    @property
    def needy(self) -> list[Pupil]:
        return [pupil for pupil, standing in self.standings.items() if standing.state is PupilState.NEEDS_HELP]

    @property
    def is_for_everyone(self) -> bool:
        """Whether so many need help that it is better retaught from the front."""
        return len(self.needy) > 1 and 2 * len(self.needy) >= len(self.standings)


def rule_standings(
    attempts: Mapping[str, Sequence[StoredAttempt]], wrongs: Sequence[WrongAttempt]
) -> dict[tuple[str, str], PupilStanding]:
    """One pupil's, by game and rule, from their attempts in each game."""
    missed = defaultdict(list)
    for wrong in wrongs:
        if wrong.game in attempts and wrong.rule in rulebook(wrong.game):
            missed[wrong.game, wrong.rule].append(wrong)
    # A mistake after a hint is no evidence of a level, but a teacher would still want to know.
    states = dict.fromkeys(missed, PupilState.NEEDS_HELP)
    for game, tries in attempts.items():
        states |= {(game, rule): _STATES[level] for rule, level in shown_levels(tries, game).items()}
    return {key: PupilStanding(state, missed.get(key, ())) for key, state in states.items()}


def rule_needs(pupils: Mapping[Pupil, Mapping[tuple[str, str], PupilStanding]]) -> list[RuleNeeds]:
    """Each rule that anyone has answered on, starting with the one that most pupils need help with."""
    untried = PupilStanding()
    needs = [
        RuleNeeds(rulebook(game)[rule], {pupil: own.get((game, rule), untried) for pupil, own in pupils.items()})
        for game, rule in sorted({key for own in pupils.values() for key in own})
    ]
    return sorted(needs, key=lambda each: (-len(each.needy), -sum(one.mistakes for one in each.standings.values())))
