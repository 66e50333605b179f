"""Using the location in front of a player."""

from tutor.engine.moves import Move
from tutor.engine.records import Record, record
from tutor.engine.steps import Slot, Steps
from tutor.games.zombie_town.rules.cards import CARDS, LOCATIONS
from tutor.games.zombie_town.rules.phases.effects import check_effect, effect_slot, take_effect
from tutor.games.zombie_town.rules.state import Town


def use_openings(town: Town) -> list[Move]:
    location = town.active.location
    return [Move(town.turn, "use", (location,))] if location else []


def use_slot(town: Town, move: Move) -> Slot | None:
    return effect_slot(town, str(move.pieces[0]), move.pieces[1:])


def check_location(town: Town, move: Move) -> Record | None:
    """Why the active player cannot use this location now, whatever it is aimed at."""
    player = town.active
    card = move.pieces[0] if move.pieces else None
    if card is not None and card == player.location:
        if town.location_status == "new":
            return record("use-location", "location-new", see=["place-location"], card=card)
        if town.location_status == "used":
            return record("use-location", "location-used", card=card)
        if CARDS[str(card)].kind and town.phase in ("explosion", "move", "discard"):
            return record("use-location", "location-too-late", see=[str(card)], card=card)
        return None
    if card in LOCATIONS and card in player.hand:
        return record("use-location", "location-in-hand", see=["place-location"], card=str(card))
    if player.location is None:
        return record("use-location", "no-location")
    return record("use-location", "other-location", card=player.location)


def check_use(town: Town, move: Move) -> Record | None:
    return check_location(town, move) or check_effect(town, str(move.pieces[0]), move.pieces[1:])


def use(town: Town, move: Move) -> Steps:
    town.location_status = "used"
    return take_effect(town, str(move.pieces[0]), move.pieces[1:], ["use-location"])
