"""Among devices, the room's clock: what every screen has been shown, and what the table is waiting for.

The match runs a little ahead of the screens. Bots move while the last beat is still showing, and what they did is
released when that beat ends. Every secret step takes a fixed time, so the screens' timing follows public facts alone.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from tutor.engine.match import Match
from tutor.engine.moves import PASS, READY, Move, Seat
from tutor.engine.records import Record
from tutor.engine.viewers import PUBLIC
from tutor.learning.rooms import clock
from tutor.learning.rooms.attendance import Attendance
from tutor.learning.rooms.bots import bot_move, luck
from tutor.learning.rooms.calls import Call, Calls, is_asked_ahead
from tutor.learning.rooms.clock import Clock, Stopwatch
from tutor.learning.rooms.proceedings import Proceedings
from tutor.learning.rooms.seating import Seating
from tutor.learning.rooms.talk import bot_remark, next_speaker

#: A "moment" is a secret step that needs no window.
Pause = Literal["beat", "thinking", "moment", "window", "round"]


class Wait(NamedTuple):
    kind: Pause
    ends: float


class Question(NamedTuple):
    """What a bot has to think about. It shares nothing with the room, so it needs no lock."""

    #: Which step of the game it belongs to.
    step: int
    think: Callable[[], Move]


class Conductor:
    """It holds every secret, and is for one thread at a time. Only its room has it."""

    def __init__(self, play: Proceedings, calls: Calls) -> None:
        self._play, self._match, self._game, self._rounds = play, play.match, play.match.game, play.rounds
        self._time, self.attendance, self.is_paused = Stopwatch(), Attendance(play.seating), False
        #: Moves that have been asked for ahead of their moment.
        self.asks = {move.seat: move for move in calls.asks}
        self._wait: Wait | None = None
        self._talk_ends: float | None = None
        #: The seats to which the open decision has been put.
        self._asked: set[Seat] = set()
        self._step, self._has_declined = 0, False
        self._secret_move: Move | None = None
        log = self._match.log
        self.history = (
            len(log) if self._match.over and calls.shown is None else min(calls.shown or play.history, len(log))
        )
        #: How much of the log has been released, and where the beat that is showing begins.
        self.cue = self._beat = self.history
        #: The table when it last asked anyone, and the cue then.
        self.still, self.still_cue = self._match.fork(self._match.first_frame), -1
        self._rested = -1
        if not self.is_over:
            # A game that is reopened shows its last beat again, and so goes back to its talk.
            self.cue = next((at for at in reversed(range(self.cue)) if log[at].seen_by(PUBLIC)), 0)
            if self.cue and self._match.frames and self._match.fork(self._match.frames[self.cue - 1]).is_talking:
                self._talk_ends = clock.TALK_SECONDS if self._match.is_talking else None
        self._go_on()

    @property
    def is_over(self) -> bool:
        return (self._match.over or self._rounds.are_up) and self.cue == self._rounds.end and not self._wait

    @property
    def playing(self) -> int:
        """Where in the log the records that are showing begin."""
        return self._beat if self._is_in("beat") else self.cue

    @property
    def call(self) -> Call | None:
        return self._play.call if self._is_in("window") or self._play.calls.speaker is not None else None

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in sorted(self._asked) if not self.attendance.is_bot(seat))

    @property
    def clock(self) -> Clock | None:
        if not self._is_running or not self._time.has_started:
            return None
        if self._talk_ends is not None:
            return Clock("talk", self._time.outside(self._talk_ends), clock.TALK_SECONDS)
        if self._wait and self._wait.kind == "window":
            return Clock("window", self._time.outside(self._wait.ends), clock.WINDOW_SECONDS)
        if self._wait and self._wait.kind == "round":
            return Clock("round", self._time.outside(self._wait.ends), clock.ROUND_SECONDS)
        ends = self.attendance.wait_ends
        return None if ends is None else Clock("away", self._time.outside(ends), clock.AWAY_SECONDS)

    @property
    def _is_running(self) -> bool:
        is_left_to_bots = self._rounds.last is not None and self.attendance.covered >= {*self._play.seating.people}
        return not self.is_paused and (is_left_to_bots or not self.attendance.is_deserted)

    def _is_in(self, *kinds: Pause) -> bool:
        return self._wait is not None and self._wait.kind in kinds

    def is_asking(self, seat: Seat) -> bool:
        if self.is_paused or self.attendance.is_bot(seat):
            return False
        return seat in self._asked or (
            self._is_in("window") and not self._has_declined and seat in self._match.waiting()
        )

    def moment_ahead(self, seat: Seat) -> Match | None:
        """The table as if the moment had come for a power that this seat may ask for at any time."""
        offer = self._game.standing_offer(self._match.state)
        if offer is None or seat in self.asks or self.is_paused or self.attendance.is_bot(seat):
            return None
        # The match may already have dealt a round that the screens have not come to.
        if seat not in offer.asked(self._match.state) or any(map(self._is_scored, self._unreleased(-1))):
            return None
        moment = self._match.fork()
        moment.state.stack.append(offer)
        return moment

    def floor(self, seat: Seat) -> Match | None:
        """The table as if it waited for this person's line. Each waits until their last one has been shown."""
        if self._talk_ends is None or not self._match.is_talking or self.is_paused or self.attendance.is_bot(seat):
            return None
        queued = [self._match.log[at].seen_by(PUBLIC) for at in self._unreleased()]
        if seat in self.attendance.ready or any(each and each.facts.get("who") == seat for each in queued):
            return None
        moment = self._match.fork()
        moment.give_floor(seat)
        return moment

    def say(self, move: Move) -> None:
        """A legal line by someone who has the floor. It is shown after those before it."""
        if move.verb == READY:
            self.ready(move.seat)
        else:
            self._make(move)
            self._go_on()

    def ask(self, move: Move) -> None:
        self.asks[move.seat] = move
        if self._talk_ends is not None and is_asked_ahead(self._match, self._play.seating):
            self._close_secret()
            self._go_on()

    def make(self, move: Move) -> None:
        """A legal move by someone who is being asked."""
        if move.verb == PASS and self._is_in("window"):
            # A window that closed early would tell that somebody holds the power.
            self._has_declined = True
            return
        self._make(move)
        if not self._is_in("thinking"):
            self._wait = None
        self._go_on()
        is_caught_up = self._is_in("beat") and self.cue == len(self._match.log) and self._talk_ends is None
        if is_caught_up and not self._is_secret and self._match.waiting() == (move.seat,):
            # Nobody has to sit through their own move to make the next.
            self._put_decision()

    def speak_up(self, seat: Seat) -> None:
        if self._is_in("window") and self.is_asking(seat):
            self._play.speak_up(seat)
            self._wait = None
            self._go_on()

    def reseat(self, seating: Seating) -> None:
        self.attendance.reseat(seating)
        self._go_on()

    def ring(self, is_last: bool) -> None:
        """Whether the round that is showing is the last."""
        if not self.is_over:
            self._rounds.last = self._rounds.at(self.cue) if is_last else None
            if is_last and self._is_in("round"):
                self._wait = None
            self._go_on()

    def leave_to_bots(self) -> None:
        self.attendance.covered.update(self._play.seating.people)
        self._go_on()

    def ready(self, seat: Seat) -> None:
        self.attendance.hear_from(seat, is_ready=self._talk_ends is not None or self._is_in("round"))
        self._end_what_is_due()
        self._go_on()

    def tick(self, now: float) -> bool:
        """Whether anything has changed."""
        before = self.clock
        self._time.tick(now, is_running=self._is_running)
        if not self._is_running:
            return False
        has_changed = self._end_what_is_due() | self.attendance.wait_for(self.waiting, self._time.now)
        if has_changed:
            self._go_on()
        return has_changed or self.clock != before

    def question(self) -> Question | None:
        """The next thing for a bot to think about, if it is time."""
        # Nobody moves in a round that the screens have not come to, since it may never be played.
        if not self._is_running or self._rounds.is_ahead_of(self.cue):
            return None
        if self._talk_ends is not None:
            return self._next_line()
        if self._is_secret:
            may_think = self._is_in("moment", "window") and not self._secret_move
        else:
            may_think = self._is_in("beat", "thinking") and not any(
                self._seconds(self._match.log[at]) for at in self._unreleased()
            )
        if not may_think or (seat := self._bot_asked()) is None:
            return None
        chance = luck(self._match, seat, self._play.table.position.seed)
        return Question(self._step, partial(bot_move, self._match.fork(), seat, chance, self._play.seating))

    def _next_line(self) -> Question | None:
        """A bot thinks of it while the last line is showing."""
        is_time = self._is_in("beat") and not self._unreleased()
        if not is_time or (seat := next_speaker(self._match, self._play.seating)) is None:
            return None
        chance = luck(self._match, seat, self._play.table.position.seed)
        manner = self._play.seating.manner_at(seat, self._match.game.id)
        return Question(self._step, partial(bot_remark, self._match.fork(), seat, chance, manner))

    def answer(self, question: Question, move: Move) -> None:
        """It is dropped if the game has moved on in the meantime, or the seat's person has come back."""
        if question.step != self._step:
            return
        if move.verb in self._game.talk_verbs:
            if self._talk_ends is not None and move.seat not in self._play.seating.people:
                self._make(move)
        elif self.attendance.is_bot(move.seat):
            if self._is_secret:
                self._secret_move = move
            else:
                self._make(move)

    @property
    def _is_secret(self) -> bool:
        return self._play.is_at_secret and self._play.calls.speaker is None

    def _bot_asked(self) -> Seat | None:
        return next(filter(self.attendance.is_bot, self._match.waiting()), None)

    def _make(self, move: Move | None) -> None:
        """None goes past a secret step that has nobody to ask."""
        self._step, self._secret_move, self._has_declined = self._step + 1, None, False
        if move:
            self._asked.discard(move.seat)
            self.attendance.stop_waiting_for(move.seat)
            if move.seat in self.attendance.covered:
                self._play.stand_ins.add(len(self._match.moves) + 1)
            self._play.make(move)
        else:
            self._play.close_call()

    def _close_secret(self) -> None:
        if not (holders := self._match.waiting()):
            self._make(None)
            return
        seat = holders[0]
        asked = self.asks.pop(seat, None) if is_asked_ahead(self._match, self._play.seating) else None
        move = asked or (self._secret_move if self.attendance.is_bot(seat) and not self._has_declined else None)
        self._make(move if move and not self._match.check(move) else Move(seat, PASS))

    def _end_what_is_due(self) -> bool:
        if not self._is_running:
            return False
        now, wait, are_ready = self._time.now, self._wait, self.attendance.are_ready
        if self._talk_ends is not None and (now >= self._talk_ends or are_ready):
            self._talk_ends = None
        elif wait and (now >= wait.ends or (wait.kind == "round" and are_ready)):
            self._wait = None
            if wait.kind in ("moment", "window"):
                self._close_secret()
        else:
            return False
        if self._talk_ends is None:
            self.attendance.ready.clear()
        return True

    def _begin(self, kind: Pause, seconds: float) -> None:
        self._wait = Wait(kind, self._time.now + seconds)

    def _go_on(self) -> None:
        """Release what comes next, and begin the next wait."""
        while not self._wait and self.cue < self._rounds.end:
            self._release()
        if self._wait or self.is_over or self._talk_ends is not None:
            return
        if self._is_secret and self._play.call:
            self._begin("window", clock.WINDOW_SECONDS)
            self.still, self.still_cue = self._match.fork(), self.cue
        elif self._is_secret:
            self._begin("moment", clock.THINKING_SECONDS)
        elif self._bot_asked() is not None:
            self._begin("thinking", clock.THINKING_SECONDS)
        else:
            self._put_decision()

    def _put_decision(self) -> None:
        self._asked, self.still, self.still_cue = set(self._match.waiting()), self._match.fork(), self.cue

    def _release(self) -> None:
        log, at = self._match.log, self.cue
        if self._ends_round(at) and self._rested != at:
            self._rested = at
            self._begin("round", clock.ROUND_SECONDS)
            return
        self.cue += 1
        if seconds := self._seconds(log[at]):
            # Private records go with the public one before them, since time of their own would give them away.
            while self.cue < self._rounds.end and not log[self.cue].seen_by(PUBLIC):
                self.cue += 1
            self._beat = at
            self._begin("beat", seconds)
            if log[at].key in self._game.talk_after:
                self._talk_ends = self._time.now + clock.TALK_SECONDS

    def _seconds(self, record: Record) -> float:
        seen = record.seen_by(PUBLIC)
        return self._game.beat_seconds.get(seen.key, 0 if seen.quiet else clock.BEAT_SECONDS) if seen else 0

    def _unreleased(self, start: int = 0) -> range:
        return range(max(self.cue + start, 0), len(self._match.log))

    def _is_scored(self, at: int) -> bool:
        return self._match.frames is not None and self._game.round_is_over(self._match.frames[at])

    def _ends_round(self, at: int) -> bool:
        """Whether this record takes a finished round off the table."""
        return at > 0 and self._is_scored(at - 1) and not self._is_scored(at)
