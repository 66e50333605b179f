"""The one owner of a whole game."""

from dataclasses import replace
from threading import RLock
from typing import NamedTuple

from tutor.engine.match import Match
from tutor.engine.moves import PASS, Move, Seat
from tutor.engine.records import Record
from tutor.engine.viewers import Witness
from tutor.files.source import Source
from tutor.learning.rooms.bots import luck, moves_by
from tutor.learning.rooms.calls import NO_CALLS, Calls
from tutor.learning.rooms.proceedings import Proceedings
from tutor.learning.rooms.saving import game_text, read_game
from tutor.learning.rooms.seating import ALONE, Seating
from tutor.learning.rooms.sight import ANY_TIME, Beat, Choice, Sight, beats_of, choice_at
from tutor.learning.rooms.undo import last_choice
from tutor.tables.notation import MAX_MOVES
from tutor.tables.table_file import TableFile
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator


class Finished(NamedTuple):
    """A game that is over, and so has no more secrets."""

    table: TableFile
    match: Match
    people: tuple[Seat, ...]
    narrator: Narrator


class Room:
    """Any thread may call it. Until the game is over, only `as_text` gives away more than a `Sight`."""

    def __init__(
        self, table: TableFile, seating: Seating = ALONE, calls: Calls = NO_CALLS, *, is_seen: bool = False
    ) -> None:
        """If it `is_seen`, all that leads up to the next choice counts as history."""
        self.game, self.narrator = table.game, Narrator(table.game.id, shown_names(table.position.names))
        self._lock = RLock()
        #: It rises whenever a sight or `as_text` may have changed. It counts secrets too, so it is for no page.
        self.changes = 0
        self._sights: dict[Witness, Sight] = {}
        self._open(Proceedings(table, seating, calls), is_seen=is_seen)
        #: The number of the file's first illegal move, just before which the game goes on.
        self.refused_move = self._play.refusal.number if self._play.refusal else None

    @classmethod
    def read(cls, source: Source, seating: Seating | None = None) -> "Room":
        """A file knows who the people are, but not whether they have devices. Raises InvalidFile."""
        table, saved, calls = read_game(source)
        return cls(table, seating or saved, calls)

    def _open(self, play: Proceedings, *, is_seen: bool) -> None:
        self._play = play
        self._history = len(play.match.log) if is_seen or play.match.over else play.history
        #: For each viewer: how much of the log has been read, the beats in it, and how many of those are history.
        self._reels: dict[Witness, tuple[int, tuple[Beat, ...], int]] = {}

    @property
    def seating(self) -> Seating:
        return self._play.seating

    def sight(self, viewer: Witness) -> Sight:
        with self._lock:
            play, last = self._play, self._sights.get(viewer)
            still, (beats, history) = play.match.fork(), self._reel(viewer)
            sight = Sight(
                version=last.version if last else 0,
                viewer=viewer,
                rulings=dict(still.state.rulings),
                house_rules=play.table.position.rulings,
                seating=play.seating,
                view=self.game.view(still.state, viewer),
                beats=beats,
                history=history,
                own_moves=moves_by(play.match, viewer) if isinstance(viewer, Seat) else 0,
                choice=self._choice(still, viewer) if isinstance(viewer, Seat) and play.asks(viewer) else None,
                standing=self._standing(viewer) if isinstance(viewer, Seat) else None,
                call=play.call,
                waiting=play.waiting if play.call else still.waiting(viewer),
                winners=still.state.winners if still.over else None,
            )
            if sight != last:
                self._sights[viewer] = replace(sight, version=sight.version + 1)
            return self._sights[viewer]

    def _reel(self, viewer: Witness) -> tuple[tuple[Beat, ...], int]:
        match = self._play.match
        if viewer not in self._reels:
            old = beats_of(match, viewer, 0, self._history)
            self._reels[viewer] = self._history, old, len(old)
        read, beats, history = self._reels[viewer]
        self._reels[viewer] = len(match.log), beats + beats_of(match, viewer, read), history
        return self._reels[viewer][1:]

    def _choice(self, still: Match, seat: Seat, decision: int | None = None) -> Choice:
        match, seed = self._play.match, self._play.table.position.seed
        return choice_at(still, seat, moves_by(match, seat) if decision is None else decision, luck(match, seat, seed))

    def _standing(self, seat: Seat) -> Choice | None:
        moment = self._play.moment_ahead(seat)
        return self._choice(moment, seat, ANY_TIME) if moment else None

    def submit(self, seat: Seat, decision: int, move: Move) -> Record | None:
        """The refusal, if it is not legal. A move for a decision that has gone is ignored."""
        with self._lock:
            play = self._play
            if move.seat != seat:
                return None
            if decision == ANY_TIME and (moment := play.moment_ahead(seat)):
                if not (refusal := moment.check(move)) and move.verb != PASS:
                    play.ahead[seat] = move
                return refusal
            if not play.asks(seat) or decision != moves_by(play.match, seat):
                return None
            if not (refusal := play.match.check(move)):
                play.make(move)
                self.changes += 1
            return refusal

    def tick(self, now: float) -> None:
        """Among devices, bots move and windows close only here. `now` is in seconds, on any steady clock."""
        with self._lock:
            self._play.tick(now)
            self.changes += 1

    def reseat(self, seating: Seating) -> None:
        """Someone has gone away, come back, or taken over from a bot."""
        with self._lock:
            self._play.reseat(seating)

    def ready(self, seat: Seat) -> None:
        """This person has talked or looked enough, or wants their seat back from a bot."""

    def pause(self, is_paused: bool) -> None:
        """Every clock stands still, and nobody can move."""

    def speak_up(self, seat: Seat) -> None:
        """Answer the open call. If the power is this seat's, everyone sees the table wait for its move."""
        with self._lock:
            self._play.speak_up(seat)

    def nobody_answers(self) -> None:
        """At one screen, the people say when a call is over."""
        with self._lock:
            if self._play.call and not self.seating.has_devices:
                self._play.close_call()

    def undo(self) -> bool:
        """Go back to before a person's last choice, if there is one. False if a secret has been seen since."""
        with self._lock:
            play = self._play
            moves, is_barred = last_choice(play.table, play.match, play.seating, play.calls)
            if moves is not None and not is_barred:
                earlier = replace(play.table, moves=tuple(play.match.moves[:moves]))
                self._open(Proceedings(earlier, play.seating, Calls(MAX_MOVES)), is_seen=True)
            return not is_barred

    def as_text(self) -> str:
        """A table file, seed and all: for saving, and for people who could turn each other's cards over anyway."""
        with self._lock:
            play = self._play
            has_calls = (play.call or play.calls.passed) and not play.match.over
            return game_text(play.table, play.match, play.seating.people, play.calls if has_calls else None)

    def export(self) -> str | None:
        """What a player may be handed. Among devices the seed is a secret until the end."""
        with self._lock:
            return self.as_text() if self._play.match.over or not self.seating.has_devices else None

    def finished(self) -> Finished | None:
        with self._lock:
            match = self._play.match
            return Finished(self._play.table, match, self.seating.people, self.narrator) if match.over else None
