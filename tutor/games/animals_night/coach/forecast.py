"""What a seat can expect from a round, averaged over deals that it cannot rule out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.jobs.talking import USUAL, Manner
from tutor.engine.moves import Piece, Seat
from tutor.games.animals_night.coach.listening import Listener
from tutor.games.animals_night.rules.animals import ANIMALS, PLACES, SKY, is_farm_animal, other_place
from tutor.games.animals_night.rules.knowledge import Deals
from tutor.games.animals_night.rules.phases.vote import evicted
from tutor.games.animals_night.rules.view import NightView

DEALS_SAMPLED, BALLOTS_SAMPLED = 48, 60
#: Out of three, how many claims are taken to be true.
HONEST = 2
_FARM_ANIMALS = frozenset(filter(is_farm_animal, ANIMALS))


class Outlook(NamedTuple):
    #: How far ahead of the others' average the seat should end the round.
    lead: float
    points: float


@cache
def _payoffs(den: str, prey: int, safe: int) -> dict[tuple[str, str], int]:
    """What each animal scores at each place."""
    with_wolf, away = {"wolf": prey, "cub": prey}, {"fox": prey, "cub": 0, "leopard": 0, "goose": safe + 1}
    return {
        (animal, place): with_wolf.get(animal, 0) if place == den else away.get(animal, safe)
        for animal in ANIMALS
        for place in PLACES
    }


class World:
    """One guess at every card's animal and place, with the seats first."""

    def __init__(self, animals: Sequence[str], places: Sequence[str], seats: int, rulings: Mapping[str, str]) -> None:
        self._cards, self._seats = list(zip(animals, places, strict=True)), seats
        self._wolf, self._rooster = animals.index("wolf"), animals.index("rooster")
        self._copies_rooster = rulings["safe-score"] == "copy-rooster"
        counted = len(animals) if rulings["center-cards"] == "counted" else seats
        self._herd = {at for at in range(counted) if animals[at] in _FARM_ANIMALS}
        self._at_farm = sum(places[at] == "farm" for at in self._herd)

    def scores(self, moved: Iterable[tuple[int, str]] = ()) -> list[int]:
        """scoring.py without its reasons or the Leopard, to be run thousands of times. A test holds them equal."""
        cards, at_farm = self._cards[:], self._at_farm
        for at, place in moved:
            animal, old = cards[at]
            cards[at] = animal, place
            if place != old and at in self._herd:
                at_farm += 1 if place == "farm" else -1
        den = cards[self._wolf][1]
        prey = at_farm if den == "farm" else len(self._herd) - at_farm
        safe = 0 if self._copies_rooster and cards[self._rooster][1] == den else len(self._herd) - prey
        return list(map(_payoffs(den, prey, safe).__getitem__, cards[: self._seats]))


def _leaders(tally: Mapping[Piece, int]) -> tuple[int, frozenset[Piece]]:
    """The most votes that any card has, and the cards that have them."""
    most = max((votes for card, votes in tally.items() if card != SKY), default=0)
    return most, frozenset([card for card, votes in tally.items() if votes == most and card != SKY])


