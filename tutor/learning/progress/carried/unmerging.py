"""Taking a progress file back out of a pupil's store, and leaving what they have done there themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.learning.progress.attempts import Outcome
from tutor.learning.progress.carried.carrying import new_attempts
from tutor.learning.progress.carried.progress_file import PlaceRow, ProgressFile
from tutor.learning.progress.learner import GUEST
from tutor.learning.progress.store import Statement, Store, unique_id

_AT = "(learner, game, kind, material) = (?, ?, ?, ?)"


class Before(NamedTuple):
    """How a store stood when a file was merged into it."""

    #: The ids of the file's attempts that it lacked.
    lacked: list[str]
    places: list[PlaceRow]


def before_merging(file: ProgressFile, store: Store) -> Before:
    query = f"SELECT {', '.join(PlaceRow._fields)} FROM place WHERE learner = ? AND kind IN ('lesson', 'scenario')"
    places = list(map(PlaceRow._make, store.read(query, GUEST)))
    return Before([row.id for row in new_attempts(file, store)], places)


def unmerge(file: ProgressFile, store: Store, before: Before, merged_at: float) -> None:
    """Any file that was merged later must be taken out first."""
    store.write(*_places_put_back(file, before))
    # A material is marked as finished only once, so the file's mark also stands for a finish of their own since.
    query = "SELECT game, kind, material FROM place WHERE learner = ? AND at > ? AND NOT under_way AND NOT visit"
    finished_since, lacked = set(store.read(query, GUEST, merged_at)), set(before.lacked)
    brought = [
        row
        for row in file.attempts
        if row.id in lacked
        and not (row.outcome == Outcome.FINISHED and (row.game, row.kind, row.material) in finished_since)
    ]
    store.write(*(("DELETE FROM attempt WHERE (learner, id) = (?, ?)", (GUEST, row.id)) for row in brought))


def _places_put_back(file: ProgressFile, before: Before) -> Iterator[Statement]:
    earlier = {row[:3]: row for row in before.places}
    for row in file.places:
        own, key = earlier.get(row[:3]), (GUEST, *row[:3])
        if own is None:
            yield f"DELETE FROM place WHERE {_AT} AND at = ?", (*key, row.at)
        else:
            yield f"UPDATE place SET at = ? WHERE {_AT} AND at = ?", (own.at, *key, row.at)
        if row.saved:
            query = f"UPDATE place SET step = ?, saved = ?, version = ? WHERE {_AT} AND saved = ?"
            yield query, (own.step if own else "", own.saved if own else "", unique_id(), *key, row.saved)
    for own in before.places:
        yield f"UPDATE place SET under_way = ? WHERE {_AT} AND at = ?", (own.under_way, GUEST, *own[:3], own.at)
