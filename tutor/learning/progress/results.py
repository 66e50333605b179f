"""What a teacher may read of a pupil's store, which is neither opened for writing nor changed."""

import time
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tutor.i18n import ByLanguage, Words
from tutor.learning.content.course import Material
from tutor.learning.progress.adopting import renamings
from tutor.learning.progress.attempts import StoredAttempt, read_attempts
from tutor.learning.progress.places import Kind, fields_of
from tutor.learning.progress.store import SETTING, peek_progress

_TIMES = "max(0, CAST(times AS INTEGER))"
_MISTAKES = f"CAST(total({_TIMES} * (outcome = 'wrong')) AS INTEGER)"
_MATERIAL = "CAST(game AS TEXT), CAST(kind AS TEXT), CAST(material AS TEXT)"


class OpenStep(NamedTuple):
    game: str
    kind: str
    material: str
    step: str
    #: When the pupil last did anything there.
    at: float
    mistakes: int
    #: Whether the step, or the whole material, has been got right.
    is_passed: bool


class MaterialResult(NamedTuple):
    game: str
    kind: str
    material: str
    is_finished: bool
    mistakes: int


class RuleMistakes(NamedTuple):
    game: str
    rule: str
    #: As it is stored, so that equal mistakes can be counted together.
    quote: str
    times: int


class WrongAttempt(NamedTuple):
    """One from a store of version 3 has either a material or a rule, and no detail."""

    game: str
    kind: str
    material: str
    step: str
    rule: str
    quote: str
    #: What it takes to replay it.
    detail: str
    day: str
    times: int

    @property
    def is_in_a_drill(self) -> bool:
        return self.kind in (Kind.DRILLS, Kind.EXIT_CHECK) or (self.kind == Kind.QUESTION and not self.material)


class ClassAnswer(NamedTuple):
    #: When it was given.
    at: float
    asking: str
    #: Of the question.
    quote: str
    is_right: bool


class Results:
    def __init__(self, store: Path, materials: Collection[Material] = ()) -> None:
        """Work on any of `materials` is given under its id, whichever it was stored under."""
        self._store, self._converting = store, partial(renamings, materials)
        #: Whether a reading has given no rows for want of a store that could be read.
        self.has_failed = False

    def read(self, query: str, *values: Any) -> list[Any]:
        rows = peek_progress(self._store, query, *values, converting=self._converting)
        self.has_failed |= rows is None
        return rows or []

    def setting(self, key: str) -> str | None:
        return next((value for (value,) in self.read(SETTING, key)), None)

    def attempts_in(self, game: str) -> list[StoredAttempt]:
        return read_attempts(self.read, "game = ?", game)

    def wrong_attempts(self) -> list[WrongAttempt]:
        """The latest first."""
        texts = ", ".join(f"CAST({column} AS TEXT)" for column in ("step", "rules", "what", "detail", "day"))
        query = f"""SELECT {_MATERIAL}, {texts}, {_TIMES} FROM attempt
            WHERE outcome = 'wrong' AND {_TIMES} ORDER BY at DESC, rowid DESC"""
        return list(map(WrongAttempt._make, self.read(query)))

    def class_answers(self, game: str) -> list[ClassAnswer]:
        query = """SELECT min(CAST(at AS REAL)), CAST(step AS TEXT),
                max(CASE outcome WHEN 'met' THEN CAST(what AS TEXT) ELSE '' END), max(outcome = 'right')
            FROM attempt WHERE game = ? AND kind = 'question' GROUP BY step"""
        return list(map(ClassAnswer._make, self.read(query, game)))

    def open_step(self, since: float = 0) -> OpenStep | None:
        """Only answers from `since` until now count, since work from home may be dated by a clock that is ahead."""
        query = f"""SELECT {_MATERIAL}, CAST(step AS TEXT), CAST(place.at AS REAL), {_MISTAKES},
                total(outcome = 'right') > 0 OR NOT (under_way OR visit)
            FROM place LEFT JOIN (SELECT * FROM attempt WHERE at BETWEEN ? AND ?)
                USING (learner, game, kind, material, step)
            WHERE open GROUP BY place.rowid"""
        return next(map(OpenStep._make, self.read(query, since, time.time())), None)

    def under_way(self) -> set[tuple[str, str, str]]:
        """The game, kind and id of each material that the pupil is part way through, for the first time or again."""
        return set(self.read(f"SELECT {_MATERIAL} FROM place WHERE under_way OR (open AND visit)"))

    def material_results(self) -> list[MaterialResult]:
        """For each lesson and scenario that has been opened."""
        query = f"""SELECT {_MATERIAL}, max(outcome = 'finished'), {_MISTAKES} FROM (
                SELECT game, kind, material, outcome, times FROM attempt
                UNION ALL SELECT game, kind, material, '', 0 FROM place
            ) WHERE kind IN ('lesson', 'scenario') GROUP BY game, kind, material"""
        return list(map(MaterialResult._make, self.read(query)))

    def rule_mistakes(self) -> list[RuleMistakes]:
        query = f"""SELECT CAST(game AS TEXT), CAST(rules AS TEXT), CAST(what AS TEXT), {_MISTAKES} FROM attempt
            WHERE outcome = 'wrong' AND rules != '' GROUP BY game, rules, what ORDER BY min(rowid)"""
        return list(map(RuleMistakes._make, self.read(query)))


def has_work(store: Path) -> bool:
    return bool(Results(store).read("SELECT 1 FROM attempt LIMIT 1"))


def attempt_ids(store: Path) -> set[str]:
    return {each for (each,) in Results(store).read("SELECT id FROM attempt")}


def quoted(quote: str) -> Words:
    texts = {language: text for language, text in fields_of(quote).items() if isinstance(text, str)}
    return ByLanguage(texts) if texts else ""
