"""One go at one step of a scenario: the other seats play themselves, and the learner is waited for."""

import copy
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from tutor.engine.advancing import advance, pass_if_forced
from tutor.engine.chance import Chance
from tutor.engine.jobs.teaching import Habits, Teaching
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Record, fired
from tutor.engine.steps import Interval, PhaseStart, Step
from tutor.games import load_teaching
from tutor.learning.content.scenario import MAX_TURNS, Scenario, ScenarioStep
from tutor.tables.expect import Miss
from tutor.tables.playing import Refusal
from tutor.tables.table_file import UNTIL_CHOICE

if TYPE_CHECKING:
    from tutor.learning.play.scenarios.odds import Odds


class Attempt:
    def __init__(self, scenario: Scenario, step: ScenarioStep, match: Match) -> None:
        self.step, self.match, self.you = step, match, scenario.you
        #: The learner's own moves, less the passes that were made for them.
        self.moves: list[Move] = []
        self.refusal: Refusal | None = None
        self.finished = False
        self.first_record = len(match.log)
        self._earlier_records: list[Record] = []
        self._others = list(step.others)
        self._turns_left = MAX_TURNS if step.until == UNTIL_CHOICE else step.turns
        self._chance = Chance(scenario.table.position.seed)
        self._habits = Habits(self.you, scenario.habits)
        #: Holds the odds once they are known. Forks share it, since they all begin at the same choice.
        self._weighed: list[Odds] = []
        if step.shown_seats or step.shown_deck:
            self._teaching.show(match.state, self.you, step.shown_seats, step.shown_deck)

    @property
    def _teaching(self) -> Teaching[Any, Any]:
        return load_teaching(self.match.game.id)

    @property
    def records(self) -> list[Record]:
        return self._earlier_records + self.match.log[self.first_record :]

    @property
    def evidence(self) -> list[Record]:
        """All that this step has shown of the rules: what happened, what was refused, and what was asked about."""
        asked = self.step.ask.records(self.match) if self.step.ask else []
        return [*self.records, *([self.refusal.record] if self.refusal else []), *asked]

    @property
    def untaught(self) -> list[str]:
        """The rules that the step teaches and this line has not fired."""
        seen = fired(self.evidence)
        return [rule for rule in self.step.teaches if rule not in seen]

    @property
    def unplayed_others(self) -> list[Move]:
        """The moves written for the other seats that have not been made."""
        return [move for move in self.step.others if move not in self.match.moves]

    @property
    def odds(self) -> "Odds":
        """For a step that is judged by them, from the moment at which the learner is asked."""
        from tutor.learning.play.scenarios.odds import Odds

        if not self._weighed:
            deals = self._lookalikes()
            wins = {
                move: sum(self._works_in(deal, move) for deal in deals) for move in self.match.legal_moves(self.you)
            }
            self._weighed.append(Odds(len(deals), wins))
        return self._weighed[0]

    @property
    def fits_habits(self) -> bool:
        """False if moves made before the first step went against them."""
        state = self.match.state
        return not self._habits.held or next(iter(self._teaching.lookalikes(state, self._habits)), None) is not None

    def _lookalikes(self) -> list[Any]:
        return list(self._teaching.lookalikes(self.match.state, self._habits)) or [self.match.state.copy()]

    def _works_in(self, deal: Any, move: Move) -> bool:
        trial = self._fork_at(deal.copy())
        return trial._play(move) is None and not trial.shortfalls()

    def misses(self) -> list[Miss]:
        """Why the step has not been passed. By the odds, how it turned out makes no difference."""
        if not (self.step.by_odds and self.step.goal and self.moves):
            return self.shortfalls()
        if self.odds.of(self.moves[0]) == self.odds.best:
            return []
        return self.shortfalls() or [Miss(check, None) for check in self.step.goal.checks]

    def shortfalls(self) -> list[Miss]:
        """Where this table falls short of the goal."""
        return self.step.goal.misses(self.match, self.records, self.refusal) if self.step.goal else []

    def fork(self) -> "Attempt":
        """A copy to try things on."""
        return self._fork_at(None)

    def reguessed(self, count: int, chance: Chance) -> Iterator["Attempt"]:
        """So many such copies, each with whatever the learner cannot see dealt afresh."""
        game, deals = self.match.game, self._lookalikes() if self._habits.held else None
        for _ in range(count):
            yield self._fork_at(
                chance.pick(deals).copy() if deals else game.reguess(self.match.state, self.you, chance)
            )

    def _fork_at(self, state: Any) -> "Attempt":
        twin = copy.copy(self)
        twin.match = self.match.fork(state)
        twin.moves, twin._others, twin._chance = self.moves[:], self._others[:], self._chance.copy()
        twin._earlier_records, twin.first_record = self.records, 0
        return twin

    def advance(self) -> None:
        """Play on until the learner has a choice or the step is over."""
        if not self.finished and advance(self.match, self._answer, ends_with=self._ends_step):
            self.finished = True

    def _ends_step(self, step: Step[Any]) -> bool:
        self._turns_left -= isinstance(step, Interval)
        at_phase = isinstance(step, PhaseStart) and step.phase == self.step.until and self._turns_left == 1
        return at_phase or not self._turns_left

    def _answer(self, match: Match) -> Move | None:
        """The move to make without asking. Where there is none, the step may be finished."""
        if match.is_talking and match.decision and not match.decision.secret and (line := self._talk(match)):
            return line
        if self.you not in (asked := match.waiting()):
            return self._move_for(asked[0])
        if self.step.by_odds and self.moves:
            return self._move_for(self.you)
        if self._is_lost():
            self.finished = True
        elif self.step.until == UNTIL_CHOICE and (self.moves or not (self.step.goal or self.step.solution)):
            self.finished = len(self.moves) >= len(self.step.solution) or self.step.goal is not None
        elif self.moves and not self._wants_refusal:
            return pass_if_forced(match)
        return None

    def _talk(self, match: Match) -> Move | None:
        """Another seat's written line. The learner then has as many of their own as the solution has.

        A line about the learner, by a seat that the solution names, is an answer: it waits until that seat is named.
        """
        verbs = match.game.talk_verbs
        meant, said = ([move for move in moves if move.verb in verbs] for moves in (self.step.solution, self.moves))
        unasked = {piece for move in meant for piece in move.pieces} - {piece for move in said for piece in move.pieces}
        for line in self._others:
            is_held = line.seat in unasked and self.you in line.pieces
            if line.verb in verbs and not is_held and not match.check(line):
                self._others.remove(line)
                return line
        if len(said) < len(meant):
            match.give_floor(self.you)
        return None

    def _is_lost(self) -> bool:
        """A learner who is out, and was meant to live, need not play on to be told so."""
        if not self.match.game.is_out(self.match.state, self.you):
            return False
        missed = [miss.check for miss in self.shortfalls()]
        return any(
            self.you in check.wanted if check.key == "winners" else check.seat == self.you and check.wanted
            for check in missed
        )

    @property
    def _wants_refusal(self) -> bool:
        return self.step.goal is not None and self.step.goal.wants_refusal

    def make(self, move: Move) -> Record | None:
        """Make the learner's move and play on, or return its refusal."""
        if self.step.by_odds:
            # The odds can be worked out only from before the choice.
            _ = self.odds
        return self._play(move)

    def _play(self, move: Move) -> Record | None:
        if refusal := self.match.make(move):
            if self._wants_refusal:
                self.refusal, self.finished = Refusal(len(self.moves) + 1, move, refusal), True
            return refusal
        self.moves.append(move)
        self.advance()
        return None

    def next_in(self, line: Sequence[Move]) -> Move:
        """The move that follows a written line from here: its first, or the pass that leads towards that."""
        decision = self.match.decision
        assert decision is not None
        if line and (decision.takes(self.match.state, line[0]) or not decision.optional(self.match.state)):
            return line[0]
        return self._default_move(self.you)

    def follow(self, line: Sequence[Move]) -> Refusal | None:
        """Play the step to its end along a line that may leave its passes out."""
        self.advance()
        left = list(line)
        while not self.finished:
            move = self.next_in(left)
            if refusal := self.make(move):
                return None if self.refusal else Refusal(len(line) - len(left) + 1, move, refusal)
            if left and move is left[0]:
                del left[0]
            # A written pass may already have been made for the learner.
            while (
                left and left[0].verb == PASS and self.match.moves[-1] == left[0] and self.match.moves[-1] is not move
            ):
                del left[0]
        stranded = next((move for move in left if move.verb != PASS), None)
        if stranded is None:
            return None
        return Refusal(len(line) - len(left) + 1, stranded, self.match.game.objection(self.match.state, stranded))

    def _move_for(self, seat: Seat) -> Move:
        move = self._written_move(seat)
        return self._teaching.by_habit(self.match.state, move, self._habits) if self._habits.held else move

    def _written_move(self, seat: Seat) -> Move:
        decision, state = self.match.decision, self.match.state
        assert decision is not None
        scripted = [move for move in self._others if move.seat == seat and move.verb not in self.match.game.talk_verbs]
        for move in scripted[:1] if decision.optional(state) else scripted:
            if decision.takes(state, move):
                self._others.remove(move)
                if self.match.check(move) is None:
                    return move
                return self._written_move(seat)
        return self._default_move(seat)

    def _default_move(self, seat: Seat) -> Move:
        decision = self.match.decision
        if decision and decision.optional(self.match.state):
            return Move(seat, PASS)
        return self._chance.copy().pick(self.match.legal_moves(seat))


def play_solution(scenario: Scenario, step: ScenarioStep, match: Match) -> Attempt:
    attempt = Attempt(scenario, step, match)
    if moves_on(step):
        attempt.follow(step.solution)
    return attempt


def solved_up_to(scenario: Scenario, index: int, *, filmed: bool = False) -> Match:
    """Where the earlier steps' solutions leave the table."""
    match = scenario.start(filmed=filmed)
    for step in scenario.steps[:index]:
        play_solution(scenario, step, match)
    return match


def moves_on(step: ScenarioStep) -> bool:
    return step.plays or step.goal is not None or (step.ask is not None and step.ask.plays_on)
