"""What a viewer has seen and what follows for certain, as records with reasons."""

from collections.abc import Iterator, Mapping

from tutor.engine.moves import Piece, Seat
from tutor.engine.records import Record, names, record
from tutor.engine.viewers import ALL_SECRETS
from tutor.games.animals_night.rules.animals import CENTER, WAKERS
from tutor.games.animals_night.rules.knowledge import possibilities
from tutor.games.animals_night.rules.view import NightView

_CLUE_RULES = {"peeked": "owl", "shown": "setup", "missed": "leopard", "unanswered": "sheep"}


def grounds_of(view: NightView) -> object:
    """All of the view that `insights` depends on."""
    return view.viewer, view.roster, view.cards, view.awake, view.clues


def insights(view: NightView) -> list[Record]:
    roster = record("setup", "know-roster", see=["roster"], roles=names(view.roster))
    if not any(card.animal for card in view.cards.values()):
        return [roster]
    if view.viewer is ALL_SECRETS:
        return [*_face_up(view), roster]
    own = () if view.seat is None else _own(view, view.seat)
    return [*own, *_seen(view), *_concluded(view, possibilities(view)), roster]


def _face_up(view: NightView) -> Iterator[Record]:
    """Who is who, and what some players know that the others do not."""
    for card, shown in view.cards.items():
        key = "know-revealed" if shown.revealed else "know-face-up"
        yield record("setup", key, see=[str(shown.animal)], other=card, role=str(shown.animal))
    if view.awake[1:]:
        yield record("wake", "know-woke-together", others=view.awake)
    for clue in view.clues:
        if clue.kind == "peeked" and isinstance(clue.seer, Seat) and clue.card is not None:
            yield record("owl", "know-owl-saw", who=clue.seer, other=clue.card, role=clue.animal)


def _own(view: NightView, me: Seat) -> Iterator[Record]:
    own = str(view.cards[me].animal)
    yield record("setup", "know-own", see=[own], role=own)
    if own == "rooster":
        yield record("rooster", "know-center", roles=names(str(view.cards[card].animal) for card in CENTER))
    if others := tuple(seat for seat in view.awake if seat != me):
        wakers = [animal for animal in WAKERS if animal in view.roster and animal != own]
        yield record("wake", "know-woke", see=[own, *wakers], others=others, count=len(others), roles=names(wakers))
    elif view.awake:
        yield record("wake", "know-woke-alone", see=[own])


def _seen(view: NightView) -> Iterator[Record]:
    for clue in view.clues:
        yield record(
            _CLUE_RULES[clue.kind], f"know-{clue.kind}", other=() if clue.card is None else clue.card, role=clue.animal
        )
    for seat in view.seats:
        if seat != view.seat and view.cards[seat].revealed:
            yield record("power", "know-revealed", other=seat, role=str(view.cards[seat].animal))


def _concluded(view: NightView, possible: Mapping[Piece, set[str]]) -> Iterator[Record]:
    hidden = [card for card, shown in view.cards.items() if shown.animal is None]
    for animal in dict.fromkeys(view.roster):
        holders = tuple(card for card in hidden if animal in possible[card])
        certain = [card for card in holders if possible[card] == {animal}]
        see = ["wake"] if view.awake else []
        for card in certain:
            yield record(animal, "must-be", see=see, also=_ruled_out(view, animal, card), other=card, role=animal)
        if certain or not holders:
            continue
        if not any(isinstance(card, Seat) for card in holders):
            yield record(animal, "must-be-center", see=see, also=_ruled_out(view, animal, None), role=animal)
        elif animal == "wolf":
            places = {view.cards[card].place for card in holders}
            also = [
                *_ruled_out(view, animal, holders[0]),
                *(["wolf-place-known"] if len(places) == 1 and None not in places else []),
            ]
            yield record(animal, "one-of", see=see, also=also, others=holders, role=animal, place=places.pop() or ())


def _ruled_out(view: NightView, animal: str, card: Piece | None) -> list[str]:
    """The kinds of clue that leave no other choice."""
    reasons = ["wolf-is-a-player"] if animal == "wolf" else []
    if view.awake:
        reasons.append("only-wakers" if animal in WAKERS else "not-a-waker")
    if any(clue.kind == "missed" for clue in view.clues):
        reasons.append("misses-count")
    if card is None and any(clue.kind == "unanswered" and clue.animal == animal for clue in view.clues):
        return ["nobody-answered"]
    return [*reasons, "rest-accounted-for"]
