"""The table in a game of Animals Frightening Night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from tutor.engine.moves import Piece, Seat
from tutor.engine.state import State
from tutor.engine.viewers import PUBLIC, Witness
from tutor.games.animals_night.rules.animals import CENTER, SKY


class Clue(NamedTuple):
    """Something learned about a face-down card."""

    kind: Literal["peeked", "shown", "missed", "unanswered"]
    animal: str
    card: Piece | None = None
    #: Who learned it.
    seer: Witness = PUBLIC


class Remark(NamedTuple):
    """Something said in the talk."""

    who: Seat
    kind: str
    #: An animal that is claimed, or else a card.
    about: Piece
    #: Whether the vote that followed could send its speaker away.
    is_at_stake: bool


#: A seat's credit starts at 0. It is a known liar at or below the one, and cannot rise above the other.
KNOWN_LIAR, TRUSTED = -2, 2


@dataclass(slots=True, kw_only=True)
class Night(State):
    """A card is known by its holder: a seat, or one of the two center spots."""

    roster: tuple[str, ...]
    scores: list[int]
    round: int = 1
    animals: dict[Piece, str] = field(default_factory=dict)
    places: dict[Piece, str] = field(default_factory=dict)
    places_shown: bool = False
    claims: dict[Seat, str] = field(default_factory=dict)
    bluffers: tuple[Seat, ...] = ()
    woke: bool = False
    clues: tuple[Clue, ...] = ()
    revealed: frozenset[Piece] = frozenset()
    #: Seats that have used their power, and seats that the Leopard has named.
    spent: frozenset[Seat] = frozenset()
    named: frozenset[Seat] = frozenset()
    voting_place: str | None = None
    ballots: dict[Seat, Piece] = field(default_factory=dict)
    ballots_shown: bool = False
    doubled: Seat | None = None
    leaving: tuple[Piece, ...] = ()
    #: This round's points, as far as they have been counted.
    gains: dict[Seat, int] = field(default_factory=dict)
    is_talking: bool = False
    #: What has been said this round, and the part of it that is about the present vote.
    said: tuple[Remark, ...] = ()
    discussion: tuple[Remark, ...] = ()
    #: This round's ballots that sent a card away, as a voter and that card.
    ousters: tuple[tuple[Seat, Piece], ...] = ()
    #: How each speaker's words have stood up in earlier rounds. It is replaced, never changed.
    credit: Mapping[Seat, int] = field(default_factory=dict)

    def copy(self) -> Self:
        return type(self)(
            names=self.names, rulings=self.rulings, chance=self.chance.copy(), phase=self.phase,
            stack=self.stack[:], winners=self.winners, roster=self.roster, scores=self.scores[:], round=self.round,
            animals=self.animals.copy(), places=self.places.copy(), places_shown=self.places_shown,
            claims=self.claims.copy(), bluffers=self.bluffers,
            woke=self.woke, clues=self.clues, revealed=self.revealed, spent=self.spent,
            named=self.named, voting_place=self.voting_place, ballots=self.ballots.copy(),
            ballots_shown=self.ballots_shown, doubled=self.doubled, leaving=self.leaving, gains=self.gains.copy(),
            is_talking=self.is_talking, said=self.said, discussion=self.discussion, ousters=self.ousters,
            credit=self.credit,
        )  # fmt: skip

    @property
    def cards(self) -> tuple[Piece, ...]:
        return (*self.seats, *CENTER)

    def player(self, animal: str) -> Seat | None:
        """The seat that is this animal, if a player is."""
        for card, held in self.animals.items():
            if held == animal and isinstance(card, Seat):
                return card
        return None

    def seat_of(self, animal: str) -> Seat:
        """For an animal that is known to be a player."""
        seat = self.player(animal)
        assert seat is not None
        return seat

    @property
    def from_rooster(self) -> tuple[Seat, ...]:
        return self.clockwise_from(self.seat_of("rooster"))

    def at(self, place: str | None) -> tuple[Piece, ...]:
        return tuple([card for card in self.cards if self.places.get(card) == place])

    def players_at(self, place: str | None) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.seats if self.places.get(seat) == place])

    @property
    def voters(self) -> tuple[Seat, ...]:
        return self.seats if self.rulings["voters"] == "everyone" else self.players_at(self.voting_place)

    def tally(self) -> dict[Piece, int]:
        votes: dict[Piece, int] = {}
        for voter, target in self.ballots.items():
            if target != SKY:
                votes[target] = votes.get(target, 0) + 1 + (voter == self.doubled)
        return votes

    @property
    def is_scored(self) -> bool:
        return len(self.gains) == len(self.names)
