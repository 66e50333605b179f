"""The contents of the box, from seeds/."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.games.seeds import read_seed

GAME_ID = "zombie-town"
SEED = read_seed(GAME_ID, "game")


class Character(NamedTuple):
    life: int
    draws: int = SEED["cards-drawn"]
    bonus: str = ""
    skips: str = ""
    ignores: Sequence[str] = ()


class Card(NamedTuple):
    type: str
    copies: int
    kind: str = ""
    kills: int = 0
    resists: Sequence[str] = ()
    infects: bool = False


CHARACTERS = {name: Character(**facts) for name, facts in SEED["characters"].items()}
CARDS = {name: Card(**facts) for name, facts in SEED["cards"].items()}
BOX = tuple(name for name, card in CARDS.items() for _ in range(card.copies))
ZOMBIES = tuple(name for name, card in CARDS.items() if card.type == "zombie")
LOCATIONS = tuple(name for name, card in CARDS.items() if card.type == "location")
#: Cards that kill chosen zombies, the three weapon locations included.
WEAPONS = tuple(name for name, card in CARDS.items() if card.kills)
#: In the order in which they are tested.
EXPLOSIVES = ("molotov", "gas-station", "bombardment")
WEAPON_KINDS = ("melee", "blade", "gun", "explosive")
DIRECTIONS = ("clockwise", "counterclockwise")
PHASES: tuple[str, ...] = tuple(SEED["phases"])


def printed_life(character: str, rulings: Mapping[str, str]) -> int:
    return int(rulings["scientist-life"]) if character == "scientist" else CHARACTERS[character].life


def kills(character: str, weapon: str) -> int:
    return CARDS[weapon].kills + (CHARACTERS[character].bonus == CARDS[weapon].kind)


def resists(character: str, zombie: str) -> Sequence[str]:
    """The kinds of weapon that a zombie withstands when this character holds them."""
    return () if zombie in CHARACTERS[character].ignores else CARDS[zombie].resists


def can_kill(character: str, weapon: str, zombie: str) -> bool:
    return CARDS[weapon].kind not in resists(character, zombie)
