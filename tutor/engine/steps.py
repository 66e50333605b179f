"""A game is a stack of frozen steps. Each runs by itself or asks one question, and returns what follows it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from tutor.engine.moves import PASS, Move, Piece, Seat
from tutor.engine.records import Phrase, Record

#: The state that a step works on.
S = TypeVar("S")
Steps: TypeAlias = Sequence["Step[Any]"]


@dataclass(frozen=True)
class Step(Generic[S]):
    """A subclass with fields is a frozen dataclass too. It is not an ABC, because isinstance on one is slow."""

    @abstractmethod
    def run(self, state: S, /) -> Steps:
        """Change the state, tell why, and return the steps that follow, in reading order."""


class InPhase(Protocol):
    phase: str


@dataclass(frozen=True)
class PhaseStart(Step[InPhase]):
    """A point at which play can be told to stop."""

    phase: str

    def run(self, state: InPhase, /) -> Steps:
        state.phase = self.phase
        return ()


class Interval(Step[object]):
    """The gap between two turns or rounds, where play stops unless it is told otherwise."""

    def run(self, state: object, /) -> Steps:
        return ()


class Slot(NamedTuple):
    """The next piece of a move, and what is worth offering for it, legal or not."""

    prompt: Phrase
    pieces: Sequence[Piece]
    #: The move may end here.
    optional: bool = False
    #: This piece and the one before it could change places.
    unordered: bool = False


class Decision(Step[S]):
    """A question for one or more seats. Running it is passing it."""

    verbs: ClassVar[tuple[str, ...]]
    #: Whether being asked gives a secret away. Such a decision comes up even when it has nobody to ask.
    secret: ClassVar[bool] = False

    @abstractmethod
    def asked(self, state: S, /) -> tuple[Seat, ...]:
        """The seats that still owe an answer, in seat order."""

    @abstractmethod
    def prompt(self, state: S, seat: Seat, /) -> Phrase: ...

    @abstractmethod
    def openings(self, state: S, seat: Seat, /) -> Iterable[Move]:
        """The first part of each move worth trying, but for passing."""

    @abstractmethod
    def check(self, state: S, move: Move, /) -> Record | None:
        """The refusal of a move that has one of `verbs` and any pieces at all, or None if it is legal."""

    @abstractmethod
    def make(self, state: S, move: Move, /) -> Steps: ...

    def slot(self, state: S, move: Move, /) -> Slot | None:
        """What a move that has been begun takes next, or None if it is whole."""
        return None

    def completions(self, state: S, begun: Move, /) -> Iterator[Move]:
        """Every way of filling the slots, legal or not."""
        unfinished = [begun]
        while unfinished:
            move = unfinished.pop()
            slot = self.slot(state, move)
            if slot is None or slot.optional or not slot.pieces:
                yield move
            if slot is None or (slot.optional and self.check(state, move)):
                continue
            seat, verb, pieces = move
            for piece in reversed(slot.pieces):
                if not slot.unordered or str(piece) >= str(pieces[-1]):
                    unfinished.append(Move(seat, verb, (*pieces, piece)))

    def legal_moves(self, state: S, seat: Seat, /) -> list[Move]:
        """But for passing. A decision with very many may list the same ones more quickly."""
        moves = self.openings(state, seat)
        if type(self).slot is not Decision.slot:
            moves = [move for opening in moves for move in self.completions(state, opening)]
        return [move for move in moves if self.check(state, move) is None]

    def optional(self, state: S, /) -> bool:
        return False

    def candidates(self, state: S, /) -> tuple[Seat, ...]:
        """For a secret decision, the seats that it could be asking as far as everyone knows."""
        return self.asked(state)

    def announcement(self) -> Phrase:
        """For a secret decision, what the whole table can be asked."""
        raise NotImplementedError

    def seems_open_to(self, state: S, seat: Seat, /) -> bool:
        """Whether, for all that this seat knows, somebody may be being asked."""
        return True

    def gives_way_to(self, state: S, move: Move, /) -> bool:
        """Whether a table file passes this decision in order to reach a later move."""
        return self.optional(state)

    def run(self, state: S, /) -> Steps:
        return ()

    def takes(self, state: S, move: Move, /) -> bool:
        answers = move.verb in self.verbs or (move.verb == PASS and not move.pieces and self.optional(state))
        return answers and move.seat in self.asked(state)


@dataclass(frozen=True)
class Floor(Decision[S]):
    """One seat's chance to speak. The rules never wait for it, so a game plays the same whatever is said.

    Its `openings` are whole moves, and are just those that `check` allows.
    """

    seat: Seat

    def asked(self, state: S, /) -> tuple[Seat, ...]:
        return (self.seat,)

    @abstractmethod
    def offers(self, state: S, begun: Move | None, /) -> tuple[Phrase, Sequence[Move]]:
        """There are too many lines to show at once. An offer that is not a whole move leads to more."""
