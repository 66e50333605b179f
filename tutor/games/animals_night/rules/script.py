"""What the host says at night."""

from collections.abc import Collection
from typing import NamedTuple

from tutor.engine.records import Phrase, names, phrase
from tutor.games.animals_night.rules.animals import WAKERS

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
