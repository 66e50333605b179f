"""What a seat can work out. Every clue limits one card, so the possible deals are the matchings of cards to animals."""

from collections.abc import Mapping, Sequence

from tutor.engine.chance import Chance
from tutor.engine.moves import Piece, Seat
from tutor.games.animals_night.animals import ALWAYS_PLAYERS, WAKERS
from tutor.games.animals_night.view import NightView

#: Swaps that turn one possible deal into an evenly random one, for each card.
_MIXING = 12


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


def _one_deal(allowed: Mapping[Piece, set[str]], roster: Sequence[str]) -> dict[Piece, str]:
    holders: dict[int, Piece] = {}

    def place(card: Piece, tried: set[int]) -> bool:
        for index, animal in enumerate(roster):
            if animal in allowed[card] and index not in tried:
                tried.add(index)
                if index not in holders or place(holders[index], tried):
                    holders[index] = card
                    return True
        return False

    for card in allowed:
        place(card, set())
    dealt = {card: roster[index] for index, card in holders.items()}
    return {card: dealt[card] for card in allowed}


def possibilities(view: NightView) -> dict[Piece, set[str]]:
    """For each card, the animals that it is in at least one deal that fits everything that the viewer knows."""
    allowed = _allowed(view)
    deal = _one_deal(allowed, view.roster)
    # A card can take another's animal if that one can take a third's, and so on back round to the first.
    reaches = {card: {other for other in deal if deal[other] in allowed[card]} for card in deal}
    for via in deal:
        for reached in reaches.values():
            if via in reached:
                reached |= reaches[via]
    return {
        card: {deal[other] for other in deal if deal[other] in allowed[card] and card in reaches[other]}
        for card in deal
    }


def random_deal(view: NightView, chance: Chance) -> dict[Piece, str]:
    allowed = _allowed(view)
    deal = _one_deal(allowed, view.roster)
    unsure = [card for card in deal if len(allowed[card]) > 1]
    for _ in range(_MIXING * len(unsure)):
        # Three cards at a time, since some deals cannot be reached two at a time.
        cards = list(dict.fromkeys(chance.pick(unsure) for _ in range(3)))
        passed = [deal[card] for card in (*cards[1:], cards[0])]
        if all(animal in allowed[card] for card, animal in zip(cards, passed, strict=True)):
            deal.update(zip(cards, passed, strict=True))
    return deal
