"""Fights for the puzzle of the day. They hold no card that calls for a flip, so luck has no part."""

from collections.abc import Sequence

from tutor.engine.chance import Chance
from tutor.engine.jobs.teaching import Riddle
from tutor.engine.position import Position
from tutor.games.zombie_town.rules.cards import BOX, CARDS, CHARACTERS, WEAPONS, ZOMBIES

PLAYERS, AT_THE_DOOR = 3, 5
_KINDS = ("melee", "blade", "gun")
#: Their skills would multiply the lines to search.
_LEFT_OUT = ("priest", "skate-boy")


def riddle(names: Sequence[str], chance: Chance) -> Riddle:
    mine, *others = chance.shuffled([name for name in CHARACTERS if name not in _LEFT_OUT])[:PLAYERS]
    weapons = [name for name in WEAPONS if CARDS[name].type == "weapon"]
    hand = [chance.pick([name for name in weapons if CARDS[name].kind == kind]) for kind in _KINDS]
    zombies = chance.shuffled([name for name in BOX if name in ZOMBIES and not CARDS[name].infects])[:AT_THE_DOOR]
    seats = [{"character": mine, "hand": hand, "zombies": zombies}, *({"character": other} for other in others)]
    return Riddle(Position(tuple(names[:PLAYERS]), seats, phase="survival"), "life", until="explosion")
