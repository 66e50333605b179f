"""All that the rest of the program may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from tutor.engine.chance import Chance
from tutor.engine.changes import Changes
from tutor.engine.hosting import Script
from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.position import Fault, Field, Position
from tutor.engine.questions import Answer, Query
from tutor.engine.records import Fact, Phrase, Record
from tutor.engine.slips import Slip
from tutor.engine.state import State
from tutor.engine.viewers import Viewer

S = TypeVar("S", bound=State)
V = TypeVar("V")
#: How many are drawn, in a game that cannot list them all.
LOOKALIKES = 100


class Chart(NamedTuple):
    """A reference table for lessons. Each heading is a key or a term among the game's names."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Fact]]


class Advice(NamedTuple):
    move: Move
    reason: Phrase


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


class Game(ABC, Generic[S, V]):
    """`S` is the whole state. `V` is a view: what one viewer knows of it."""

    id: str
    players: range
    phases: Sequence[str]
    #: Each switch's values, the default first.
    switches: Mapping[str, Sequence[str]]
    #: The characters or animals that a seat can be.
    roles: Sequence[str]
    #: The key of a seat that holds its role.
    role_key: str
    #: Each card and role, with the heading that it is listed under.
    card_types: Mapping[str, str]
    charts: Mapping[str, Chart]
    verbs: Sequence[str]
    #: Every id that can follow a verb.
    pieces: Sequence[str]
    table_fields: Mapping[str, Field]
    seat_fields: Mapping[str, Field]
    #: The habits that a scenario can give its seats.
    habits: Sequence[str] = ()

    def rulings_of(self, position: Position) -> dict[str, str]:
        return {switch: position.rulings.get(switch, values[0]) for switch, values in self.switches.items()}

    @abstractmethod
    def starter(self, names: Sequence[str], /) -> Position:
        """A plain position to start editing from, with every key that any phase needs."""

    @abstractmethod
    def faults(self, position: Position, /) -> Iterable[Fault]:
        """Every reason why the box cannot make this position."""

    @abstractmethod
    def start(self, position: Position, /) -> S:
        """The state for a position without faults, before any step has run."""

    @abstractmethod
    def objection(self, state: S, move: Move, /) -> Record:
        """Why a move that answers no open decision cannot be made now."""

    @abstractmethod
    def wants_seat(self, move: Move, /) -> bool:
        """Whether the next piece of this unfinished move is a seat."""

    @abstractmethod
    def describe(self, move: Move, /) -> Phrase:
        """A whole, well-formed move, as advice to its player."""

    @abstractmethod
    def rule_facts(self, rule: str, /) -> Mapping[str, Fact]:
        """The numbers and names that fill a rule's text in the catalogue."""

    def answer(self, question: Query, /) -> Answer | None:
        """What happens in the position that a question names, if it clearly names one."""
        return None

    @abstractmethod
    def host(self, position: Position, changes: Changes, /) -> Script[None]:
        """Leads a new game with the real cards, from setting up to its winner."""

    def temptations(self, state: S, seat: Seat, /) -> Iterable[Move]:
        """Openings that belong to another moment, shown so that the seat can ask why not."""
        return ()

    @abstractmethod
    def view(self, state: S, viewer: Viewer, /) -> V:
        """What the viewer knows."""

    @abstractmethod
    def insights(self, view: V, /) -> list[Record]:
        """What the viewer has seen and what follows for certain, each with its reason. Never empty."""

    @abstractmethod
    def roles_held(self, state: S, /) -> Sequence[str]:
        """Each seat's role, secret or not, once they have all been dealt."""

    @abstractmethod
    def holders(self, view: V, role: str, /) -> list[Piece]:
        """Every seat, or other place, that could hold this role for all that the viewer knows."""

    def is_out(self, state: S, seat: Seat, /) -> bool:
        """Whether a seat has been knocked out of the game."""
        return False

    def round_is_over(self, state: S, /) -> bool:
        """Whether the secrets so far no longer matter, so that a replay may show them."""
        return not state.stack

    @abstractmethod
    def table(self, view: V, /) -> dict[str, Any]:
        """A view under the keys of a position, with None for whatever is unknown."""

    @abstractmethod
    def reguess(self, state: S, viewer: Viewer, chance: Chance, /) -> S:
        """Another state that this viewer could not tell from the real one."""

    def by_habit(self, state: S, move: Move, habits: Habits, /) -> Move:
        """A legal move, as its seat's habits would change it."""
        return move

    def lookalikes(self, state: S, habits: Habits, /) -> Iterable[S]:
        """Equally likely states that a learner who knows the habits could not tell from the real one."""
        chance = Chance(0)
        return (self.reguess(state, habits.learner, chance) for _ in range(LOOKALIKES))

    @abstractmethod
    def secret_came_out(self, before: S, after: S, mover: Seat, /) -> bool:
        """Whether anyone saw something hidden between these states, other than a card that the mover chose to play."""

    @abstractmethod
    def show(self, state: S, seat: Seat, others: Sequence[Seat], deck: int, /) -> None:
        """Let a seat see other seats' secret cards and so many of the cards that nobody holds, as a teacher might."""

    @abstractmethod
    def advise(self, view: V, openings: Sequence[Move], chance: Chance, /) -> Advice:
        """The coach's move, which completes one of the openings that lead to a legal move."""

    @abstractmethod
    def standings(self, view: V, /) -> list[float]:
        """How well each seat is doing, on any scale."""

    @abstractmethod
    def miscounts(self, view: V, record: Record, /) -> Iterable[Miscount]:
        """Wrong answers for a drill on this record, given an onlooker's view just before it."""

    @abstractmethod
    def misplays(self, state: S, seat: Seat, /) -> Iterable[Move]:
        """Whole moves that someone who has misread the rules might try here. Some may be legal."""

    @abstractmethod
    def at_fault(self, slip: Slip[S], /) -> Sequence[str]:
        """The rules that made a line lose, the likeliest first. Never one that the app carries out itself."""

    def playable_roles(self, players: int, rulings: Mapping[str, str], /) -> Sequence[str]:
        """The roles that a new game can deal."""
        return self.roles

    def unusual_roles(self, view: V, /) -> Sequence[str]:
        """The roles at this table that a new game under its rulings would not have."""
        return ()

    @abstractmethod
    def inventory(self, state: S, /) -> list[str]:
        """Every card in the game, wherever it is."""


AnyGame: TypeAlias = Game[Any, Any]
