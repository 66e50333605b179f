"""What a seat can work out, by counting the deals that fit everything that it has seen."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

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
        self._limits, self._groups = list(groups), list(groups.values())
        self._room: Room = tuple(map(len, self._groups))
        self._choices = cache(self._choices_with)

    def _choices_with(self, room: Room) -> list[tuple[int, Room, int]]:
        """Each group that can take the next animal, the room left then, and the number of deals that begin so."""
        animal = self.unseen[-sum(room)]
        choices = []
        for group, free in enumerate(room):
            if free and animal in self._limits[group]:
                left = (*room[:group], free - 1, *room[group + 1 :])
                if ways := free * self._ways(left):
                    choices.append((group, left, ways))
        return choices

    def _ways(self, room: Room) -> int:
        return sum(ways for _, _, ways in self._choices(room)) if any(room) else 1

    @cached_property
    def odds(self) -> dict[Piece, dict[str, float]]:
        """For each card, the chance of each animal that it can be."""
        by_group: list[dict[str, float]] = [defaultdict(float) for _ in self._groups]
        reached = {self._room: 1.0}
        for animal in self.unseen:
            onward: dict[Room, float] = defaultdict(float)
            for room, chance in reached.items():
                for group, left, ways in self._choices(room):
                    share = chance * ways / self._ways(room)
                    onward[left] += share
                    by_group[group][animal] += share / self._room[group]
            reached = onward
        odds = {card: dict(chances) for cards, chances in zip(self._groups, by_group, strict=True) for card in cards}
        return {card: odds.get(card) or {self.known[card]: 1.0} for card in self.cards}

    @property
    def count(self) -> int:
        return self._ways(self._room)

    def every(self) -> Iterator[dict[Piece, str]]:
        """All `count` deals. The two Geese are told apart, so that each deal is as likely as any other."""

        def completions(deal: dict[Piece, str], room: Room) -> Iterator[dict[Piece, str]]:
            if not any(room):
                yield {card: deal[card] for card in self.cards}
                return
            for group, left, _ in self._choices(room):
                for card in self._groups[group]:
                    if card not in deal:
                        yield from completions({**deal, card: self.unseen[-sum(room)]}, left)

        return completions(self.known, self._room)

    def random(self, chance: Chance) -> dict[Piece, str]:
        """One of the deals, each as likely as any other."""
        deal, room = dict(self.known), self._room
        free = [cards[:] for cards in self._groups]
        for animal in self.unseen:
            draw = chance.below(self._ways(room))
            for group, left, ways in self._choices(room):
                if draw < ways:
                    deal[free[group].pop(draw % len(free[group]))], room = animal, left
                    break
                draw -= ways
        return {card: deal[card] for card in self.cards}


def possibilities(view: NightView) -> dict[Piece, set[str]]:
    return {card: set(chances) for card, chances in Deals(view).odds.items()}
