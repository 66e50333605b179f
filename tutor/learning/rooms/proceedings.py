"""A game as it goes on for one seating: its match, its calls, and everything up to the next thing to wait for."""

from collections.abc import Iterable

from tutor.engine.advancing import advance
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.steps import Decision
from tutor.learning.rooms.bots import bot_move, luck, needless_pass
from tutor.learning.rooms.calls import NO_CALLS, Call, Calls, open_call
from tutor.learning.rooms.rounds import Rounds
from tutor.learning.rooms.seating import Seating
from tutor.learning.rooms.talk import bot_remark, next_speaker
from tutor.tables.playing import play_moves
from tutor.tables.table_file import TableFile


class Proceedings:
    """It holds every secret, and is for one thread at a time. Only its room has it."""

    def __init__(self, table: TableFile, seating: Seating, calls: Calls, stand_ins: Iterable[int] = ()) -> None:
        self.table, self.seating, self.calls = table, seating, NO_CALLS
        self.match = table.start(filmed=True)
        self.rounds = Rounds(self.match)
        #: Set if the file's moves could be played only up to one that is illegal.
        self.refusal = play_moves(self.match, table.moves)
        #: The numbers, from 1, of the moves at people's seats that a bot or an earlier player made.
        self.stand_ins = {number for number in stand_ins if number <= len(self.match.moves)}
        #: How much of the log was history when this game was opened.
        self.history = len(self.match.log)
        self._go_on()
        for _ in range(calls.passed):
            if not self.is_at_secret or self.match.waiting():
                break
            self.history = len(self.match.log)
            self.close_call()
        if calls.speaker is not None:
            self.speak_up(calls.speaker)

    @property
    def call(self) -> Call | None:
        return open_call(self.match, self.seating)

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """At a call, only a holder who has spoken up."""
        return tuple(seat for seat in self.match.waiting() if not self.call or seat == self.calls.speaker)

    @property
    def is_at_secret(self) -> bool:
        """Whether play stops here, whoever holds the power. Among devices it does even if only bots could."""
        if not self.seating.has_devices or self.match.over:
            return self.call is not None
        step = self.match.state.stack[-1]
        return isinstance(step, Decision) and step.secret and bool(step.candidates(self.match.state))

    def is_asking(self, seat: Seat) -> bool:
        return seat in self.seating.people and seat in self.waiting

    def speak_up(self, seat: Seat) -> None:
        # At one screen everyone hears a mistaken claim, which is saved because it bars an undo.
        if self.call and (seat in self.match.waiting() or not self.seating.has_devices):
            self.calls = self.calls._replace(speaker=seat)

    def make(self, move: Move) -> None:
        """A legal move."""
        self.match.make(move)
        self._after_call(0)

    def reseat(self, seating: Seating) -> None:
        taken = {*seating.people} - {*self.seating.people}
        self.stand_ins.update(number for number, move in enumerate(self.match.moves, 1) if move.seat in taken)
        self.seating = seating
        if not self.is_at_secret:
            self._after_call(self.calls.passed)

    def close_call(self) -> None:
        if asked := self.match.waiting():
            self.make(Move(asked[0], PASS) if self.seating.is_here(asked[0]) else self._bot_move(asked[0]))
        else:
            self.match.step()
            self._after_call(self.calls.passed + 1)

    def _after_call(self, passed: int) -> None:
        self.calls = Calls(passed)
        self._go_on()

    def _go_on(self) -> None:
        moves = len(self.match.moves)
        advance(self.match, self._answer, waits=lambda _: self.is_at_secret)
        if len(self.match.moves) > moves:
            self.calls = NO_CALLS

    def _answer(self, match: Match) -> Move | None:
        """Among devices the conductor brings in the bots, and a pass made for someone would tell their hand."""
        if self.seating.has_devices:
            return None
        if self.seating.is_alone and match.is_talking and match.decision and not match.decision.secret:
            return self._talk(match)
        bots = [seat for seat in match.waiting() if not self.seating.is_here(seat)]
        return self._bot_move(bots[0]) if bots else needless_pass(match)

    def _talk(self, match: Match) -> Move | None:
        """Alone, the vote waits until the person is ready."""
        if (seat := next_speaker(match, self.seating)) is not None:
            manner = self.seating.manner_at(seat, match.game.id)
            return bot_remark(match, seat, luck(match, seat, self.table.position.seed), manner)
        match.give_floor(self.seating.people[0])
        return None

    def _bot_move(self, seat: Seat) -> Move:
        return bot_move(self.match, seat, luck(self.match, seat, self.table.position.seed), self.seating)
