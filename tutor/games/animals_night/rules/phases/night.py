"""Phase 2, night (天黑), and what the host says in it."""

from collections.abc import Collection
from typing import NamedTuple

from tutor.engine.records import Phrase, names, phrase, record
from tutor.engine.steps import Step, Steps
from tutor.games.animals_night.rules.animals import ANIMALS, WAKERS, is_farm_animal
from tutor.games.animals_night.rules.state import Night

_MOMENTS = ("sleep", "wake", "shut", "wolf", "morning")


class ScriptLine(NamedTuple):
    #: To be said aloud.
    words: Phrase
    #: What the players do on hearing it.
    action: Phrase


def night_script(roster: Collection[str]) -> list[ScriptLine]:
    """Every waker in the roster is called, even one that is a center card, or the call would give that away."""
    called = names(animal for animal in WAKERS if animal in roster)
    return [
        ScriptLine(phrase(f"script-{moment}", roles=called), phrase(f"script-{moment}-action")) for moment in _MOMENTS
    ]


class Wake(Step[Night]):
    def run(self, night: Night) -> Steps:
        called = [animal for animal in WAKERS if animal in night.roster]
        night.tell(
            record("night-phase", "night-falls", see=["wake"], who=night.seat_of("rooster"), roles=names(called))
        )
        return [OpenEyes()]


class OpenEyes(Step[Night]):
    def run(self, night: Night) -> Steps:
        called = [animal for animal in WAKERS if animal in night.roster]
        night.woke = True
        awake = [seat for seat in night.seats if night.animals[seat] in WAKERS]
        for seat in awake:
            own, others = night.animals[seat], tuple(other for other in awake if other != seat)
            could_be = names(animal for animal in called if animal != own)
            key = "wakes-with" if others else "wakes-alone"
            night.tell(record("wake", key, see=[own], who=seat, others=others, role=own, roles=could_be).only_for(seat))
        return [Stomp()]


class Stomp(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.tell(record("stomp", "stomping", see=["night-phase"], who=night.seat_of("rooster")))
        for seat in night.seats:
            animal = night.animals[seat]
            key = "stomps" if is_farm_animal(animal) else "keeps-still"
            noise = record(
                "stomp", key, see=["animal-kinds"], quiet=True, who=seat, role=animal, kind=ANIMALS[animal].kind
            )
            night.tell(noise.only_for(seat))
        return ()
