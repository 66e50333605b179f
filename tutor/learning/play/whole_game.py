"""A whole game, against bots or among people at one keyboard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from tutor.engine.chance import Chance
from tutor.engine.game import Advice, AnyGame
from tutor.engine.moves import PASS, SEATS, Move, Seat
from tutor.engine.position import Position
from tutor.engine.records import Phrase
from tutor.engine.steps import Decision
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.learning.play.bots import advice_for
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
        if role is None or choice or SEATS[0] in game.holders(game.view(match.state, ALL_SECRETS), role):
            return replace(table, moves=tuple(choice))
    raise AssertionError


class WholeGame:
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
        self._advance()

    @classmethod
    def read(cls, source: Source) -> "WholeGame":
        """Raises InvalidFile."""
        reader = Reader(source)
        table, top = read_table(reader)
        listed = reader.items(("people",), top.get("people", [top.get("you", table.position.names[0])]))
        people = [reader.seat(place, name) for place, name in listed]
        reader.finish()
        return cls(table, [seat for seat in dict.fromkeys(people) if seat is not None] or SEATS[:1])

    def as_text(self) -> str:
        return played_text(
            self.table, self.match.moves, people=[self.table.position.names[seat] for seat in self.people]
        )

    def branch(self, moves: int, rulings: Mapping[str, str] | None = None) -> "WholeGame":
        """The game as it was after so many moves, perhaps under other readings."""
        position = replace(self.table.position, rulings={**self.table.position.rulings, **(rulings or {})})
        game = WholeGame(replace(self.table, position=position, moves=tuple(self.match.moves[:moves])), self.people)
        # Under the same readings, all that leads up to the next choice has been seen already.
        game.history = game.history if rulings else len(game.match.log)
        return game

    def undone(self) -> "WholeGame":
        """The game as it was before the last choice that a person made."""
        moves = self.match.moves
        for at in reversed(range(len(moves))):
            if moves[at].seat in self.people and len((earlier := self.branch(at)).match.moves) <= at:
                return earlier
        return self

    @property
    def to_move(self) -> Seat | None:
        return None if self.open_question else next(iter(self.match.waiting()), None)

    @property
    def open_question(self) -> tuple[Phrase, tuple[Seat, ...]] | None:
        """With several people, a secret power is offered to them all aloud: calling one to the keyboard would tell."""
        state = self.match.state
        step = state.stack[-1] if state.stack else None
        if len(self.people) < 2 or not isinstance(step, Decision) or not step.secret:
            return None
        seats = tuple(seat for seat in step.candidates(state) if seat in self.people)
        return (step.announcement(), seats) if seats else None

    def answer_call(self, seat: Seat) -> bool:
        self.answering = seat if seat in self.match.waiting() else None
        return self.answering is not None

    def nobody_answers(self) -> None:
        asked = self.match.waiting()
        if not asked:
            self.match.step()
        else:
            self.match.make(Move(asked[0], PASS) if asked[0] in self.people else self.advice(asked[0]).move)
        self._advance()

    def make(self, move: Move) -> None:
        if self.match.make(move) is None:
            self._advance()

    def advice(self, seat: Seat) -> Advice:
        # Seeded from what this seat has done, since a count of all the moves would include secret passes.
        own = sum(move.seat == seat for move in self.match.moves)
        return advice_for(self.match, seat, Chance(self.table.position.seed * 7919 + own * len(SEATS) + seat))

    def _advance(self) -> None:
        match, self.answering = self.match, None
        while not match.over and not self.open_question:
            asked = match.waiting()
            if not asked:
                match.step()
            elif bots := [seat for seat in asked if seat not in self.people]:
                match.make(self.advice(bots[0]).move)
            elif match.moves and match.moves[-1].seat == asked[0] and match.can_only_pass():
                match.pass_decision()
            else:
                return
