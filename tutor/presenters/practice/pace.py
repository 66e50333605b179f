"""How quickly a whole game goes on by itself."""

from typing import NamedTuple

from tutor.i18n import Words, msg
from tutor.learning.progress.learner import Progress


class Pace(NamedTuple):
    name: Words
    seconds: float | None


PACES = {
    "normal": Pace(msg("normal"), 1.6),
    "fast": Pace(msg("fast"), 0.5),
    "manual": Pace(msg("wait for me"), None),
    "slow": Pace(msg("slow"), 3.5),
}


def pace_of(progress: Progress) -> str:
    pace = progress.setting("pace")
    return pace if pace in PACES else "normal"
