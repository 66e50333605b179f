"""Rounds that were played at the tables, on their way to each pupil's own store. No tablet has a part in it."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.progress.taking_part import record_game


class Result(NamedTuple):
    game: str
    pupil: str
    deal: str
    rounds: int


def deliver(result: Result, path: Path) -> bool:
    """Whether the disk took it. Delivering it twice adds nothing."""
    with closing(Store(path)) as store:
        record_game(Progress(store), result.game, result.deal, result.rounds)
        return not store.is_behind
