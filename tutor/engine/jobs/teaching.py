"""What lessons, scenarios and drills ask of a game. A game that teaches also has a coach."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from tutor.engine.chance import Chance
from tutor.engine.game import S, V
from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.position import Position
from tutor.engine.records import Fact, Record


class Chart(NamedTuple):
    """A reference table for lessons. Each heading is a key or a term among the game's names."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Fact]]


#: By place, the roles there, each with its points, or with none if nobody holds it.
Scores: TypeAlias = Mapping[str, Sequence[tuple[str, int | None]]]


class AidFacts(NamedTuple):
    """What a player aid takes from the rules. Each function is given the table's rulings."""

    #: For its entry about this rule, card or term.
    figures: Callable[[str, Mapping[str, str]], Mapping[str, Fact]]
    #: By row and then by column, whether the column beats the row.
    grid: Mapping[str, Mapping[str, bool]] = {}
    #: One round's, as an example.
    scores: Callable[[Mapping[str, str]], Scores] = lambda _: {}


class Miscount(NamedTuple):
    """The facts that a record would have had under a common misreading."""

    facts: Mapping[str, Fact]
    #: The key of a sentence that names the misreading.
    misreading: str


#: Stands for every seat, among the holders of habits.
EVERYONE = "everyone"


class Habits(NamedTuple):
    """How a scenario's seats are known to behave."""

    learner: Seat
    #: By seat, by role, or for everyone.
    held: Mapping[Piece, Sequence[str]]

    def of(self, seat: Seat, role: str) -> list[str]:
        """The most particular first."""
        return [habit for holder in (seat, role, EVERYONE) for habit in self.held.get(holder, ())]


@dataclass(frozen=True)
class Line(Generic[S]):
    """One seat's moves from the parting on, all that followed, and how it ended."""

    moves: Sequence[Move]
    records: Sequence[Record]
    end: S


@dataclass(frozen=True)
class Slip(Generic[S]):
    """Where a line was lost, beside one that wins from there."""

    #: The last position from which the goal could be reached.
    before: S
    lost: Line[S]
    won: Line[S]

    @property
    def move(self) -> Move:
        return self.lost.moves[0]


class Riddle(NamedTuple):
    """A position that may make a puzzle, in which the first seat is to get one of its numbers as high as it can."""

    position: Position
    #: The key of that number, and the phase at whose start it is read. With none, the end of the turn or round.
    aim: str
    until: str | None = None
    #: What the other seats will do.
    others: Sequence[Move] = ()
    #: Whether every secret card is shown.
    is_face_up: bool = False


class Teaching(ABC, Generic[S, V]):
    charts: Mapping[str, Chart]
    aid: AidFacts
    #: The habits that a scenario can give its seats.
    habits: Sequence[str] = ()

    @abstractmethod
    def starter(self, names: Sequence[str], /) -> Position:
        """A plain position to start editing from, with every key that any phase needs."""

    @abstractmethod
    def riddle(self, names: Sequence[str], chance: Chance, /) -> Riddle:
        """One at random, for as many of these names as it needs. It need not be hard, or even possible."""

    @abstractmethod
    def show(self, state: S, seat: Seat, others: Sequence[Seat], deck: int, /) -> None:
        """Let a seat see other seats' secret cards and so many of the cards that nobody holds, as a teacher might."""

    @abstractmethod
    def holders(self, view: V, role: str, /) -> list[Piece]:
        """Every seat, or other place, that could hold this role for all that the viewer knows."""

    def unusual_roles(self, view: V, /) -> Sequence[str]:
        """The roles at this table that a new game under its rulings would not have."""
        return ()

    def by_habit(self, state: S, move: Move, habits: Habits, /) -> Move:
        """A legal move, as its seat's habits would change it."""
        return move

    @abstractmethod
    def lookalikes(self, state: S, habits: Habits, /) -> Iterable[S]:
        """Equally likely states that a learner who knows the habits could not tell from the real one."""

    @abstractmethod
    def miscounts(self, view: V, record: Record, /) -> Iterable[Miscount]:
        """Wrong answers for a drill on this record, given an onlooker's view just before it."""

    @abstractmethod
    def misplays(self, state: S, seat: Seat, /) -> Iterable[Move]:
        """Whole moves that someone who has misread the rules might try here. Some may be legal."""

    @abstractmethod
    def at_fault(self, slip: Slip[S], /) -> Sequence[str]:
        """The rules that made a line lose, the likeliest first. Never one that the app carries out itself."""
