"""A game as it goes on for one seating: its match, its calls, and everything up to the next thing to wait for."""

from functools import partial

from tutor.engine.advancing import advance
from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.learning.rooms.bots import bot_move, needless_pass
from tutor.learning.rooms.calls import NO_CALLS, WINDOW_SECONDS, Call, Calls, is_asked_ahead, open_call
from tutor.learning.rooms.seating import Seating
from tutor.tables.playing import play_moves
from tutor.tables.table_file import TableFile


class Proceedings:
    """It holds every secret, and is for one thread at a time. Only its room has it."""

    def __init__(self, table: TableFile, seating: Seating, calls: Calls) -> None:
        self.table, self.seating, self.calls = table, seating, NO_CALLS
        self.match = table.start(filmed=True)
        #: Set if the file's moves could be played only up to one that is illegal.
        self.refusal = play_moves(self.match, table.moves)
        #: How much of the log was history when this game was opened.
        self.history = len(self.match.log)
        #: Moves that have been asked for ahead of their moment.
        self.ahead: dict[Seat, Move] = {}
        #: When the open call's window closes, and whether the holder has already said no.
        self._closes: float | None = None
        self._is_declined = False
        self.go_on()
        for _ in range(calls.passed):
            if not self.call or self.match.waiting():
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

    def asks(self, seat: Seat) -> bool:
        is_private = self.seating.has_devices and not self._is_declined
        return seat in self.seating.people and seat in (self.match.waiting() if is_private else self.waiting)

    def moment_ahead(self, seat: Seat) -> Match | None:
        """The table as if the moment had come for a power that this seat may ask for at any time."""
        offer = self.match.game.standing_offer(self.match.state) if self.seating.has_devices else None
        if offer is None or seat in self.ahead or seat not in self.seating.people:
            return None
        moment = self.match.fork()
        moment.state.stack.append(offer)
        return moment if seat in moment.waiting() else None

    def speak_up(self, seat: Seat) -> None:
        # At one screen everyone hears a mistaken claim, which is saved because it bars an undo.
        if self.call and (self.asks(seat) or not self.seating.has_devices):
            self.calls = self.calls._replace(speaker=seat)

    def make(self, move: Move) -> None:
        """A legal move."""
        if move.verb == PASS and self.call and not self.waiting:
            # A window that closed early would tell that somebody holds the power.
            self._is_declined = True
        else:
            self.match.make(move)
            self._after_call(0)

    def reseat(self, seating: Seating) -> None:
        self.seating = seating
        if not self.call:
            self._after_call(self.calls.passed)

    def close_call(self) -> None:
        if asked := self.match.waiting():
            self.match.make(Move(asked[0], PASS) if self.seating.is_here(asked[0]) else self._bot_move(asked[0]))
            self._after_call(0)
        else:
            self.match.step()
            self._after_call(self.calls.passed + 1)

    def _after_call(self, passed: int) -> None:
        self.calls, self._closes, self._is_declined = Calls(passed), None, False
        self.go_on()

    def tick(self, now: float) -> None:
        is_due = self._closes is not None and now >= self._closes
        if is_due and self.call and not any(map(self.seating.is_here, self.waiting)):
            self.close_call()
        self.go_on(is_tick=True)
        if self.seating.has_devices and self.call and self._closes is None:
            self._closes = now + WINDOW_SECONDS

    def go_on(self, *, is_tick: bool = False) -> None:
        moves, bots_may_think = len(self.match.moves), is_tick or not self.seating.has_devices
        advance(self.match, partial(self._answer, bots_may_think), waits=lambda _: self.call)
        if len(self.match.moves) > moves:
            self.calls = NO_CALLS

    def _answer(self, bots_may_think: bool, match: Match) -> Move | None:
        asked = match.waiting()
        bots = [seat for seat in asked if not self.seating.is_here(seat)]
        if is_asked_ahead(match, self.seating) and (asked[0] in self.ahead or not bots):
            return self.ahead.pop(asked[0], Move(asked[0], PASS))
        if not bots:
            return needless_pass(match)
        # A secret choice cannot be left for the next tick, since the wait would tell that a bot holds the power.
        return self._bot_move(bots[0]) if bots_may_think or (match.decision and match.decision.secret) else None

    def _bot_move(self, seat: Seat) -> Move:
        return bot_move(self.match, seat, self.table.position.seed)
