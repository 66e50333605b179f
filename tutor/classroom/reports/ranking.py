"""Pupils in order of what they know of a game, for mixing tables. It is never shown."""

from collections.abc import Iterable

from tutor.classroom.roster import Pupil, Roster
from tutor.learning.content.course import course
from tutor.learning.progress.mastery import Level, shown_levels
from tutor.learning.progress.results import Results

_WORTH = {Level.MASTERED: 3, Level.LEARNING: 2, Level.WEAK: -1}


def ranked(roster: Roster, pupils: Iterable[Pupil], game_id: str) -> list[Pupil]:
    """Whoever knows most comes first: of a first game's rules, and then of the rest. Equals keep their order."""

    def knowledge(pupil: Pupil) -> tuple[int, int]:
        levels = shown_levels(Results(roster.store_of(pupil)).attempts_in(game_id), game_id)
        worth = {rule: _WORTH[level] for rule, level in levels.items()}
        return sum(worth.get(rule, 0) for rule in course(game_id).first_game), sum(worth.values())

    return sorted(pupils, key=knowledge, reverse=True)
