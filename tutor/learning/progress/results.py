"""What a teacher may read of a pupil's store, which is neither opened for writing nor changed."""

from pathlib import Path
from typing import NamedTuple

from tutor.i18n import ByLanguage, Words
from tutor.learning.progress.places import fields_of
from tutor.learning.progress.store import peek_progress

_TIMES = "max(0, CAST(times AS INTEGER))"
_MISTAKES = f"CAST(total({_TIMES} * (outcome = 'wrong')) AS INTEGER)"
_UNIT = "CAST(game AS TEXT), CAST(kind AS TEXT), CAST(unit AS TEXT)"


class OpenStep(NamedTuple):
    game: str
    kind: str
    unit: str
    step: str
    #: When the pupil last did anything there.
    at: float
    mistakes: int
    #: Whether the step, or the whole unit, has been got right.
    is_passed: bool


class UnitResult(NamedTuple):
    game: str
    kind: str
    unit: str
    is_finished: bool
    mistakes: int


class RuleMistakes(NamedTuple):
    game: str
    rule: str
    #: As it is stored, so that equal mistakes can be counted together.
    quote: str
    times: int


def open_step(store: Path) -> OpenStep | None:
    query = f"""SELECT {_UNIT}, CAST(step AS TEXT), CAST(place.at AS REAL), {_MISTAKES},
            total(outcome = 'right') > 0 OR NOT (under_way OR visit)
        FROM place LEFT JOIN attempt USING (learner, game, kind, unit, step) WHERE open GROUP BY place.rowid"""
    return next(map(OpenStep._make, peek_progress(store, query)), None)


def unit_results(store: Path) -> list[UnitResult]:
    """For each lesson and scenario that has been opened."""
    query = f"""SELECT {_UNIT}, max(outcome = 'finished'), {_MISTAKES} FROM (
            SELECT game, kind, unit, outcome, times FROM attempt UNION ALL SELECT game, kind, unit, '', 0 FROM place
        ) WHERE kind IN ('lesson', 'scenario') GROUP BY game, kind, unit"""
    return list(map(UnitResult._make, peek_progress(store, query)))


def rule_mistakes(store: Path) -> list[RuleMistakes]:
    query = f"""SELECT CAST(game AS TEXT), CAST(rules AS TEXT), CAST(what AS TEXT), {_MISTAKES} FROM attempt
        WHERE outcome = 'wrong' AND rules != '' GROUP BY game, rules, what ORDER BY min(rowid)"""
    return list(map(RuleMistakes._make, peek_progress(store, query)))


def quoted(quote: str) -> Words:
    texts = {language: text for language, text in fields_of(quote).items() if isinstance(text, str)}
    return ByLanguage(texts) if texts else ""
