"""The rivals: bots with a name, a face, a level and, in each game, a habit."""

from collections.abc import Collection
from typing import NamedTuple

from tutor.engine.jobs.talking import USUAL, Manner
from tutor.games import load_habits
from tutor.i18n import Words, msg_in
from tutor.wording.cast import CAST, CAST_FACES
from tutor.wording.faces import RIVAL
from tutor.wording.narrator import Narrator


class Level(NamedTuple):
    name: Words
    #: Out of ten choices, how many it lets pass, or makes at random if it may not. The rest are the coach's.
    slips: int
    manner: Manner = USUAL


LEVELS = {
    "easy": Level(msg_in("rivals' level", "easy"), 7, Manner(trust=1.5, remembers=False)),
    "normal": Level(msg_in("rivals' level", "normal"), 3),
    "hard": Level(msg_in("rivals' level", "hard"), 0),
}
#: A habit of one of these names holds in the talk too.
_HONESTY = {"honest": 1.0, "fibber": 0.0}


class Rival(NamedTuple):
    #: Its name in the cast, and in a table file.
    filed: str
    level: str
    #: Which of a game's habits it has, counting from 0.
    habit_number: int

    @property
    def id(self) -> str:
        return self.filed.lower()

    @property
    def name(self) -> Words:
        return CAST[self.filed]

    @property
    def face(self) -> str:
        return CAST_FACES[self.filed] + RIVAL

    def habit(self, game_id: str) -> str:
        habits = list(load_habits(game_id))
        return habits[self.habit_number % len(habits)]

    def manner(self, game_id: str) -> Manner:
        usual = LEVELS[self.level].manner
        return usual._replace(honesty=_HONESTY.get(self.habit(game_id), usual.honesty))

    def habit_line(self, game_id: str) -> Words:
        return Narrator(game_id).sentence(f"habit-{self.habit(game_id)}", {})


#: Saved games and wins hold these ids.
RIVALS = {
    rival.id: rival
    for rival in (
        Rival("Kai", "easy", 0),
        Rival("Mei", "easy", 1),
        Rival("Bo", "easy", 2),
        Rival("Lin", "normal", 3),
        Rival("Hao", "normal", 4),
        Rival("Yu", "normal", 5),
        Rival("Wen", "hard", 5),
        Rival("Ting", "hard", 3),
        Rival("Jay", "hard", 4),
    )
}


def next_level(beaten: Collection[str]) -> str:
    """The lowest at which someone is still to be beaten, or else the highest."""
    return next((each.level for each in RIVALS.values() if each.id not in beaten), list(LEVELS)[-1])
