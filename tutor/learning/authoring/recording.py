"""A stretch of play in which the teacher moves for every seat, and the keys that make a step of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.engine.advancing import advance, pass_if_forced, pass_if_optional
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.state import State
from tutor.engine.steps import Interval, PhaseStart, Step
from tutor.learning.content.scenario import MAX_TURNS, Scenario
from tutor.learning.play.scenarios.attempt import play_solution, solved_up_to
from tutor.learning.play.scenarios.blame import rule_of_phase, rule_of_step
from tutor.tables.notation import Notation
from tutor.tables.table_file import TableFile
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator

MOST_TAUGHT = 3


class End(NamedTuple):
    """A place at which a step can stop: in which turn or round, and at the start of which phase, if not at its end."""

    turns: int
    until: str | None


def rules_in_step(scenario: Scenario, index: int) -> tuple[list[str], list[str]]:
    """Those that a right answer counts towards, and all that it could."""
    step = scenario.steps[index]
    solved = play_solution(scenario, step, solved_up_to(scenario, index).fork())
    counted = [*step.teaches] or [rule_of_step(solved) or rule_of_phase(solved)]
    at_work = (rule for entry in solved.evidence if not entry.quiet for rule in entry.rules)
    return counted, list(dict.fromkeys((*counted, *at_work)))


class Recording:
    def __init__(self, table: TableFile, start: State | None = None, done: Sequence[Move | None] = ()) -> None:
        """None among what is `done` goes on into another turn."""
        self.table, self._start = table, start or table.start().state
        #: Whether it begins where its table does.
        self.is_whole = start is None
        self.match = Match(table.game, self._start.copy(), filmed=True)
        self.narrator = Narrator(table.game.id, shown_names(table.position.names))
        self._done: list[Move | None] = []
        self._rules: dict[Seat, list[str]] = {}
        self._turns = 1
        #: Those that have gone by since the last move.
        self._ends: list[End] = []
        self._advance()
        for move in done:
            self.make(move) if move else self.play_on()

    def _advance(self) -> None:
        def note(step: Step[Any]) -> bool:
            self._ends += self._end_at(step, self.match)
            return isinstance(step, Interval)

        #: Whether the turn or round is over.
        self.finished = advance(
            self.match, lambda match: pass_if_forced(match) if match.moves else None, ends_with=note
        )

    def _end_at(self, step: Step[Any], match: Match) -> list[End]:
        if isinstance(step, Interval) or match.over:
            return [End(self._turns, None)]
        return [End(self._turns, step.phase)] if isinstance(step, PhaseStart) and self.match.log else []

    def make(self, move: Move) -> None:
        told = len(self.match.log)
        if self.match.make(move) is None:
            self._done.append(move)
            self._rules.setdefault(move.seat, []).extend(
                entry.rule for entry in self.match.log[told:] if not entry.quiet
            )
            self._ends = [End(self._turns, None)] if self.match.over else []
            self._advance()

    @property
    def can_play_on(self) -> bool:
        return self.finished and not self.match.over and self._turns < MAX_TURNS

    def play_on(self) -> None:
        self._done.append(None)
        self._turns += 1
        self._ends = []
        self._advance()

    def undone(self) -> "Recording":
        return Recording(self.table, None if self.is_whole else self._start, self._done[:-1])

    @property
    def chosen(self) -> list[Move]:
        return [move for move in self._done if move]

    def ends(self) -> list[End]:
        """From the last move on, for as long as nobody has to choose."""
        ends, ahead = self._ends[:], self.match.fork()

        def note(step: Step[Any]) -> bool:
            ends.extend(self._end_at(step, ahead))
            return isinstance(step, Interval)

        if not self.finished:
            advance(ahead, pass_if_optional, ends_with=note)
        return ends

    def keys(self, you: Seat, end: End) -> dict[str, Any]:
        """A pass is written only where it matters: where the seat's next move could have been made in its place."""
        write, moves = Notation(self.table.game, self.table.position.names).write, list[Move]()
        replay = Match(self.table.game, self._start.copy())
        for at, move in enumerate(self.match.moves):
            replay.run()
            later = (each for each in self.match.moves[at:] if each.seat == move.seat and each.verb != PASS)
            decision, following = replay.decision, next(later, None)
            if decision and following and decision.takes(replay.state, following):
                moves.append(move)
            replay.make(move)
        return {
            "until": end.until,
            "turns": end.turns if end.turns > 1 else None,
            "solution": [write(move) for move in moves if move.seat == you],
            "others": [write(move) for move in moves if move.seat != you] or None,
        }

    def rules_used_by(self, seat: Seat) -> list[str]:
        return list(dict.fromkeys(self._rules.get(seat, ())))[:MOST_TAUGHT]
