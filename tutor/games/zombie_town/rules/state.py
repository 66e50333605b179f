"""The table in a game of Zombie Town."""

from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

from tutor.engine.moves import SEATS, Seat
from tutor.engine.records import record
from tutor.engine.state import State
from tutor.engine.steps import Step
from tutor.engine.viewers import Witness
from tutor.games.zombie_town.rules.cards import ZOMBIES, printed_life

LocationStatus: TypeAlias = Literal["untested", "ready", "used", "new"]


@dataclass(slots=True)
class Player:
    character: str = ""
    life: int = 0
    hand: list[str] = field(default_factory=list)
    zombies: list[str] = field(default_factory=list)
    location: str | None = None
    #: The characters to choose from, during set-up.
    offer: tuple[str, ...] = ()
    #: Cards that were seen going into this hand, each with who saw it.
    noticed: tuple[tuple[str, Witness], ...] = ()
    #: Seats to which a lesson has laid this hand open.
    open_to: tuple[Seat, ...] = ()

    def copy(self) -> "Player":
        return Player(
            self.character, self.life, self.hand[:], self.zombies[:], self.location,
            self.offer, self.noticed, self.open_to,
        )  # fmt: skip

    @property
    def zombies_in_hand(self) -> list[str]:
        return [card for card in self.hand if card in ZOMBIES]

    def give_up(self, card: str) -> None:
        """Take a card out of the hand in front of everyone."""
        self.hand.remove(card)
        if self.noticed:
            noticed = list(self.noticed)
            for sighting in {sighting for sighting in noticed if sighting[0] == card}:
                noticed.remove(sighting)
            self.noticed = tuple(noticed)


@dataclass(slots=True, kw_only=True)
class Town(State):
    players: list[Player]
    turn: Seat
    #: Both piles have their top card last.
    deck: list[str]
    discard: list[str]
    #: Weapons and items played this turn, which wait for the bites before they are discarded.
    spent: tuple[str, ...] = ()
    #: Explosives whose tests have not begun. The Gas Station is named here but stays at its seat.
    armed: tuple[str, ...] = ()
    exploding: tuple[str, ...] = ()
    #: Zombies turned up on a dead player's turn, and not yet dealt.
    flipped: tuple[str, ...] = ()
    location_status: LocationStatus = "untested"
    skill_used: bool = False
    #: What has prevented a bite this turn, one entry for each bite.
    dodges: tuple[str, ...] = ()
    #: How many cards on top of the deck a lesson has turned face up.
    face_up: int = 0

    def copy(self) -> Self:
        return type(self)(
            names=self.names, rulings=self.rulings, chance=self.chance.copy(), phase=self.phase,
            stack=self.stack[:], winners=self.winners, players=[player.copy() for player in self.players],
            turn=self.turn, deck=self.deck[:], discard=self.discard[:], spent=self.spent, armed=self.armed,
            exploding=self.exploding, flipped=self.flipped, location_status=self.location_status,
            skill_used=self.skill_used, dodges=self.dodges, face_up=self.face_up,
        )  # fmt: skip

    @property
    def active(self) -> Player:
        return self.players[self.turn]

    @property
    def in_play(self) -> tuple[str, ...]:
        return tuple(card for card in self.spent + self.armed + self.exploding + self.flipped if card != "gas-station")

    def living(self, first: Seat) -> tuple[Seat, ...]:
        """Clockwise, starting with `first` if it is alive."""
        return tuple(seat for seat in self.clockwise_from(first) if self.players[seat].life)

    def opponents(self, seat: Seat, direction: str = "clockwise") -> tuple[Seat, ...]:
        """The other living seats, nearest first."""
        players = self.players
        others = [other for other in SEATS[seat + 1 : len(players)] + SEATS[:seat] if players[other].life]
        return tuple(others if direction == "clockwise" else reversed(others))

    def printed_life(self, seat: Seat) -> int:
        return printed_life(self.players[seat].character, self.rulings)

    def take(self, wanted: int) -> tuple[str, ...]:
        """Cards off the top of the deck: fewer than wanted if both piles run out."""
        cards: list[str] = []
        while len(cards) < wanted:
            if not self.deck and not self.discard:
                self.tell(record("reshuffle", "no-cards-left"))
                break
            if not self.deck:
                self.deck, self.discard = self.chance.shuffled(self.discard), []
                self.tell(record("reshuffle", "reshuffle", count=len(self.deck)))
            cards.append(self.deck.pop())
            self.face_up = max(0, self.face_up - 1)
        return tuple(cards)


class Unstoppable(Step[Town]):
    """A step that still happens after the player whose turn it is has died."""
