"""The numbers and moves that common misreadings would give, as wrong answers for drills."""

from collections.abc import Iterator

from tutor.engine.jobs.teaching import Miscount
from tutor.engine.moves import Move, Seat
from tutor.engine.records import Record
from tutor.games.animals_night.rules.animals import CENTER, SEED, is_farm_animal, other_place
from tutor.games.animals_night.rules.state import Night
from tutor.games.animals_night.rules.view import NightView


def misplays(night: Night, seat: Seat) -> Iterator[Move]:
    """Moves out of turn, powers at the wrong moment, and other animals' powers."""
    neighbour = night.clockwise_from(seat)[1]
    yield Move(seat, "hide", (other_place(night.places.get(seat)),))
    yield Move(seat, "vote", (neighbour,))
    yield Move(seat, "peek", (CENTER[0],))
    for verb, animal in (
        ("double", "cow"),
        ("revote", "pig"),
        ("flee", "mouse"),
        ("call", "sheep"),
        ("bring", "sheep"),
    ):
        if animal in night.roster:
            yield Move(seat, verb)


def miscounts(view: NightView, record: Record) -> Iterator[Miscount]:
    who = record.facts.get("who")
    if record.key == "votes-here":
        yield Miscount({"place": other_place(str(record.facts["place"]))}, "misreading-other-place")
    elif record.key == "target":
        yield from (Miscount({"target": row["points"]}, "misreading-other-target") for row in SEED["targets"])
    elif record.key in ("scores", "scores-nothing") and isinstance(who, Seat):
        for misreading, points in _wrong_scores(view, who, record):
            yield Miscount({"count": points, "after": view.scores[who] + points}, misreading)


def _wrong_scores(view: NightView, seat: Seat, record: Record) -> Iterator[tuple[str, int]]:
    animal, points = str(view.cards[seat].animal), int(str(record.facts["count"]))
    den = next(card.place for card in view.cards.values() if card.animal == "wolf")
    place = den if animal in ("fox", "cub") else view.cards[seat].place
    here = {card: str(shown.animal) for card, shown in view.cards.items() if shown.place == place}
    herd = [card for card, held in here.items() if is_farm_animal(held)]
    if animal == "leopard":
        hits = int(str(record.facts["hits"]))
        yield from (("misreading-per-guess", hits), ("misreading-per-guess", 2 * hits), ("misreading-safe", len(herd)))
    elif animal in ("fox", "cub"):
        yield "misreading-fox-cub", 0 if points else len(herd)
    elif record.rule == "eaten":
        yield "misreading-safe", len(herd)
    if points and animal != "leopard":
        yield "misreading-goose", points - (animal == "goose")
        yield (
            "misreading-forest-counted",
            points + sum(card not in herd and held != "wolf" for card, held in here.items()),
        )
        in_center = sum(card in CENTER for card in herd)
        yield "misreading-center", points + (-in_center if view.rulings["center-cards"] == "counted" else in_center)
        yield "misreading-self", points - is_farm_animal(animal)
