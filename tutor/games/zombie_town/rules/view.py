"""What one viewer knows, and other tables that they could not tell from the real one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS, Seat
from tutor.engine.records import Record, record
from tutor.engine.viewers import ALL_SECRETS, PUBLIC, Viewer, seat_of
from tutor.games.zombie_town.rules.cards import BOX, CHARACTERS, ZOMBIES
from tutor.games.zombie_town.rules.dealing import Deal
from tutor.games.zombie_town.rules.state import LocationStatus, Town


class PlayerView(NamedTuple):
    name: str
    character: str | None
    life: int
    printed_life: int
    #: None for each card that is face down to the viewer.
    hand: tuple[str | None, ...]
    #: Face-down cards that the viewer saw go into this hand.
    remembered: tuple[str, ...]
    zombies: tuple[str, ...]
    location: str | None
    offer: tuple[str, ...]


class TownView(NamedTuple):
    viewer: Viewer
    rulings: Mapping[str, str]
    players: tuple[PlayerView, ...]
    turn: Seat
    phase: str
    #: Both piles have their top card first.
    deck: tuple[str | None, ...]
    discard: tuple[str, ...]
    in_play: tuple[str, ...]
    armed: tuple[str, ...]
    location_status: LocationStatus
    skill_used: bool
    dodges: int
    winners: tuple[Seat, ...]

    @property
    def seat(self) -> Seat | None:
        """The viewer's own seat, if they have one."""
        return seat_of(self.viewer)

    def unseen(self) -> list[str]:
        """The cards that could be in the deck or in another hand, in the order of the box."""
        seen = [*self.deck, *self.discard, *self.in_play]
        for player in self.players:
            seen += [*player.hand, *player.remembered, *player.zombies, player.location]
        return list((Counter(BOX) - Counter(filter(None, seen))).elements())

    def zombie_odds(self) -> tuple[int, int, int]:
        """How many cards are unseen, how many of those are zombies, and that as a percentage."""
        unseen = self.unseen()
        zombies = sum(card in ZOMBIES for card in unseen)
        return len(unseen), zombies, round(100 * zombies / max(1, len(unseen)))

    def opponents(self, seat: Seat, direction: str = "clockwise") -> list[Seat]:
        """The other living seats, nearest first."""
        around = (SEATS[(seat + step) % len(self.players)] for step in range(1, len(self.players)))
        living = [other for other in around if self.players[other].life]
        return living if direction == "clockwise" else living[::-1]


def view(town: Town, viewer: Viewer) -> TownView:
    shown = len(town.deck) if viewer is ALL_SECRETS else town.face_up
    deck = (*town.deck[::-1][:shown], *[None] * (len(town.deck) - shown))
    return TownView(
        viewer, town.rulings, tuple(_player_view(town, seat, viewer) for seat in town.seats), town.turn, town.phase,
        deck, tuple(town.discard[::-1]), town.in_play, town.armed, town.location_status, town.skill_used,
        len(town.dodges), town.winners,
    )  # fmt: skip


def _player_view(town: Town, seat: Seat, viewer: Viewer) -> PlayerView:
    player = town.players[seat]
    face_up = viewer in (ALL_SECRETS, seat) or viewer in player.open_to
    return PlayerView(
        name=town.names[seat],
        character=player.character or None,
        life=player.life,
        printed_life=town.printed_life(seat) if player.character else 0,
        hand=tuple(player.hand) if face_up else (None,) * len(player.hand),
        remembered=() if face_up else tuple(card for card, witness in player.noticed if witness in (PUBLIC, viewer)),
        zombies=tuple(player.zombies),
        location=player.location,
        offer=player.offer if face_up else (),
    )


def insights(seen: TownView) -> list[Record]:
    if seen.viewer is ALL_SECRETS:
        return [*_face_up(seen), record("setup", "know-everything")]
    count, zombies, percent = seen.zombie_odds()
    odds = record("setup", "know-odds", count=count, zombies=zombies, percent=percent)
    held = [
        record("setup", "know-held", who=seat, cards=player.remembered)
        for seat, player in zip(SEATS, seen.players, strict=False)
        if player.remembered
    ]
    return [odds if count else record("setup", "know-everything"), *held]


def _face_up(seen: TownView) -> Iterator[Record]:
    if deck := tuple(filter(None, seen.deck)):
        zombies = sum(card in ZOMBIES for card in deck)
        yield record("setup", "know-top", cards=deck[:1], count=len(deck), zombies=zombies)
    for seat, player in zip(SEATS, seen.players, strict=False):
        if hand := tuple(filter(None, player.hand)):
            yield record("setup", "know-hand", who=seat, cards=hand)


def table(seen: TownView) -> dict[str, Any]:
    return {
        "turn": seen.players[seen.turn].name,
        "phase": seen.phase,
        "deck": list(seen.deck),
        "discard": list(seen.discard),
        "in_play": list(seen.in_play),
        "seat": [
            {
                "name": player.name,
                "character": player.character,
                "life": player.life if player.character else None,
                "hand": list(player.hand),
                "zombies": list(player.zombies),
                "location": player.location,
            }
            for player in seen.players
        ],
    }


def reguess(town: Town, viewer: Viewer, chance: Chance) -> Town:
    seen = view(town, viewer)
    while True:
        guess = _deal_unseen(town, seen, chance)
        asking = guess.stack[-1] if guess.stack else None
        if isinstance(asking, Deal) and asking.occasion == "move-phase" and asking.dealer != viewer:
            guess.stack.pop()  # Whether another seat holds a zombie to deal is a secret.
            return guess
        # A seat that is being asked to deal must have something to deal.
        if not isinstance(asking, Deal) or asking.zombies(guess):
            return guess


def _deal_unseen(town: Town, seen: TownView, chance: Chance) -> Town:
    guess = town.copy()
    cards = chance.shuffled(seen.unseen())
    known = {character for player in seen.players for character in (player.character, *player.offer)}
    characters = chance.shuffled([character for character in CHARACTERS if character not in known])
    for player, shown in zip(guess.players, seen.players, strict=True):
        if None in shown.hand:
            player.hand = [*shown.remembered, *(cards.pop() for _ in shown.hand[len(shown.remembered) :])]
            player.noticed = tuple(sighting for sighting in player.noticed if sighting[1] in (PUBLIC, seen.viewer))
        if not shown.offer:
            player.offer = tuple(characters.pop() for _ in player.offer)
    guess.deck = [card or cards.pop() for card in reversed(seen.deck)]
    guess.chance = Chance(chance.below(1 << 63))
    return guess
