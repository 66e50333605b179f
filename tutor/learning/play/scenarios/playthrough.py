"""A learner's way through a scenario. It is a list of actions, so undo and resume are both replays."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.records import Record, fired, seen_by
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.scenario import Scenario, ScenarioStep
from tutor.learning.play.scenarios import blame, verdicts
from tutor.learning.play.scenarios.attempt import Attempt, moves_on, play_solution, solved_up_to
from tutor.learning.play.scenarios.hints import Hint, rule_hint, task_hints
from tutor.learning.play.scenarios.solver import find_line
from tutor.tables.notation import BadMove, Notation

_NEXT, _ANSWER, _MOVE = "next", "answer", "move"


class Stage(Enum):
    TOLD = auto()
    CHOOSING = auto()
    ASKED = auto()
    RIGHT = auto()
    #: The goal was reached without the rules that the step teaches.
    ALSO_WORKS = auto()
    MISSED = auto()
    WRONG_ANSWER = auto()
    FINISHED = auto()


class Playthrough:
    stage: Stage

    def __init__(
        self, scenario: Scenario, actions: Sequence[str] = (), fingerprints: Sequence[str] | None = None
    ) -> None:
        """Actions that no longer fit, or whose step no longer has its fingerprint, are dropped with all that follow."""
        self.scenario, self.narrator = scenario, scenario.narrator
        self._notation = Notation(scenario.table.game, scenario.table.position.names)
        self._goes_on: dict[tuple[str, ...], bool] = {}
        self._replay(actions, fingerprints)

    @classmethod
    def resumed(
        cls, scenario: Scenario, step_id: str, actions: Sequence[str], fingerprints: Sequence[str] | None = None
    ) -> "Playthrough":
        """Back in the same step, even if the scenario or a rule has changed since."""
        playthrough = cls(scenario, actions, fingerprints)
        if playthrough.stage is Stage.FINISHED:
            playthrough.undo()
        ids = [step.id for step in scenario.steps]
        if playthrough.step.id != step_id and step_id in ids:
            playthrough = cls(scenario)
            playthrough.skip_to(ids.index(step_id))
        return playthrough

    def _replay(self, actions: Sequence[str], fingerprints: Sequence[str] | None = None) -> None:
        self.match = self.scenario.start(filmed=True)
        self.actions: list[str] = []
        #: One for each step so far, to be kept with the actions.
        self.fingerprints: list[str] = []
        #: The steps that were left with a miss or a wrong answer.
        self.missed: list[ScenarioStep] = []
        #: For each step so far, how long the log was when it began.
        self.starts: list[int] = []
        self._begin(0)
        for action in actions:
            if fingerprints is not None and self.fingerprints[-1] not in fingerprints[self.index :][:1]:
                return
            kind, _, detail = action.partition(" ")
            done = len(self.actions)
            if kind == _NEXT and self.may_proceed:
                self.proceed()
            elif kind == _ANSWER and self.stage is Stage.ASKED and detail in map(str, range(len(self.options))):
                self.answer(int(detail))
            elif kind == _MOVE and self.stage is Stage.CHOOSING:
                try:
                    self.pick(self._notation.parse(detail))
                except BadMove:
                    return
            if len(self.actions) == done:
                return

    def _begin(self, index: int) -> None:
        self.index, self.step = index, self.scenario.steps[index]
        # A miss in a check may have left anything on the table, so the next step starts as its author meant.
        has_strayed = self.scenario.is_unaided and index > 0 and self.stage is Stage.MISSED
        self.was_reset = index > 0 and (has_strayed or not self._can_go_on())
        if self.was_reset:
            self.match = self._solution_position(filmed=True)
        self.attempt = Attempt(self.scenario, self.step, self.match)
        #: The table before a step that plays by itself has done so.
        self.opening = self.match.state.copy() if self.step.plays and not self.step.is_graded else None
        self.starts.append(self.attempt.first_record)
        self.options: list[Any] = []
        self._turnings: list[blame.Turning] = []
        self.stage = Stage.TOLD
        if self.step.goal:
            self.attempt.advance()
            self._judge()
        elif self.step.ask:
            self.right_answer = self._answer_from(self.match)
            chance = Chance(self.scenario.shuffle(self.step) + index)
            self.options = self.step.ask.options(self.match, self.right_answer, chance)
            self.stage = Stage.ASKED
        elif self.step.plays:
            self.attempt.follow(self.step.solution)
        self.fingerprints.append(self.scenario.fingerprint(self.step, self.options))

    def _solution_position(self, *, filmed: bool = False) -> Match:
        return solved_up_to(self.scenario, self.index, filmed=filmed)

    def _answer_from(self, match: Match) -> Any:
        assert self.step.ask is not None
        return self.step.ask.value(play_solution(self.scenario, self.step, match.fork()).match)

    def _can_go_on(self) -> bool:
        """Searching is slow, so it is done once, and not at all on the author's own line."""
        key = tuple(self.actions)
        if key not in self._goes_on:
            self._goes_on[key] = self._solution_position().moves == self.match.moves or self._works_from_here()
        return self._goes_on[key]

    def _works_from_here(self) -> bool:
        trial = Attempt(self.scenario, self.step, self.match.fork())
        if self.step.goal:
            trial.advance()
            return not trial.finished and find_line(trial) is not None
        if moves_on(self.step) and (trial.follow(self.step.solution) or (self.step.plays and trial.untaught)):
            return False
        return not self.step.ask or bool(self._answer_from(self.match) == self._answer_from(self._solution_position()))

    def _judge(self) -> None:
        if not self.attempt.finished:
            self.stage = Stage.CHOOSING
        elif self.attempt.misses():
            self.stage = Stage.TOLD if self._is_broken() else Stage.MISSED
        else:
            self.stage = Stage.ALSO_WORKS if self.attempt.untaught else Stage.RIGHT

    def _is_broken(self) -> bool:
        """Whether its author's own moves fail. A miss is then nobody's mistake, and must not hold the learner here."""
        solved = Attempt(self.scenario, self.step, self._solution_position())
        return bool(solved.follow(self.step.solution) or solved.misses())

    @property
    def may_proceed(self) -> bool:
        if self.stage is Stage.MISSED:
            return self.scenario.is_unaided
        return self.stage in (Stage.TOLD, Stage.RIGHT, Stage.ALSO_WORKS, Stage.WRONG_ANSWER)

    @property
    def is_wrong(self) -> bool:
        return self.stage in (Stage.MISSED, Stage.WRONG_ANSWER)

    @property
    def is_complete(self) -> bool:
        """Whether nothing is left to answer. A scenario that only tells is complete at its last step."""
        steps = self.scenario.steps
        last = max((index for index, step in enumerate(steps) if step.is_graded), default=len(steps) - 1)
        return self.stage is Stage.FINISHED or (self.may_proceed and self.index >= last)

    @property
    def has_just_answered(self) -> bool:
        """Whether the last action brought a verdict."""
        is_judged = self.stage in (Stage.RIGHT, Stage.ALSO_WORKS, Stage.MISSED, Stage.WRONG_ANSWER)
        return is_judged and self.actions[-1:] not in ([], [_NEXT])

    @property
    def rules_applied(self) -> list[str]:
        """What a right answer shows that the learner knows."""
        if not self.step.teaches:
            return [blame.rule_of_step(self.attempt) or blame.rule_of_phase(self.attempt)]
        return [rule for rule in self.step.teaches if rule not in self.attempt.untaught]

    @property
    def rules_shown(self) -> set[str]:
        """What the steps so far have taught, or let the learner see at work."""
        is_over = self.stage not in (Stage.CHOOSING, Stage.ASKED)
        taught = {rule for step in self.scenario.steps[: self.index + is_over] for rule in step.teaches}
        return taught | fired(seen_by(self.match.log, self.scenario.you))

    @property
    def may_replay(self) -> bool:
        """Whether seeing the secrets so far would spoil nothing."""
        return bool(self.match.log) and (
            self.stage is Stage.FINISHED or self.match.game.round_is_over(self.match.state)
        )

    def pick(self, move: Move) -> Record | None:
        before = self.attempt.fork()
        refusal = self.attempt.make(move)
        if refusal is None or self.attempt.finished:
            self._turnings.append(blame.Turning(before, move))
            self.actions.append(f"{_MOVE} {self._notation.write(move)}")
            self._judge()
        return refusal

    def answer(self, option: int) -> None:
        self.actions.append(f"{_ANSWER} {option}")
        self.stage = Stage.RIGHT if self.options[option] == self.right_answer else Stage.WRONG_ANSWER
        if moves_on(self.step):
            self.attempt.follow(self.step.solution)

    def proceed(self) -> None:
        self.actions.append(_NEXT)
        self.missed += [self.step] if self.is_wrong else []
        if self.index + 1 < len(self.scenario.steps):
            self._begin(self.index + 1)
        else:
            self.stage = Stage.FINISHED

    def solve_step(self) -> None:
        if self.stage is Stage.ASKED:
            self.answer(self.options.index(self.right_answer))
        for move in (find_line(self.attempt) or ()) if self.stage is Stage.CHOOSING else ():
            self.pick(move)

    def skip_to(self, index: int) -> None:
        """By way of right answers to the steps before it."""
        while self.index < index:
            self.solve_step()
            self.proceed()

    def undo(self) -> bool:
        """Take back the last move, answer or page turn. False if there is none."""
        if not self.actions:
            return False
        self._replay(self.actions[:-1])
        return True

    def retry(self) -> None:
        """Rewind to the start of this step."""
        kept = len(self.actions) - self.actions[::-1].index(_NEXT) if _NEXT in self.actions else 0
        self._replay(self.actions[:kept])

    def restart(self) -> None:
        self._replay(())

    def answer_words(self, value: Any) -> Words:
        assert self.step.ask is not None
        return self.step.ask.words(self.narrator, value)

    def hints(self) -> list[Hint]:
        if self.stage is Stage.CHOOSING:
            return task_hints(self.attempt, self.narrator)
        if self.stage is not Stage.ASKED:
            return []
        nudge = self.step.hint or msg("Play it through in your head, one thing at a time.")
        return [Hint(nudge), *(rule_hint(self.narrator.game_id, rule) for rule in self.step.teaches[:2])]

    @property
    def given_option(self) -> int:
        """For the question that has just been answered."""
        return int(self.actions[-1].split()[1])

    @property
    def given_answer(self) -> Words:
        return self.answer_words(self.options[self.given_option])

    @property
    def picked_moves(self) -> list[Move]:
        """The learner's, in this step."""
        return [turning.move for turning in self._turnings]

    @property
    def mistake(self) -> blame.Mistake:
        """What the learner has just done wrong, and the one rule behind it."""
        what: Words
        if self.stage is Stage.WRONG_ANSWER:
            rule, what = blame.rule_of_step(self.attempt), verdicts.wrong_answer(self.step.say, self.given_answer)
        else:
            turning, better = blame.where_lost(self._turnings)
            rule = blame.rule_of_miss(self.attempt, turning, better)
            what = self.narrator.phrase(self.match.game.describe(turning.move))
        return blame.Mistake(rule or blame.rule_of_phase(self.attempt), what)

    @property
    def instruction(self) -> Words:
        reset = msg("The table has been set for this step.") if self.was_reset else ""
        return Sentences([reset, self.step.say])

    def _result_of_check(self) -> Words:
        if not self.missed:
            return msg("Every one right, with no help. You are ready to play!")
        count = sum(step.is_graded for step in self.scenario.steps)
        return msg(
            "{right} right out of {count}. Have another look at just these, then try again.",
            right=count - len(self.missed),
            count=count,
        )

    @property
    def verdict(self) -> Words | None:
        if self.stage is Stage.FINISHED and self.scenario.is_unaided:
            return self._result_of_check()
        if self.stage is Stage.FINISHED:
            return msg("You have finished: {title}", title=self.scenario.title)
        if self.stage is Stage.MISSED:
            return verdicts.missed(self.attempt, self.narrator)
        if self.stage is Stage.ALSO_WORKS and self.scenario.is_unaided:
            return msg("Well done!")
        if self.stage is Stage.ALSO_WORKS:
            rules = verdicts.rule_titles(self.narrator, self.attempt.untaught)
            return msg("That works too! Go on, or try it again with this in mind: {rules}.", rules=rules)
        if self.step.ask and self.stage is not Stage.ASKED:
            return verdicts.answered(self.attempt, self.narrator, self.right_answer, right=self.stage is Stage.RIGHT)
        if self.stage is Stage.RIGHT:
            refusal = self.attempt.refusal
            reason = self.narrator.in_full(refusal.record) if refusal else verdicts.on_the_odds(self.attempt)
            return Sentences([reason, self.step.then] if self.step.then else [msg("Well done!"), reason])
        if self.stage is Stage.TOLD and self.step.goal:
            return msg("This step is not set up properly, so it does not count. Tell your teacher, and go on.")
        return self.step.then if self.stage is Stage.TOLD else None
