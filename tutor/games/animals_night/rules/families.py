"""Works out the lookup's questions that are asked alike of every animal. Their words are in answers/families.toml."""

from collections.abc import Mapping
from typing import Any

from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.engine.questions import Worked
from tutor.games.animals_night.rules.animals import ALWAYS_PLAYERS, ANIMALS, CENTER, REQUIRED, is_farm_animal
from tutor.games.animals_night.rules.phases.scoring import round_sum
from tutor.games.animals_night.rules.position import start

#: Where the rest of the table hides.
_OTHERS = {"rooster": "farm", "wolf": "forest", "pig": "farm", "cow": "forest"}


def work_out(family: str, role: str, rulings: Mapping[str, str]) -> Worked | None:
    animal = ANIMALS[role]
    match family:
        case "role-wakes" | "role-stomps":
            rule, does = ("wake", animal.wakes) if family == "role-wakes" else ("stomp", is_farm_animal(role))
            return _yes_or_no(does)._replace(table=_table(role, "farm", "night") | {"expect": {"fired": [rule]}})
        case "role-kind":
            return Worked(animal.kind)
        case "role-required":
            return _yes_or_no(role in REQUIRED)
        case "role-in-center":
            return _yes_or_no(role not in ALWAYS_PLAYERS)
        case "role-players":
            says = "required" if role in REQUIRED else rulings["roster"]
            return Worked(says, facts={"count": animal.fewest[0]})
        case "role-copies":
            return Worked("copies", facts={"count": len(animal.fewest)})
    return None if role == "wolf" else _at_dawn(family, role, rulings)


def _at_dawn(family: str, role: str, rulings: Mapping[str, str]) -> Worked | None:
    table = _table(role, "farm" if family in ("role-apart", "role-counted") else "forest", "dawn")
    seats = table["seat"]
    position = Position(
        tuple(seat["animal"] for seat in seats), seats, {"center": table["center"]}, rulings, phase="dawn"
    )
    night = start(position, rulings)
    own = round_sum(night, SEATS[0])
    scores = {night.animals[seat]: {"score": round_sum(night, seat).points} for seat in night.seats}
    match family:
        case "role-eaten":
            worked = _yes_or_no("eaten" in own.rules)
        case "role-counted":
            worked = _yes_or_no(is_farm_animal(role))
        case "role-with" | "role-apart":
            says = rulings["safe-score"] if own.reasons[0] == "is-safe" else own.reasons[0]
            worked = Worked([says, *{"goose-adds"}.intersection(own.reasons)])
        case _:
            return None
    return worked._replace(table=table | {"expect": scores})


def _yes_or_no(is_so: bool) -> Worked:
    return Worked("yes" if is_so else "no", is_so)


def _table(role: str, place: str, phase: str) -> dict[str, Any]:
    """The animal has the first seat. The center cards are forest animals, which no house rule counts."""
    places = {role: place} | {other: where for other, where in _OTHERS.items() if other != role}
    center = [name for name in ANIMALS if name not in places and not is_farm_animal(name)][: len(CENTER)]
    return {
        "phase": phase,
        "seat": [{"animal": name, "place": where} for name, where in places.items()],
        "center": [{"animal": name, "place": "forest"} for name in center],
    }