class Forecast:
    def __init__(self, view: NightView, me: Seat, chance: Chance, manner: Manner = USUAL) -> None:
        self.view, self.me, self.chance, self.seats = view, me, chance, view.seats
        self.deals = Deals(view)
        self.listener = Listener(view, self.deals.odds, manner) if view.said else None
        self._outlooks: dict[tuple[tuple[Piece, str], ...], Outlook] = {}

    @cached_property
    def _worlds(self) -> list[tuple[World, float]]:
        """Each with its weight: how often it came up, and how well its Wolf fits the talk."""
        guesses = list(map(self._guesses, self.view.cards))
        worlds: Counter[tuple[tuple[str, ...], tuple[str, ...]]] = Counter()
        for _ in range(DEALS_SAMPLED):
            animals = tuple(self.deals.random(self.chance).values())
            places = tuple([self.chance.pick(guess) if len(guess) > 1 else guess[0] for guess in guesses])
            # Each guess at the places of which nothing is known comes with its mirror image, which halves the noise.
            mirror = [other_place(at) if guess is PLACES else at for guess, at in zip(guesses, places, strict=True)]
            worlds[animals, places] += 1
            worlds[animals, tuple(mirror)] += 1
        suspicion = [self.listener.suspicion[seat] if self.listener else 1 for seat in self.seats]
        weights = {world: count * suspicion[world[0].index("wolf")] for world, count in worlds.items()}
        return [(World(*world, len(self.seats), self.view.rulings), weight) for world, weight in weights.items()]

    @cached_property
    def _total(self) -> float:
        return sum(weight for _, weight in self._worlds)

    @cached_property
    def _wolf_odds(self) -> Mapping[Piece, float]:
        if self.listener:
            return self.listener.wolf_odds()
        return {card: odds.get("wolf", 0) for card, odds in self.deals.odds.items()}

    def _guesses(self, card: Piece) -> Sequence[str]:
        """Where a card may be, each entry as likely as any other."""
        claim = self.view.claims.get(card) if isinstance(card, Seat) else None
        if place := self.view.cards[card].place:
            return [place]
        return [claim] * HONEST + [other_place(claim)] if claim else PLACES

    def wolf_chance(self, cards: Iterable[Piece]) -> int:
        return round(100 * sum(self._wolf_odds[card] for card in cards))

    def wolf_chance_at(self, place: str) -> int:
        def there(card: Piece) -> float:
            known, claim = self.view.cards[card].place, self.view.claims.get(card) if isinstance(card, Seat) else None
            if known:
                return float(known == place)
            if claim:
                return HONEST / 3 if claim == place else 1 - HONEST / 3
            return 0.5

        return round(100 * sum(odds * there(card) for card, odds in self._wolf_odds.items()))

    def at(self, fixed: Mapping[Piece, str]) -> Outlook:
        """If these cards end at these places, and the rest stay where they are."""
        key = tuple(sorted(fixed.items(), key=str))
        if key not in self._outlooks:
            moved = [(at, fixed[card]) for at, card in enumerate(self.view.cards) if card in fixed]
            points = everyones = 0.0
            for world, weight in self._worlds:
                scores = world.scores(moved)
                points += weight * scores[self.me]
                everyones += weight * sum(scores)
            lead = points - (everyones - points) / (len(self.seats) - 1)
            self._outlooks[key] = Outlook(lead / self._total, points / self._total)
        return self._outlooks[key]

    def moving(self, cards: Iterable[Piece]) -> Outlook:
        return self.at({card: other_place(self.view.cards[card].place) for card in cards})

    def players_at(self, place: str | None) -> list[Seat]:
        return [seat for seat in self.seats if self.view.cards[seat].place == place]

    def voting(self, place: str) -> dict[Piece, Outlook]:
        """For each thing that the seat could point at, if the others point at random."""
        players = self.players_at(place)
        targets = [*(card for card, shown in self.view.cards.items() if shown.place == place), SKY]
        others = len(self.seats if self.view.rulings["voters"] == "everyone" else players) - 1
        tallies = [Counter(self.chance.pick(targets) for _ in range(others)) for _ in range(BALLOTS_SAMPLED)]
        leaders = list(map(_leaders, tallies))

        @cache
        def after(top: frozenset[Piece]) -> Outlook:
            return self._after(evicted(dict.fromkeys(top, 1), players))

        outlooks = {}
        for target in targets:
            results: Counter[frozenset[Piece]] = Counter()
            for tally, (most, top) in zip(tallies, leaders, strict=True):
                votes = -1 if target == SKY else tally.get(target, 0) + 1
                results[frozenset([target]) if votes > most else top | {target} if votes == most else top] += 1
            weighted = [(after(top), count) for top, count in results.items()]
            outlooks[target] = Outlook(
                *(sum(outlook[part] * count for outlook, count in weighted) / len(tallies) for part in (0, 1))
            )
        return outlooks

    def _after(self, leaving: frozenset[Piece]) -> Outlook:
        """At a big table there are too many ways to tie, so the moves are weighed one by one and added up."""
        if len(self.seats) <= 5 or len(leaving) < 2:
            return self.moving(leaving)
        still, each = self.moving(()), [self.moving([card]) for card in leaving]
        return Outlook(*(still[part] + sum(outlook[part] - still[part] for outlook in each) for part in (0, 1)))
