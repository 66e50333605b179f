"""How quickly a table goes on by itself."""

import re
from typing import NamedTuple

from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.learning.progress.learner import Progress

#: What a child of nine reads in a second, and the seconds that it takes to find a new line.
CHARACTERS, WORDS, GLANCE = 4, 2.2, 0.8
#: Seconds for a beat that has no line of its own.
WATCHING = 0.9
#: Kana and Chinese characters are read one at a time. Anything else is read in words.
_CHARACTER = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_WORD = re.compile(r"\S*\w\S*")


class Pace(NamedTuple):
    name: Words
    #: How many times the reading time a line stays.
    stretch: float | None


PACES = {
    "normal": Pace(msg("normal"), 1),
    "fast": Pace(msg("fast"), 0.35),
    "manual": Pace(msg("wait for me"), None),
    "slow": Pace(msg("slow"), 1.7),
}


def reading_seconds(voice: Voice, words: Words) -> float:
    """With two languages on the page, a reader takes one of them."""

    def seconds(text: str) -> float:
        rest, characters = _CHARACTER.subn(" ", text)
        return GLANCE + characters / CHARACTERS + len(_WORD.findall(rest)) / WORDS if text else 0

    return max(map(seconds, voice.each(words)))


def pace_of(progress: Progress) -> str:
    pace = progress.setting("pace")
    return pace if pace in PACES else "normal"
