"""A learner's progress, out of a store and into another. Merging only ever adds."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

from tutor.learning.progress.attempts import Outcome
from tutor.learning.progress.carried.progress_file import (
    MOST_BYTES,
    MOST_IDS,
    MOST_ROWS,
    AttemptRow,
    PlaceRow,
    ProgressFile,
    compact,
    is_learner_id,
    is_sound,
)
from tutor.learning.progress.kept.scenario import SavedScenario
from tutor.learning.progress.learner import GUEST, Progress
from tutor.learning.progress.store import Statement, Store, unique_id

R = TypeVar("R", AttemptRow, PlaceRow)
#: Stands in a copy made by a learner who has given no name. It never becomes their nickname.
UNNAMED = "Guest"
_AT = "(learner, game, kind, material) = (?, ?, ?, ?)"


def _ids_of(progress: Progress, learner: str) -> list[str]:
    return list(filter(is_learner_id, (progress.setting(f"ids {learner}") or "").split()))[:MOST_IDS]


def owner_of(file: ProgressFile, progress: Progress) -> str | None:
    """The learner here who saved the file, or has loaded one like it. The present one, if several have."""
    learners = (progress.learner, GUEST, *progress.learners())
    return next((learner for learner in learners if {*file.ids} & {*_ids_of(progress, learner)}), None)


def has_worked(progress: Progress) -> bool:
    return bool(progress.store.read("SELECT 1 FROM attempt WHERE learner = ? LIMIT 1", progress.learner))


def _stored(store: Store, learner: str, table: str, kind: type[R]) -> list[R]:
    """The earliest first."""
    rows = store.read(f"SELECT {', '.join(kind._fields)} FROM {table} WHERE learner = ? ORDER BY at, rowid", learner)
    return [row for row in map(kind._make, rows) if is_sound(row)]


def _fitting(rows: Sequence[R], room: int) -> list[R]:
    """If not all fit, what has been finished comes first, and then the latest."""
    wanted = sorted(rows, key=lambda row: (getattr(row, "outcome", "") != Outcome.FINISHED, -row.at))[:MOST_ROWS]
    sizes = accumulate(len(compact(row)) + 1 for row in wanted)
    kept = {row for row, size in zip(wanted, sizes, strict=True) if size <= room}
    return [row for row in rows if row in kept]


def pack_up(progress: Progress, nickname: str) -> ProgressFile:
    """The nickname is offered again next time. It may be empty."""
    store, learner = progress.store, progress.learner
    ids = _ids_of(progress, learner) or [unique_id()]
    with store.together():
        progress.remember(f"ids {learner}", " ".join(ids))
        progress.remember(f"nickname {learner}", nickname)
    attempts = _fitting(_stored(store, learner, "attempt", AttemptRow), MOST_BYTES * 3 // 4)
    places = _fitting(_stored(store, learner, "place", PlaceRow), MOST_BYTES // 8)
    return ProgressFile(nickname or UNNAMED, ids, attempts, places)


def take_over(file: ProgressFile, progress: Progress) -> int:
    """Merge it into the present learner's, whose own files then go to the same pupil of a class."""
    learner = progress.learner
    ids = list(dict.fromkeys([*_ids_of(progress, learner), *file.ids]))[:MOST_IDS]
    with progress.store.together():
        progress.remember(f"ids {learner}", " ".join(ids))
        if file.nickname != UNNAMED:
            progress.remember(f"nickname {learner}", progress.setting(f"nickname {learner}") or file.nickname)
        return merge(file, progress.store, learner)


def new_attempts(file: ProgressFile, store: Store, learner: str = GUEST) -> list[AttemptRow]:
    known = {each for (each,) in store.read("SELECT id FROM attempt WHERE learner = ?", learner)}
    return [row for row in file.attempts if row.id not in known]


def has_news(file: ProgressFile, store: Store) -> bool:
    return bool(new_attempts(file, store)) or any(_places_moved_on(file, store, GUEST))


def merge(file: ProgressFile, store: Store, learner: str = GUEST) -> int:
    """Returns how many things were new. If none was, nothing is written.

    Grading is worked out on reading, so the rows of two devices need only be put together.
    """
    new = new_attempts(file, store, learner)
    moved = list(_places_moved_on(file, store, learner))
    ended = [
        (f"UPDATE place SET under_way = 0 WHERE {_AT} AND NOT open", (learner, row.game, row.kind, row.material))
        for row in new
        if row.outcome == Outcome.FINISHED
    ]
    if new or moved:
        store.write(*(_insert("attempt", learner, row) for row in new), *moved, *ended)
    return len(new) + len(moved)


def _insert(table: str, learner: str, row: AttemptRow | PlaceRow) -> Statement:
    query = f"INSERT OR IGNORE INTO {table} (learner, {', '.join(row._fields)}) VALUES (?{', ?' * len(row)})"
    return query, (learner, *row)


def _places_moved_on(file: ProgressFile, store: Store, learner: str) -> Iterator[Statement]:
    """Clocks differ, so being later is not enough: a place is replaced only by one further along the same line."""
    here = {row[:3]: row for row in _stored(store, learner, "place", PlaceRow)}
    for row in file.places:
        if (own := here.get(row[:3])) is None:
            yield _insert("place", learner, row)
            continue
        before, after = (SavedScenario.read(each.saved).actions for each in (own, row))
        if row.at > own.at and len(after) > len(before) and after[: len(before)] == before:
            query = f"UPDATE place SET step = ?, saved = ?, under_way = ?, at = ?, version = ? WHERE {_AT} AND at < ?"
            yield query, (*row[3:], unique_id(), learner, *row[:3], row.at)
