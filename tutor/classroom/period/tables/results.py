"""Rounds that were played at the tables, on their way to each pupil's own store. No tablet has a part in it."""

from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.progress.taking_part import record_game


class Result(NamedTuple):
    game: str
    pupil: str
    deal: str
    rounds: int


def deliver(roster: Roster, results: Iterable[Result]) -> set[Result]:
    """Returns those that need not be tried again. Delivering one twice adds nothing."""
    try:
        pupils = {pupil.id: pupil for pupil in roster.pupils()}
    except InvalidFile:
        return set()

    def is_done(result: Result) -> bool:
        if result.pupil not in pupils:
            return True
        with closing(Store(roster.store_of(pupils[result.pupil]))) as store:
            record_game(Progress(store), result.game, result.deal, result.rounds)
            return not store.is_behind

    return set(filter(is_done, results))
