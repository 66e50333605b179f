"""A game's rules: all that a room, a table file and `explain` need. What else a game may do is in `jobs`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from tutor.engine.chance import Chance
from tutor.engine.moves import Move, Seat
from tutor.engine.position import Fault, Field, Position
from tutor.engine.questions import Answer, Query, Worked
from tutor.engine.records import Fact, Phrase, Record
from tutor.engine.state import State
from tutor.engine.steps import Decision, Floor
from tutor.engine.viewers import Viewer

S = TypeVar("S", bound=State)
V = TypeVar("V")


class Game(ABC, Generic[S, V]):
    """`S` is the whole state. `V` is a view: what one viewer knows of it."""

    id: str
    players: range
    #: How many a class's table should seat. It is the fewest if left out.
    best_players: int = 0
    phases: Sequence[str]
    #: Each switch's values, the default first.
    switches: Mapping[str, Sequence[str]] = {}
    #: The characters or animals that a seat can be.
    roles: Sequence[str] = ()
    #: The key of a seat that holds its role.
    role_key: str = ""
    #: Each card and role, with the heading that it is listed under.
    card_types: Mapping[str, str] = {}
    verbs: Sequence[str]
    #: Every id that can follow a verb.
    pieces: Sequence[str]
    table_fields: Mapping[str, Field] = {}
    seat_fields: Mapping[str, Field] = {}
    #: By key, the public records that a table of devices looks at for longer or less than usual.
    beat_seconds: Mapping[str, float] = {}
    #: The keys of the public records after which the table talks.
    talk_after: Sequence[str] = ()
    #: The verbs of what is said then. They are not among `verbs`, since they change nothing on the table.
    talk_verbs: Sequence[str] = ()
    #: The keys of the public records of what was said, and of how it stood up.
    talk_records: Sequence[str] = ()

    def with_defaults(self, rulings: Mapping[str, str]) -> dict[str, str]:
        """A value for each of this game's switches, and for no other game's."""
        return {switch: rulings.get(switch, values[0]) for switch, values in self.switches.items()}

    def rulings_of(self, position: Position) -> dict[str, str]:
        return self.with_defaults(position.rulings)

    def faults(self, position: Position, /) -> Iterable[Fault]:
        """Every reason why the box cannot make this position."""
        return ()

    @abstractmethod
    def start(self, position: Position, /) -> S:
        """The state for a position without faults, before any step has run."""

    @abstractmethod
    def objection(self, state: S, move: Move, /) -> Record:
        """Why a move that answers no open decision cannot be made now."""

    def wants_seat(self, move: Move, /) -> bool:
        """Whether the next piece of this unfinished move is a seat."""
        return False

    @abstractmethod
    def describe(self, move: Move, /) -> Phrase:
        """A whole, well-formed move, as advice to its player."""

    def rule_facts(self, rule: str, /) -> Mapping[str, Fact]:
        """The numbers and names that fill a rule's text in the catalogue."""
        return {}

    def answer(self, question: Query, /) -> Answer | None:
        """What happens in the position that a question names, if it clearly names one."""
        return None

    def work_out(self, family: str, slots: Mapping[str, str], rulings: Mapping[str, str], /) -> Worked | None:
        """The answer for these names in a family of questions, or None if they make no question."""
        return None

    def standing_offer(self, state: S, /) -> Decision[S] | None:
        """A secret power that may be asked for at any time, while its moment is still to come."""
        return None

    def floor(self, state: S, seat: Seat, /) -> Floor[S] | None:
        """What a seat may say, while the table talks. Whether it does is no secret."""
        return None

    def temptations(self, state: S, seat: Seat, /) -> Iterable[Move]:
        """Openings that belong to another moment, shown so that the seat can ask why not."""
        return ()

    @abstractmethod
    def view(self, state: S, viewer: Viewer, /) -> V:
        """What the viewer knows."""

    def roles_held(self, state: S, /) -> Sequence[str]:
        """Each seat's role, secret or not, once they have all been dealt."""
        return ()

    def is_out(self, state: S, seat: Seat, /) -> bool:
        """Whether a seat has been knocked out of the game."""
        return False

    def round_is_over(self, state: S, /) -> bool:
        """Whether the secrets so far no longer matter, so that a replay may show them."""
        return not state.stack

    def begins_round(self, before: S, after: S, /) -> bool:
        """Whether everyone has had their go between two records, so that it is fair to stop for lack of time."""
        return self.round_is_over(before) and not self.round_is_over(after)

    def points(self, view: V, /) -> Sequence[int]:
        """By seat, the public figure of which the leader has most. With none, nobody leads."""
        return ()

    @abstractmethod
    def table(self, view: V, /) -> dict[str, Any]:
        """A view under the keys of a position, with None for whatever is unknown."""

    @abstractmethod
    def reguess(self, state: S, viewer: Viewer, chance: Chance, /) -> S:
        """Another state that this viewer could not tell from the real one."""

    @abstractmethod
    def secret_came_out(self, before: S, after: S, mover: Seat, /) -> bool:
        """Whether anyone saw something hidden between these states, other than a card that the mover chose to play."""

    def playable_roles(self, players: int, rulings: Mapping[str, str], /) -> Sequence[str]:
        """The roles that a new game can deal."""
        return self.roles

    @abstractmethod
    def inventory(self, state: S, /) -> list[str]:
        """Every card in the game, wherever it is."""


AnyGame: TypeAlias = Game[Any, Any]
