"""A whole game, against bots or among people at one keyboard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from tutor.engine.advancing import advance, pass_if_forced
from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.jobs.coach import Advice
from tutor.engine.match import Checkpoint, Match
from tutor.engine.moves import PASS, SEATS, Move, Seat
from tutor.engine.position import Position
from tutor.engine.records import Phrase
from tutor.engine.steps import Decision
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.learning.play.bots import advice_for
from tutor.tables.notation import MAX_MOVES
from tutor.tables.playing import play_moves
from tutor.tables.table_file import TableFile, read_table
from tutor.tables.writing import played_text
from tutor.wording.cast import CAST, shown_names
from tutor.wording.narrator import Narrator

USUAL_PLAYERS = 4


def new_table(game: AnyGame, players: int, seed: int, rulings: Mapping[str, str], role: str | None = None) -> TableFile:
    """With a `role`, the seed is the first from this one on that deals or offers it to the first seat."""
    for tried in count(seed):
        table = TableFile(game, Position.new_game(list(CAST)[:players], tried, rulings))
        match = table.start()
        match.run()
        choice = [move for move in match.legal_moves(SEATS[0]) if move.pieces == (role,)]
        if role is None or choice or game.roles_held(match.state)[0] == role:
            return replace(table, moves=tuple(choice))
    raise AssertionError


class _LastChoice(NamedTuple):
    #: The game just before a person's last choice, if one has been made.
    before: Checkpoint | None
    #: Whether that choice answered a call, or a call has been answered since, if only by silence.
    call_answered: bool


class WholeGame:
    """With several people, a secret power is offered in a call to the whole table."""

    def __init__(self, table: TableFile, people: Sequence[Seat] = SEATS[:1]) -> None:
        self.table, self.people = table, tuple(people)
        self.narrator = Narrator(table.game.id, shown_names(table.position.names))
        self.match = table.start(filmed=True)
        #: Set if the file's moves could be played only up to one that is illegal.
        self.refusal = play_moves(self.match, table.moves)
        #: How much of the log was history when this game was opened.
        self.history = len(self.match.log)
        #: The person who has spoken up for the power that is being offered aloud.
        self.answering: Seat | None = None
        #: The last person who has spoken up for it, rightly or not.
        self._speaker: Seat | None = None
        #: Calls since the last move for a power that nobody could use. No move records them.
        self._empty_calls = 0
        self._advance()

    @classmethod
    def read(cls, source: Source) -> "WholeGame":
        """Raises InvalidFile."""
        reader = Reader(source)
        table, top = read_table(reader)
        listed = reader.items(("people",), top.get("people", [top.get("you", table.position.names[0])]))
        people = [reader.seat(place, name) for place, name in listed]
        calls = reader.table(("calls",), top.get("calls", {}), ("passed", "speaker"))
        passed = reader.number(("calls", "passed"), calls.get("passed", 0))
        speaker = reader.seat(("calls", "speaker"), calls["speaker"]) if "speaker" in calls else None
        reader.finish()
        game = cls(table, [seat for seat in dict.fromkeys(people) if seat is not None] or SEATS[:1])
        game._pass_empty_calls(MAX_MOVES if "calls" not in top and game._is_all_but_over() else passed or 0)
        if speaker is not None and game.open_question:
            game.answer_call(speaker)
        if game.match.over:
            game.history = len(game.match.log)
        return game

    def _is_all_but_over(self) -> bool:
        """A file that does not count its calls is taken to be finished if there is no move left to make."""
        return advance(self.match.fork())

    def _pass_empty_calls(self, most: int) -> None:
        for _ in range(most):
            if not self.open_question or self.match.waiting():
                return
            self.history = len(self.match.log)
            self.nobody_answers()

    def as_text(self) -> str:
        names = self.table.position.names
        calls: dict[str, Any] = {"passed": self._empty_calls} if self._empty_calls or self.open_question else {}
        if self._speaker is not None:
            calls["speaker"] = names[self._speaker]
        people = [names[seat] for seat in self.people]
        return played_text(self.table, self.match.moves, people=people, calls=calls or None)

    def branch(self, moves: int, rulings: Mapping[str, str] | None = None) -> "WholeGame":
        """The game as it was after so many moves, perhaps under other readings."""
        position = replace(self.table.position, rulings={**self.table.position.rulings, **(rulings or {})})
        game = WholeGame(replace(self.table, position=position, moves=tuple(self.match.moves[:moves])), self.people)
        # Under the same readings, all that leads up to the next choice has been seen already.
        game.history = game.history if rulings else len(game.match.log)
        return game

    def undone(self) -> "WholeGame":
        """The game as it was before the last choice that a person made, or this game if that cannot be."""
        choice = self._last_choice()
        if choice.before is None or self._is_barred(choice):
            return self
        earlier = self.branch(choice.before.moves)
        earlier._pass_empty_calls(MAX_MOVES)
        earlier.history = len(earlier.match.log)
        return earlier

    @property
    def undo_is_barred(self) -> bool:
        """Whether there is a choice to take back, but a secret has been seen since. Never, alone against bots."""
        return len(self.people) > 1 and self._is_barred(self._last_choice())

    def _is_barred(self, choice: _LastChoice) -> bool:
        # "Nobody" bars it whether or not a person held the power, or trying to undo would tell which.
        if choice.call_answered:
            return True
        if choice.before is None or len(self.people) < 2:
            return False
        match, before = self.match, choice.before
        since = (*(match.frames or ())[before.records :], match.state)
        return any(match.game.secret_came_out(before.state, state, match.moves[before.moves].seat) for state in since)

    def _last_choice(self) -> _LastChoice:
        match, before, called = self.table.start(), None, False
        for move in self.match.moves:
            advance(match, waits=self._call)
            called = called or self._call(match) is not None
            match.run()
            if move.seat in self.people and not self._needless_pass(match):
                before, called = match.mark(), self._call(match) is not None
            match.make(move)
        return _LastChoice(before, called or self._empty_calls > 0 or self._speaker is not None)

    @property
    def to_move(self) -> Seat | None:
        return None if self.open_question else next(iter(self.match.waiting()), None)

    @property
    def open_question(self) -> tuple[Phrase, tuple[Seat, ...]] | None:
        """With several people, a secret power is offered to them all aloud: calling one to the keyboard would tell."""
        return self._call(self.match)

    def _call(self, match: Match) -> tuple[Phrase, tuple[Seat, ...]] | None:
        step = None if match.over else match.state.stack[-1]
        if len(self.people) < 2 or not isinstance(step, Decision) or not step.secret:
            return None
        seats = tuple(seat for seat in step.candidates(match.state) if seat in self.people)
        return (step.announcement(), seats) if seats else None

    def answer_call(self, seat: Seat) -> bool:
        self._speaker = seat if self.open_question else None
        self.answering = seat if seat in self.match.waiting() else None
        return self.answering is not None

    def nobody_answers(self) -> None:
        if not self.open_question:
            return
        if asked := self.match.waiting():
            self.make(Move(asked[0], PASS) if asked[0] in self.people else self.advice(asked[0]).move)
        else:
            self.match.step()
            self._empty_calls += 1
            self._advance()

    def make(self, move: Move) -> None:
        if self.match.make(move) is None:
            self._empty_calls = 0
            self._advance()

    def advice(self, seat: Seat) -> Advice:
        # Seeded from what this seat has done, since a count of all the moves would include secret passes.
        own = sum(move.seat == seat for move in self.match.moves)
        return advice_for(self.match, seat, Chance(self.table.position.seed * 7919 + own * len(SEATS) + seat))

    def _advance(self) -> None:
        moves, self.answering, self._speaker = len(self.match.moves), None, None
        advance(self.match, self._answer, waits=self._call)
        if len(self.match.moves) > moves:
            self._empty_calls = 0

    def _answer(self, match: Match) -> Move | None:
        bots = [seat for seat in match.waiting() if seat not in self.people]
        return self.advice(bots[0]).move if bots else self._needless_pass(match)

    @staticmethod
    def _needless_pass(match: Match) -> Move | None:
        """A person who has just moved is not asked again only to pass."""
        return pass_if_forced(match) if match.moves and match.moves[-1].seat == match.waiting()[0] else None
