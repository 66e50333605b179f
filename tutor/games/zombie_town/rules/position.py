"""Position keys: what the box cannot make, and the table for what it can."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.engine.position import Fault, Field, KeyPath, Position
from tutor.engine.records import phrase
from tutor.engine.steps import Step
from tutor.games.zombie_town.rules.cards import BOX, CARDS, CHARACTERS, LOCATIONS, PHASES, ZOMBIES, printed_life
from tutor.games.zombie_town.rules.life import LastOneAlive
from tutor.games.zombie_town.rules.phases.setup import NoteScientistLife, OfferCharacters
from tutor.games.zombie_town.rules.phases.turn import Turn
from tutor.games.zombie_town.rules.state import Player, Town

TABLE_FIELDS = {
    "turn": Field("seat"),
    "deck": Field("words", tuple(CARDS), compared="top"),
    "discard": Field("words", tuple(CARDS), compared="unordered"),
    "rest": Field("word", ("deck", "discard"), editable=False),
}
SEAT_FIELDS = {
    "character": Field("word", tuple(CHARACTERS)),
    "life": Field("number"),
    "hand": Field("words", tuple(CARDS), compared="unordered"),
    "zombies": Field("words", ZOMBIES, compared="unordered"),
    "location": Field("word", LOCATIONS, blank=True),
}


def _named_cards(position: Position) -> Iterator[tuple[KeyPath, str]]:
    for pile in ("deck", "discard"):
        yield from (((pile,), card) for card in position.values.get(pile, ()))
    for index, seat in enumerate(position.seats):
        for key in ("hand", "zombies"):
            yield from ((("seat", index, key), card) for card in seat.get(key, ()))
        if seat.get("location"):
            yield ("seat", index, "location"), seat["location"]


def faults(position: Position, rulings: Mapping[str, str]) -> Iterator[Fault]:
    if position.is_new_game:
        given = [key for key in ("deck", "discard", "rest") if key in position.values]
        for key in given + (["phase"] if position.phase not in (None, PHASES[0]) else []):
            yield Fault((key,), phrase("fault-new-game"))
        return
    named = list(_named_cards(position))
    last_place = {card: path for path, card in named}
    for card, count in Counter(card for _, card in named).items():
        if count > CARDS[card].copies:
            yield Fault(last_place[card], phrase("fault-too-many", card=card, count=count, most=CARDS[card].copies))
    taken: set[str] = set()
    for index, seat in enumerate(position.seats):
        character = seat.get("character")
        if character is None:
            yield Fault(("seat", index, "character"), phrase("fault-no-character"))
        elif character in taken:
            yield Fault(("seat", index, "character"), phrase("fault-same-character", role=character))
        if character is not None:
            taken.add(character)
            if seat.get("life", 0) > (most := printed_life(character, rulings)):
                yield Fault(("seat", index, "life"), phrase("fault-life", role=character, life=seat["life"], most=most))
        if seat.get("life") == 0 and any(seat.get(key) for key in ("hand", "zombies", "location")):
            yield Fault(("seat", index, "life"), phrase("fault-dead-with-cards"))
    if all(seat.get("life") == 0 for seat in position.seats):
        yield Fault(("seat",), phrase("fault-nobody-alive"))


def start(position: Position, rulings: Mapping[str, str]) -> Town:
    values, phase = position.values, position.phase or PHASES[0]
    chance = Chance(position.seed)
    rest = chance.shuffled(list((Counter(BOX) - Counter(card for _, card in _named_cards(position))).elements()))
    piles = {
        pile: (rest if values.get("rest", "deck") == pile else []) + values.get(pile, [])[::-1]
        for pile in ("deck", "discard")
    }
    town = Town(
        names=position.names, rulings=rulings, chance=chance, phase=phase, turn=values.get("turn", SEATS[0]),
        players=[_player(seat, rulings) for seat in position.seats], deck=piles["deck"], discard=piles["discard"],
        location_status="untested" if phase in ("draw", "hiding") else "ready",
    )  # fmt: skip
    steps: list[Step[Any]] = [
        NoteScientistLife(seat)
        for seat, given in zip(town.seats, position.seats, strict=True)
        if given.get("character") == "scientist" and "life" not in given
    ]
    if position.is_new_game:
        steps.append(OfferCharacters())
    steps.append(LastOneAlive() if len(town.living(town.turn)) == 1 else Turn(phase))
    town.stack = steps[::-1]
    return town


def _player(seat: Mapping[str, Any], rulings: Mapping[str, str]) -> Player:
    if not seat:
        return Player()
    life = seat.get("life", printed_life(seat["character"], rulings))
    return Player(
        seat["character"], life, [*seat.get("hand", ())], [*seat.get("zombies", ())], seat.get("location") or None
    )
