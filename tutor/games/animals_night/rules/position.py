"""Position keys: what the box cannot make, and the table for what it can."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from tutor.engine.chance import Chance
from tutor.engine.position import Fault, Field, KeyPath, Position
from tutor.engine.records import names, phrase
from tutor.games.animals_night.rules.animals import (
    ALWAYS_PLAYERS,
    ANIMALS,
    BOX,
    CENTER,
    PHASES,
    PLACES,
    REQUIRED,
    in_box_order,
)
from tutor.games.animals_night.rules.phases.round import Round
from tutor.games.animals_night.rules.phases.setup import AnnounceRoster, LookAtCards, deal, draw_roster
from tutor.games.animals_night.rules.state import Night

_CARD_FIELDS = {"animal": Field("word", tuple(ANIMALS)), "place": Field("word", PLACES)}
TABLE_FIELDS = {
    "center": Field("tables", fields=_CARD_FIELDS, summary="place"),
    "roster": Field("words", tuple(ANIMALS), compared="unordered", editable=False),
}
SEAT_FIELDS = {**_CARD_FIELDS, "score": Field("number"), "revealed": Field("flag")}


def _is_past(position: Position, phase: str) -> bool:
    return PHASES.index(position.phase or PHASES[0]) > PHASES.index(phase)


def _cards(position: Position) -> list[tuple[KeyPath, Mapping[str, Any]]]:
    tables = {"seat": position.seats, "center": position.values.get("center", ())}
    return [((key, index), card) for key, cards in tables.items() for index, card in enumerate(cards)]


def faults(position: Position) -> Iterator[Fault]:
    roster = position.values.get("roster")
    if position.is_new_game:
        for key in ["center"] * ("center" in position.values) + ["phase"] * _is_past(position, "rooster"):
            yield Fault((key,), phrase("fault-new-game"))
        if roster is not None:
            yield from _roster_faults(("roster",), roster)
            if len(roster) != (needed := len(position.names) + len(CENTER)):
                yield Fault(
                    ("roster",), phrase("fault-roster-size", count=len(position.names), cards=needed, given=len(roster))
                )
        return
    if len(position.values.get("center", ())) != len(CENTER):
        yield Fault(("center",), phrase("fault-center-size"))
    for path, card in _cards(position):
        in_center = path[0] == "center"
        if "animal" not in card:
            yield Fault((*path, "animal"), phrase("fault-no-animal"))
        elif in_center and card["animal"] in ALWAYS_PLAYERS:
            yield Fault((*path, "animal"), phrase("fault-not-a-player", role=card["animal"]))
        if "place" not in card and _is_past(position, "rooster" if in_center else "hide"):
            yield Fault((*path, "place"), phrase("fault-no-place"))
    animals = [card["animal"] for _, card in _cards(position) if "animal" in card]
    yield from _roster_faults(("seat",), animals)
    if roster is not None and sorted(roster) != sorted(animals):
        yield Fault(("roster",), phrase("fault-roster-differs"))


def _roster_faults(path: KeyPath, animals: list[str]) -> Iterator[Fault]:
    if missing := [animal for animal in REQUIRED if animal not in animals]:
        yield Fault(path, phrase("fault-missing", roles=names(missing)))
    for animal in Counter(animals) - Counter(BOX):
        yield Fault(path, phrase("fault-too-many", role=animal, count=animals.count(animal), most=BOX.count(animal)))


def start(position: Position, rulings: Mapping[str, str]) -> Night:
    chance, phase, players = Chance(position.seed), position.phase or PHASES[0], len(position.names)
    scores = [seat.get("score", 0) for seat in position.seats]
    night = Night(
        names=position.names,
        rulings=rulings,
        chance=chance,
        phase=phase,
        roster=(),
        scores=scores,
        stack=[Round(phase)],
    )
    if position.is_new_game:
        given = position.values.get("roster")
        night.roster = in_box_order(given) if given else draw_roster(players, rulings["roster"], chance)
        deal(night)
        night.stack += [LookAtCards(), AnnounceRoster(drawn=not given)]
        return night
    cards = dict(zip(night.cards, (card for _, card in _cards(position)), strict=True))
    night.animals = {holder: card["animal"] for holder, card in cards.items()}
    night.roster = in_box_order(list(night.animals.values()))
    night.woke, night.places_shown = _is_past(position, "night"), _is_past(position, "hide")
    placed = night.cards if night.places_shown else CENTER if _is_past(position, "rooster") else ()
    night.places = {holder: cards[holder]["place"] for holder in placed}
    night.spent = frozenset(seat for seat in night.seats if cards[seat].get("revealed"))
    night.revealed = night.spent | {night.seat_of("rooster")}
    return night
