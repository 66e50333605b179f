"""The one owner of a whole game."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import RLock
from typing import NamedTuple

from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Record, seen_by
from tutor.engine.viewers import Witness, seat_of
from tutor.files.source import Source
from tutor.learning.rooms.bots import luck, moves_by
from tutor.learning.rooms.calls import NO_CALLS, Calls
from tutor.learning.rooms.conductor import Conductor
from tutor.learning.rooms.names import narrator_for
from tutor.learning.rooms.proceedings import Proceedings
from tutor.learning.rooms.saving import game_text, read_game
from tutor.learning.rooms.seating import ALONE, Seating
from tutor.learning.rooms.sight import ANY_TIME, Beat, Choice, Sight, beats_of, choice_at, talk_decision
from tutor.learning.rooms.undo import last_choice
from tutor.tables.notation import MAX_MOVES
from tutor.tables.table_file import TableFile
from tutor.wording.narrator import Narrator


class Finished(NamedTuple):
    """A game that is over, and so has no more secrets."""

    table: TableFile
    match: Match
    seating: Seating
    narrator: Narrator
    #: As in `Proceedings`.
    stand_ins: frozenset[int]


class Room:
    """Any thread may call it. Until the game is over, only `as_text` gives away more than a `Sight`."""

    def __init__(
        self,
        table: TableFile,
        seating: Seating = ALONE,
        calls: Calls = NO_CALLS,
        stand_ins: Iterable[int] = (),
        *,
        is_seen: bool = False,
        last_round: int | None = None,
    ) -> None:
        """If it `is_seen`, all that leads up to the next choice counts as history."""
        self.game, self.narrator = table.game, narrator_for(table, seating)
        self._lock = RLock()
        #: It rises whenever a sight or `as_text` may have changed. It counts secrets too, so it is for no page.
        self.changes = 0
        #: Each viewer's last sight, and `changes` when it was last found to be true.
        self._sights: dict[Witness, tuple[Sight, int]] = {}
        self._open(Proceedings(table, seating, calls, stand_ins), is_seen=is_seen)
        self._play.rounds.last = last_round
        self._conductor = Conductor(self._play, calls) if seating.has_devices else None
        if self._conductor:
            self._history = self._conductor.history
        #: The number of the file's first illegal move, just before which the game goes on.
        self.refused_move = self._play.refusal.number if self._play.refusal else None

    @classmethod
    def read(cls, source: Source, seating: Seating | None = None, last_round: int | None = None) -> "Room":
        """A file knows who the people are, but not whether they have devices. Raises InvalidFile."""
        return cls(*read_game(source, seating), last_round=last_round)

    def _open(self, play: Proceedings, *, is_seen: bool) -> None:
        self._play = play
        self._history = len(play.match.log) if is_seen or play.match.over else play.history
        #: For each viewer: how much of the log has been read, the beats in it, and how many of those are history.
        self._reels: dict[Witness, tuple[int, tuple[Beat, ...], int]] = {}

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
            self.changes += 1

    @property
    def seating(self) -> Seating:
        return self._play.seating

    @property
    def _is_over(self) -> bool:
        return self._conductor.is_over if self._conductor else self._play.match.over

    def sight(self, viewer: Witness) -> Sight:
        with self._lock:
            last, changes = self._sights.get(viewer, (None, -1))
            if last and changes == self.changes:
                return last
            sight = self._look(viewer, last.version if last else 0)
            sight = last if last and sight == last else sight._replace(version=sight.version + 1)
            self._sights[viewer] = sight, self.changes
            return sight

    def _look(self, viewer: Witness, version: int) -> Sight:
        play, conductor, seat = self._play, self._conductor, seat_of(viewer)
        still, cue = (conductor.still, conductor.cue) if conductor else (play.match.fork(), len(play.match.log))
        beats, history = self._reel(viewer, cue)
        has_news = conductor and beats and self._count(viewer, max(conductor.still_cue, 0), cue)
        sight = Sight(
            version=version,
            viewer=viewer,
            rulings=dict(still.state.rulings),
            house_rules=play.table.position.rulings,
            seating=play.seating,
            view=beats[-1].view() if has_news else self.game.view(still.state, viewer),
            beats=beats,
            history=history,
            own_moves=0 if seat is None else moves_by(play.match, seat),
            choice=self._choice(still, seat) if seat is not None and (conductor or play).is_asking(seat) else None,
            standing=None,
            call=(conductor or play).call,
            waiting=conductor.waiting if conductor else play.waiting if play.call else still.waiting(viewer),
            winners=play.rounds.played().state.winners if self._is_over else None,
            round=play.rounds.at(cue),
        )
        if not conductor:
            return sight
        moment = None if seat is None else conductor.moment_ahead(seat)
        floor = None if seat is None else conductor.floor(seat)
        return sight._replace(
            floor=self._choice(floor, seat, talk_decision(sight.own_moves)) if floor and seat is not None else None,
            standing=self._choice(moment, seat, ANY_TIME) if moment and seat is not None else None,
            asked=None if seat is None else conductor.asks.get(seat),
            playing=range(len(beats) - self._count(viewer, conductor.playing, cue), len(beats)),
            clock=conductor.clock,
            ready=frozenset(conductor.attendance.ready),
            covered=frozenset(conductor.attendance.covered),
            is_paused=conductor.is_paused,
            last_round=play.rounds.last,
            is_cut_short=conductor.is_over and play.rounds.are_up,
        )

    def _count(self, viewer: Witness, start: int, end: int) -> int:
        return len(seen_by(self._play.match.log[start:end], viewer))

    def _reel(self, viewer: Witness, cue: int) -> tuple[tuple[Beat, ...], int]:
        read, beats, history = self._reels.get(viewer) or (0, (), self._count(viewer, 0, self._history))
        self._reels[viewer] = cue, beats + beats_of(self._play.match, viewer, read, cue), history
        return self._reels[viewer][1:]

    def _choice(self, still: Match, seat: Seat, decision: int | None = None) -> Choice:
        match, seed = self._play.match, self._play.table.position.seed
        return choice_at(still, seat, moves_by(match, seat) if decision is None else decision, luck(match, seat, seed))

    def submit(self, seat: Seat, decision: int, move: Move) -> Record | None:
        """The refusal, if it is not legal. A move for a decision that has gone is ignored."""
        with self._changing():
            match, conductor = self._play.match, self._conductor
            if move.seat != seat:
                return None
            if decision == ANY_TIME and conductor and (moment := conductor.moment_ahead(seat)):
                if not (refusal := moment.check(move)) and move.verb != PASS:
                    conductor.ask(move)
                return refusal
            if conductor and move.verb in self.game.talk_verbs:
                if decision != talk_decision(moves_by(match, seat)) or not conductor.floor(seat):
                    return None
                if not (refusal := match.check(move)):
                    conductor.say(move)
                return refusal
            table = conductor or self._play
            if not table.is_asking(seat) or decision != moves_by(match, seat):
                return None
            if not (refusal := match.check(move)):
                table.make(move)
            return refusal

    def tick(self, now: float) -> None:
        """Among devices, time passes and bots think only here. `now` is in seconds, on any steady clock."""
        if not (conductor := self._conductor):
            return
        # Thinking comes first, so that what the last tick released has gone out before any of it is done.
        while True:
            with self._lock:
                if not (question := conductor.question()):
                    self.changes += conductor.tick(now)
                    return
            move = question.think()
            with self._changing():
                conductor.answer(question, move)

    def reseat(self, seating: Seating) -> None:
        """Someone has gone away, come back, or taken over from a bot."""
        with self._changing():
            if (seating.names, seating.people) != (self.seating.names, self.seating.people):
                self.narrator = narrator_for(self._play.table, seating)
            self._play.reseat(seating)
            if self._conductor:
                self._conductor.reseat(seating)

    def ready(self, seat: Seat) -> None:
        """This person has talked or looked enough, needs more time for a choice, or wants their seat back."""
        with self._changing():
            if self._conductor:
                self._conductor.ready(seat)

    def pause(self, is_paused: bool) -> None:
        """Every clock stands still, and nobody can move."""
        with self._changing():
            if self._conductor:
                self._conductor.is_paused = is_paused

    def ring(self, is_last: bool) -> None:
        """Among devices: stop when this round is over, or play to the end after all."""
        with self._changing():
            if self._conductor:
                self._conductor.ring(is_last)

    def leave_to_bots(self) -> None:
        """After the bell, they finish the round at a table that everyone has left. Whoever comes back plays again."""
        with self._changing():
            if self._conductor:
                self._conductor.leave_to_bots()

    def is_out(self, seat: Seat) -> bool:
        """Everyone sees that, or is about to."""
        with self._lock:
            return self.game.is_out(self._play.match.state, seat)

    def speak_up(self, seat: Seat) -> None:
        """Answer the open call. If the power is this seat's, everyone sees the table wait for its move."""
        with self._changing():
            (self._conductor or self._play).speak_up(seat)

    def nobody_answers(self) -> None:
        """At one screen, the people say when a call is over."""
        with self._changing():
            if self._play.call and not self.seating.has_devices:
                self._play.close_call()

    def undo(self) -> bool:
        """Go back to before a person's last choice, if there is one. False if a secret has been seen since."""
        with self._changing():
            play = self._play
            moves, is_barred = last_choice(play.table, play.match, play.seating, play.calls)
            if moves is not None and not is_barred:
                earlier = replace(play.table, moves=tuple(play.match.moves[:moves]))
                self._open(Proceedings(earlier, play.seating, Calls(MAX_MOVES), play.stand_ins), is_seen=True)
            return not is_barred

    def as_text(self) -> str:
        """A table file, seed and all: for saving, and for people who could turn each other's cards over anyway."""
        with self._lock:
            play = self._play
            calls = play.calls if play.call or play.calls.passed else None
            if conductor := self._conductor:
                calls = play.calls._replace(shown=conductor.cue, asks=tuple(conductor.asks.values()))
            calls = None if self._is_over and play.match.over else calls
            return game_text(play.table, play.match, play.seating, calls, play.stand_ins)

    def export(self) -> str | None:
        """What a player may be handed. Among devices the seed is a secret until the end."""
        with self._lock:
            return self.as_text() if self._is_over or not self.seating.has_devices else None

    def finished(self) -> Finished | None:
        with self._lock:
            play = self._play
            if not self._is_over:
                return None
            return Finished(play.table, play.rounds.played(), self.seating, self.narrator, frozenset(play.stand_ins))
