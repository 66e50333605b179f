"""What each pupil's store says. It is read when first wanted, and then again only after the store has changed."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from weakref import WeakKeyDictionary

from tutor.classroom.reports.activity import Activity, activity_in
from tutor.classroom.reports.needs import PupilStanding, rule_standings
from tutor.classroom.reports.unit_needs import item_standings
from tutor.classroom.roster import Pupil, Roster
from tutor.games import game_ids
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Unit
from tutor.learning.progress.results import MaterialResult, OpenStep, Results, RuleMistakes
from tutor.learning.progress.store import peek_stamp


class Work:
    """One pupil's. The attempts themselves are not kept, since a class may have a hundred thousand."""

    def __init__(self, results: Results, stamp: tuple[object, ...], context: object) -> None:
        self._results, self._stamp, self._context = results, stamp, context
        self._open_steps: dict[float, OpenStep | None] = {}
        self._items: tuple[Unit, list[PupilStanding]] | None = None

    def holds(self, stamp: tuple[object, ...], context: object) -> bool:
        """A store that is there may have been locked just as it was read."""
        return (stamp, context) == (self._stamp, self._context) and not (stamp and self._results.has_failed)

    @cached_property
    def _graded(self) -> tuple[dict[tuple[str, str], PupilStanding], dict[str, Activity], bool]:
        attempts, wrongs = (
            {game: self._results.attempts_in(game) for game in game_ids()},
            self._results.wrong_attempts(),
        )
        activity = {game: activity_in(game, tries, wrongs, self._results) for game, tries in attempts.items()}
        return rule_standings(attempts, wrongs), activity, any(attempts.values())

    @property
    def rules(self) -> dict[tuple[str, str], PupilStanding]:
        return self._graded[0]

    @property
    def activity(self) -> dict[str, Activity]:
        """By game."""
        return self._graded[1]

    @property
    def has_any(self) -> bool:
        return self._graded[2] or bool(self.materials or self.under_way)

    @cached_property
    def materials(self) -> list[MaterialResult]:
        return self._results.material_results()

    @cached_property
    def rule_mistakes(self) -> list[RuleMistakes]:
        return self._results.rule_mistakes()

    @cached_property
    def under_way(self) -> set[tuple[str, str, str]]:
        return self._results.under_way()

    @cached_property
    def assignment(self) -> str | None:
        """The stamp of the last sending to the class that reached them."""
        return self._results.setting("assignment")

    def open_step(self, since: float) -> OpenStep | None:
        if since not in self._open_steps:
            self._open_steps[since] = self._results.open_step(since)
        return self._open_steps[since]

    def items(self, unit: Unit) -> list[PupilStanding]:
        if self._items is None or self._items[0] != unit:
            self._items = unit, item_standings(self._results, unit)
        return self._items[1]


#: A class screen holds one roster, so its live grid, Who needs help and Report share this until it is left.
_KNOWN: WeakKeyDictionary[Roster, dict[Pupil, Work]] = WeakKeyDictionary()


def works_of(roster: Roster, pupils: Iterable[Pupil], of_packs: Sequence[Material]) -> dict[Pupil, Work]:
    """A pupil's is the same object for as long as it is true. `of_packs` is as for `Results`."""
    known, works, context = _KNOWN.get(roster, {}), {}, (date.today(), [material.key for material in of_packs])
    for pupil in pupils:
        # The stamp is taken first, so that what is written during the reading is seen at the next.
        stamp, work = peek_stamp(store := roster.store_of(pupil)), known.get(pupil)
        works[pupil] = work if work and work.holds(stamp, context) else Work(Results(store, of_packs), stamp, context)
    _KNOWN[roster] = works
    return works
