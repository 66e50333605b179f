"""Finding, renaming, clearing and deleting the learners of one device."""

from tutor.files.typed_text import fold
from tutor.learning.progress.attempts import Outcome
from tutor.learning.progress.learner import GUEST, Progress
from tutor.learning.progress.store import unique_id

_TABLES = ("attempt", "place")
#: Settings that each learner has, under the word and their name.
_OWN = ("pages", "ids", "nickname", "stickers", "copied", "helps")


def nickname_of(progress: Progress, learner: str) -> str:
    """What they last handed in as, or else their name."""
    return progress.setting(f"nickname {learner}") or learner


def who_goes_by(progress: Progress, typed: str) -> str | None:
    """The learner with that name, or else with that nickname. The present one, if several have."""
    learners = (progress.learner, GUEST, *progress.learners())
    names = [*((each, each) for each in learners), *((nickname_of(progress, each), each) for each in learners)]
    return next((learner for name, learner in names if name and fold(name) == fold(typed)), None)


def anyone_has_begun(progress: Progress) -> bool:
    """Whether the device holds anything that would be missed."""
    rows = "SELECT 1 FROM learner UNION ALL SELECT 1 FROM attempt UNION ALL SELECT 1 FROM place WHERE saved != ''"
    return bool(progress.store.read(f"{rows} LIMIT 1"))


def _finished(progress: Progress) -> int:
    query = "SELECT count(*) FROM attempt WHERE learner = ? AND outcome = ?"
    return int(progress.store.read(query, progress.learner, Outcome.FINISHED.value)[0][0])


def finished_since_copy(progress: Progress) -> int:
    copied = progress.setting(f"copied {progress.learner}") or ""
    return _finished(progress) - (int(copied) if copied.isdecimal() else 0)


def note_copy(progress: Progress) -> None:
    """The present learner has a file with all their work so far."""
    progress.remember(f"copied {progress.learner}", str(_finished(progress)))


def rename(progress: Progress, name: str) -> None:
    """The present learner's work, and their place in a class, go with them. No other learner may have the name."""
    old = progress.learner
    if name == old:
        return
    with progress.store.together():
        progress.store.write(
            *((f"UPDATE OR REPLACE {table} SET learner = ? WHERE learner = ?", (name, old)) for table in _TABLES),
            *(
                ("UPDATE OR REPLACE setting SET key = ? WHERE key = ?", (f"{word} {name}", f"{word} {old}"))
                for word in (*_OWN, "zips")
                if (word, old) != ("zips", GUEST)
            ),
        )
        _give_up_name(progress)
        progress.become(name)


def start_afresh(progress: Progress) -> None:
    _erase(progress, then_learning=progress.learner)


def delete(progress: Progress) -> None:
    _erase(progress, then_learning=GUEST)


def _erase(progress: Progress, *, then_learning: str) -> None:
    """Their ids go too, so that a teacher never takes what they do next for more of the old work."""
    learner = progress.learner
    with progress.store.together():
        progress.store.write(
            *((f"DELETE FROM {table} WHERE learner = ?", (learner,)) for table in _TABLES),
            *(("DELETE FROM setting WHERE key = ?", (f"{word} {learner}",)) for word in _OWN),
        )
        _give_up_name(progress)
        progress.become(then_learning)


def _give_up_name(progress: Progress) -> None:
    progress.store.write(("DELETE FROM learner WHERE name = ?", (progress.learner,)))
    progress.remember(f"record {progress.learner}", unique_id())
