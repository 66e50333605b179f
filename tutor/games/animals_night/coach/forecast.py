"""What a seat can expect from a round, averaged over deals that it cannot rule out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.moves import Piece, Seat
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


def quick_scores(
    animals: Mapping[Piece, str], places: Mapping[Piece, str], seats: Sequence[Seat], rulings: Mapping[str, str]
) -> list[int]:
    """scoring.py without its reasons or the Leopard, fast enough to run thousands of times. A test holds them equal."""
    herds = dict.fromkeys(PLACES, 0)
    spot = {}
    for card, animal in animals.items():
        spot[animal] = places[card]
        if animal in _FARM_ANIMALS and (rulings["center-cards"] == "counted" or isinstance(card, Seat)):
            herds[places[card]] += 1
    den = spot["wolf"]
    safe = 0 if rulings["safe-score"] == "copy-rooster" and spot["rooster"] == den else herds[other_place(den)]
    with_wolf, away = (
        {"wolf": herds[den], "cub": herds[den]},
        {"fox": herds[den], "cub": 0, "leopard": 0, "goose": safe + 1},
    )
    return [with_wolf.get(animals[seat], 0) if places[seat] == den else away.get(animals[seat], safe) for seat in seats]


class Forecast:
    def __init__(self, view: NightView, me: Seat, chance: Chance) -> None:
        self.view, self.me, self.chance, self.seats = view, me, chance, view.seats
        self.deals = Deals(view)
        self._worlds: Counter[tuple[tuple[str, ...], tuple[str, ...]]] = Counter()
        self._outlooks: dict[tuple[tuple[Piece, str], ...], Outlook] = {}

    def _sample(self) -> None:
        for _ in range(DEALS_SAMPLED):
            animals, places = (
                tuple(self.deals.random(self.chance).values()),
                tuple(map(self._guess_place, self.view.cards)),
            )
            self._worlds[animals, places] += 1
            # Each guess at the unknown places comes with its mirror image, which halves the noise.
            mirror = (
                place if self._is_told(card) else other_place(place)
                for card, place in zip(self.view.cards, places, strict=True)
            )
            self._worlds[animals, tuple(mirror)] += 1

    def _is_told(self, card: Piece) -> bool:
        return bool(self.view.cards[card].place) or card in self.view.claims

    def _guess_place(self, card: Piece) -> str:
        claim = self.view.claims.get(card) if isinstance(card, Seat) else None
        if place := self.view.cards[card].place:
            return place
        return self.chance.pick([claim] * HONEST + [other_place(claim)] if claim else PLACES)

    def wolf_chance(self, cards: Iterable[Piece]) -> int:
        return round(100 * sum(self.deals.odds[card].get("wolf", 0) for card in cards))

    def wolf_chance_at(self, place: str) -> int:
        def there(card: Piece) -> float:
            known, claim = self.view.cards[card].place, self.view.claims.get(card) if isinstance(card, Seat) else None
            if known:
                return float(known == place)
            if claim:
                return HONEST / 3 if claim == place else 1 - HONEST / 3
            return 0.5

        return round(100 * sum(odds.get("wolf", 0) * there(card) for card, odds in self.deals.odds.items()))

    def at(self, fixed: Mapping[Piece, str]) -> Outlook:
        """If these cards end at these places, and the rest stay where they are."""
        key = tuple(sorted(fixed.items(), key=str))
        if key not in self._outlooks:
            if not self._worlds:
                self._sample()
            cards, lead, points = self.view.cards, 0.0, 0.0
            for (animals, places), weight in self._worlds.items():
                where = dict(zip(cards, places, strict=True)) | dict(fixed)
                scores = quick_scores(dict(zip(cards, animals, strict=True)), where, self.seats, self.view.rulings)
                points += weight * scores[self.me]
                lead += weight * (scores[self.me] - (sum(scores) - scores[self.me]) / (len(scores) - 1))
            self._outlooks[key] = Outlook(lead / self._worlds.total(), points / self._worlds.total())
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
        outlooks = {}
        for target in targets:
            results = Counter(
                evicted({card: n for card, n in (tally + Counter([target])).items() if card != SKY}, players)
                for tally in tallies
            )
            weighted = [(self._after(leaving), count) for leaving, count in results.items()]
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
