"""How each pupil stands with each item of the class's unit."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from tutor.classroom.reports.needs import PupilStanding, PupilState
from tutor.classroom.roster import Pupil
from tutor.learning.content.unit import Unit, UnitItem, Way, Week
from tutor.learning.progress import homework
from tutor.learning.progress.results import Results


class ItemNeeds(NamedTuple):
    week: Week
    item: UnitItem
    #: For every pupil, in the roster's order.
    standings: Mapping[Pupil, PupilStanding]

    @property
    def unfinished(self) -> list[Pupil]:
        return [pupil for pupil, standing in self.standings.items() if not standing.is_finished]


def _items(unit: Unit) -> list[tuple[Week, UnitItem]]:
    return [(week, item) for week in unit.weeks for item in week.items if not item.is_missing]


def item_standings(results: Results, unit: Unit) -> list[PupilStanding]:
    """One pupil's, in the unit's order."""
    work = _Work(results, {item.game for item in unit.items})
    return [work.standing(item, week.due) for week, item in _items(unit)]


def item_needs(pupils: Mapping[Pupil, Sequence[PupilStanding]], unit: Unit) -> list[ItemNeeds]:
    """What a class does together is nobody's to finish, so it is left out until someone does it alone."""
    alone = {each.item for week in unit.weeks for each in week.activities if each.way is Way.TABLETS}
    every = (
        ItemNeeds(week, item, {pupil: own[index] for pupil, own in pupils.items()})
        for index, (week, item) in enumerate(_items(unit))
    )
    return [
        each
        for each in every
        if each.item in alone or any(own.state is not PupilState.UNTRIED for own in each.standings.values())
    ]


class _Work:
    def __init__(self, results: Results, games: set[str]) -> None:
        self._attempts = {game: results.attempts_in(game) for game in games}
        self._wrongs = results.wrong_attempts()
        self._begun = {(each.game, each.kind, each.material) for each in results.material_results()}
        self._begun |= {(game, *each.subject[:2]) for game in games for each in self._attempts[game]}

    def standing(self, item: UnitItem, due: date | None) -> PupilStanding:
        # A drill is stored under its rule.
        keys = {(item.game, item.kind, name) for name in ([item.material.id] if item.material else item.rules)}
        wrongs = [wrong for wrong in self._wrongs if (wrong.game, wrong.kind, wrong.material) in keys]
        if homework.is_done(item, self._attempts[item.game]):
            right, count = homework.drills_score(item, self._attempts[item.game])
            return (
                PupilStanding(PupilState.NEEDS_HELP, wrongs, (right, count))
                if 2 * right < count
                else PupilStanding(PupilState.DONE, wrongs)
            )
        if due and due < date.today():
            return PupilStanding(PupilState.LATE, wrongs)
        return PupilStanding(
            PupilState.NEEDS_HELP if wrongs else PupilState.BEGUN if keys & self._begun else PupilState.UNTRIED, wrongs
        )
