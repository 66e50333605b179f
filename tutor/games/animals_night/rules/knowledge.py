"""What a seat can work out, by counting the deals that fit everything that it has seen."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

from tutor.engine.chance import Chance
from tutor.engine.moves import Piece, Seat
from tutor.games.animals_night.rules.animals import ALWAYS_PLAYERS, WAKERS
from tutor.games.animals_night.rules.view import NightView

#: For each group of cards, how many are still without an animal.
Room = tuple[int, ...]


def _allowed(view: NightView) -> dict[Piece, set[str]]:
    allowed: dict[Piece, set[str]] = {}
    for card, shown in view.cards.items():
        animals = {shown.animal} if shown.animal else set(view.roster)
        if not isinstance(card, Seat):
            animals -= set(ALWAYS_PLAYERS)
        elif view.awake:
            animals = {animal for animal in animals if (animal in WAKERS) == (card in view.awake)}
        for clue in view.clues:
            if (clue.kind == "missed" and clue.card == card) or (clue.kind == "unanswered" and isinstance(card, Seat)):
                animals.discard(clue.animal)
        allowed[card] = animals
    return allowed


class _Counts:
    """The ways to deal some animals to groups of cards, each of which allows only some of them."""

    def __init__(self, unseen: tuple[str, ...], limits: tuple[frozenset[str], ...], room: Room) -> None:
        self._unseen, self._limits, self.room = unseen, limits, room
        self.choices = cache(self._choices_with)

    def _choices_with(self, room: Room) -> list[tuple[int, Room, int]]:
        """Each group that can take the next animal, the room left then, and the number of deals that begin so."""
        animal = self._unseen[-sum(room)]
        choices = []
        for group, free in enumerate(room):
            if free and animal in self._limits[group]:
                left = (*room[:group], free - 1, *room[group + 1 :])
                if ways := free * self.ways(left):
                    choices.append((group, left, ways))
        return choices

    def ways(self, room: Room) -> int:
        return sum(ways for _, _, ways in self.choices(room)) if any(room) else 1

    @cached_property
    def odds(self) -> list[dict[str, float]]:
        """For a card of each group, the chance of each animal that it can be."""
        by_group: list[dict[str, float]] = [defaultdict(float) for _ in self.room]
        reached = {self.room: 1.0}
        for animal in self._unseen:
            onward: dict[Room, float] = defaultdict(float)
            for room, chance in reached.items():
                for group, left, ways in self.choices(room):
                    share = chance * ways / self.ways(room)
                    onward[left] += share
                    by_group[group][animal] += share / self.room[group]
            reached = onward
        return by_group


#: A seat asks again at each line of the talk, having seen nothing new.
_counts = lru_cache(maxsize=256)(_Counts)


class Deals:
    """Every clue limits one card, and cards with the same limits are alike. So deals are counted group by group."""

    def __init__(self, view: NightView) -> None:
        self.cards = list(view.cards)
        self.known = {card: shown.animal for card, shown in view.cards.items() if shown.animal}
        self.unseen = list((Counter(view.roster) - Counter(self.known.values())).elements())
        groups: dict[frozenset[str], list[Piece]] = defaultdict(list)
        for card, animals in _allowed(view).items():
            if card not in self.known:
                groups[frozenset(animals)].append(card)
        self._groups = list(groups.values())
        self._counts = _counts(tuple(self.unseen), tuple(groups), tuple(map(len, self._groups)))

    @cached_property
    def odds(self) -> dict[Piece, dict[str, float]]:
        """For each card, the chance of each animal that it can be."""
        by_group = zip(self._groups, self._counts.odds, strict=True)
        odds = {card: dict(chances) for cards, chances in by_group for card in cards}
        return {card: odds.get(card) or {self.known[card]: 1.0} for card in self.cards}

    @property
    def count(self) -> int:
        return self._counts.ways(self._counts.room)

    def every(self) -> Iterator[dict[Piece, str]]:
        """All `count` deals. The two Geese are told apart, so that each deal is as likely as any other."""

        def completions(deal: dict[Piece, str], room: Room) -> Iterator[dict[Piece, str]]:
            if not any(room):
                yield {card: deal[card] for card in self.cards}
                return
            for group, left, _ in self._counts.choices(room):
                for card in self._groups[group]:
                    if card not in deal:
                        yield from completions({**deal, card: self.unseen[-sum(room)]}, left)

        return completions(self.known, self._counts.room)

    def random(self, chance: Chance) -> dict[Piece, str]:
        """One of the deals, each as likely as any other."""
        deal, room = dict(self.known), self._counts.room
        free = [cards[:] for cards in self._groups]
        for animal in self.unseen:
            draw = chance.below(self._counts.ways(room))
            for group, left, ways in self._counts.choices(room):
                if draw < ways:
                    deal[free[group].pop(draw % len(free[group]))], room = animal, left
                    break
                draw -= ways
        return {card: deal[card] for card in self.cards}


def possibilities(view: NightView) -> dict[Piece, set[str]]:
    return {card: set(chances) for card, chances in Deals(view).odds.items()}
