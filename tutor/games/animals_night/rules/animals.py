"""The contents of the box, from seeds/."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.games.seeds import read_seed

GAME_ID = "animals-night"
SEED = read_seed(GAME_ID, "game")


class Animal(NamedTuple):
    kind: str
    #: For each card of this animal, the fewest players that it is recommended for.
    fewest: Sequence[int]
    #: The phase in which it acts. None for an animal that may act in any.
    phase: str | None = None
    wakes: bool = False


ANIMALS = {name: Animal(**facts) for name, facts in SEED["animals"].items()}
BOX = tuple(name for name, animal in ANIMALS.items() for _ in animal.fewest)
WAKERS = tuple(name for name, animal in ANIMALS.items() if animal.wakes)
ALWAYS_PLAYERS = ("wolf", "rooster")
REQUIRED = (*ALWAYS_PLAYERS, "fox")
PLACES = ("farm", "forest")
CENTER = ("center-1", "center-2")
SKY = "sky"
PHASES: tuple[str, ...] = tuple(SEED["phases"])
#: The Leopard's total, by the number of right guesses.
LEOPARD_POINTS: Sequence[int] = SEED["leopard-points"]
LEOPARD_MISSES: int = SEED["leopard-misses"]


def is_farm_animal(animal: str) -> bool:
    return ANIMALS[animal].kind == "farm-animal"


def other_place(place: str | None) -> str:
    return PLACES[place == PLACES[0]]


def target_score(players: int) -> int:
    return next(int(row["points"]) for row in SEED["targets"] if players <= row["most"])


def recommended(players: int) -> list[str]:
    """The cards that are recommended for so many players."""
    return [name for name, animal in ANIMALS.items() for fewest in animal.fewest if fewest <= players]


def in_box_order(animals: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(animals, key=BOX.index))
