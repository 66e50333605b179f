"""A game being played: its state, its log, and the moves made so far."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tutor.engine.game import AnyGame
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Record
from tutor.engine.state import State
from tutor.engine.steps import Decision, Step, Steps
from tutor.engine.viewers import ALL_SECRETS, Viewer


class Checkpoint(NamedTuple):
    state: State
    records: int
    moves: int


class Match:
    def __init__(self, game: AnyGame, state: State, *, filmed: bool = False) -> None:
        """A filmed match keeps the state that went with each record, so that a screen can show it beat by beat."""
        self.game = game
        self.state = state
        self.log: list[Record] = []
        self.moves: list[Move] = []
        self.first_frame = state.copy() if filmed else state
        self.frames: list[State] | None = [] if filmed else None

    @property
    def over(self) -> bool:
        return not self.state.stack

    @property
    def decision(self) -> Decision[Any] | None:
        """The decision that is open, if the next step is one and has somebody to ask."""
        stack = self.state.stack
        step = stack[-1] if stack else None
        return step if isinstance(step, Decision) and (not step.secret or step.asked(self.state)) else None

    def waiting(self, viewer: Viewer = ALL_SECRETS) -> tuple[Seat, ...]:
        """Who owes the open decision, as far as the viewer may know."""
        decision = self.decision
        if decision is None:
            return ()
        asked = decision.asked(self.state)
        is_hidden = decision.secret and viewer is not ALL_SECRETS
        return tuple(seat for seat in asked if seat == viewer) if is_hidden else asked

    def step(self) -> Step[Any]:
        """Run the next step, which must not be an open decision, and return it."""
        step = self.state.stack.pop()
        self._follow_with(step.run(self.state))
        return step

    def is_paused(self, watcher: Viewer = ALL_SECRETS) -> bool:
        """Whether play waits here: at a decision, or at the end.

        For a watcher it also waits where a secret decision might be open, or going past would tell them it was not.
        """
        if self.over or self.decision:
            return True
        step = self.state.stack[-1]
        if watcher is ALL_SECRETS or not isinstance(step, Decision):
            return False
        return (
            step.seems_open_to(self.state, watcher) if isinstance(watcher, Seat) else bool(step.candidates(self.state))
        )

    def run(self, watcher: Viewer = ALL_SECRETS) -> None:
        while not self.is_paused(watcher):
            self.step()

    def check(self, move: Move) -> Record | None:
        """The rule that forbids a move now, or None. Legal moves and "why not?" both come from here."""
        decision = self._answered_by(move)
        if decision is None or not decision.takes(self.state, move):
            return self.game.objection(self.state, move)
        return None if move.verb == PASS else decision.check(self.state, move)

    def make(self, move: Move) -> Record | None:
        """Make a move and go no further, or change nothing and return the refusal."""
        if refusal := self.check(move):
            return refusal
        decision, stack = self._answered_by(move), self.state.stack
        assert decision is not None
        if decision == stack[-1]:
            stack.pop()
        self.moves.append(move)
        self._follow_with(decision.run(self.state) if move.verb == PASS else decision.make(self.state, move))
        return None

    def _answered_by(self, move: Move) -> Decision[Any] | None:
        """Anyone may speak while the table talks, whatever the open decision is."""
        return self.game.floor(self.state, move.seat) if move.verb in self.game.talk_verbs else self.decision

    @property
    def is_talking(self) -> bool:
        return self.game.floor(self.state, self.state.seats[0]) is not None

    def give_floor(self, seat: Seat) -> None:
        """While the table talks, make play wait for this seat's next line."""
        floor = self.game.floor(self.state, seat)
        if floor and self.state.stack[-1] != floor:
            self.state.stack.append(floor)

    def pass_decision(self) -> None:
        self.make(Move(self.waiting()[0], PASS))

    def legal_moves(self, seat: Seat) -> list[Move]:
        """Every legal move, once each: pieces whose order means nothing come sorted."""
        decision = self.decision
        if decision is None or seat not in decision.asked(self.state):
            return []
        moves = decision.legal_moves(self.state, seat)
        return [*moves, Move(seat, PASS)] if decision.optional(self.state) else moves

    def can_only_pass(self) -> bool:
        seat = self.waiting()[0]
        return bool(self.decision and self.decision.optional(self.state)) and len(self.legal_moves(seat)) == 1

    def completions(self, begun: Move) -> Iterator[Move]:
        """The moves, legal or not, that a begun answer to the open decision could become."""
        decision = self.decision
        assert decision is not None
        return decision.completions(self.state, begun)

    def mark(self) -> Checkpoint:
        return Checkpoint(self.state.copy(), len(self.log), len(self.moves))

    def rewind(self, mark: Checkpoint) -> None:
        self.state = mark.state.copy()
        del self.log[mark.records :], self.moves[mark.moves :]
        if self.frames is not None:
            del self.frames[mark.records :]

    def fork(self, state: State | None = None) -> "Match":
        """A match with no history, to try things on."""
        return Match(self.game, state or self.state.copy())

    def _follow_with(self, steps: Steps) -> None:
        state = self.state
        if steps:
            state.stack.extend(reversed(steps))
        if told := state.told:
            state.told = []
            self.log += told
            if self.frames is not None:
                self.frames += [state.copy()] * len(told)
