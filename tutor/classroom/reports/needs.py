"""How each pupil stands with each rule, and so what is worth teaching again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tutor.classroom.roster import Pupil
from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.progress.mastery import Level, levels_after
from tutor.learning.progress.results import Results, WrongAttempt
from tutor.wording.rulebook import Rule, rulebook


class PupilState(Enum):
    NEEDS_HELP = auto()
    LEARNING = auto()
    MASTERED = auto()
    UNTRIED = auto()
    #: The rest are for an item of a unit.
    DONE = auto()
    BEGUN = auto()
    LATE = auto()


STATE_NAMES: Mapping[PupilState, Words] = {
    PupilState.NEEDS_HELP: msg("needs help"),
    PupilState.LEARNING: msg("learning"),
    PupilState.MASTERED: msg("mastered"),
    PupilState.UNTRIED: msg("not tried"),
    PupilState.DONE: msg("done"),
    PupilState.BEGUN: msg("started"),
    PupilState.LATE: msg("overdue"),
}
_STATES = {
    Level.WEAK: PupilState.NEEDS_HELP, Level.LEARNING: PupilState.LEARNING,
    Level.MASTERED: PupilState.MASTERED, Level.STALE: PupilState.MASTERED,
}  # fmt: skip


class PupilStanding(NamedTuple):
    state: PupilState = PupilState.UNTRIED
    #: The latest first.
    wrongs: Sequence[WrongAttempt] = ()
    #: How many were right, of how many, in a set of drills that is finished but went badly.
    poor_score: tuple[int, int] | None = None

    @property
    def is_finished(self) -> bool:
        return self.state is PupilState.DONE or self.poor_score is not None

    @property
    def mistakes(self) -> int:
        return sum(wrong.times for wrong in self.wrongs)

    @property
    def words(self) -> Words:
        if self.poor_score:
            right, count = self.poor_score
            return msg("needs help: done, with {right} of {count} right", right=right, count=count)
        name = STATE_NAMES[self.state]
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


def rule_needs(pupils: Mapping[Pupil, Results]) -> list[RuleNeeds]:
    """Each rule that anyone has answered on, starting with the one that most pupils need help with."""
    found: dict[tuple[str, str], dict[Pupil, PupilStanding]] = defaultdict(
        lambda: dict.fromkeys(pupils, PupilStanding())
    )
    for pupil, results in pupils.items():
        wrongs = defaultdict(list)
        for wrong in results.wrong_attempts():
            wrongs[wrong.game, wrong.rule].append(wrong)
        for game in game_ids():
            for rule, level in levels_after(results.attempts_in(game), game).items():
                # A mistake after a hint is no evidence of a level, but a teacher would still want to know.
                state = _STATES.get(level, PupilState.NEEDS_HELP if (game, rule) in wrongs else None)
                if state:
                    found[game, rule][pupil] = PupilStanding(state, wrongs.get((game, rule), ()))
    needs = [RuleNeeds(rulebook(game)[rule], standings) for (game, rule), standings in sorted(found.items())]
    return sorted(needs, key=lambda each: (-len(each.needy), -sum(one.mistakes for one in each.standings.values())))
