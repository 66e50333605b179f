"""What is wrong with a unit that loads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from tutor.files.problems import Problem
from tutor.files.reading import did_you_mean
from tutor.files.source import Source
from tutor.files.typed_text import excerpt, fold, nearest
from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material, course
from tutor.learning.content.unit import Unit
from tutor.learning.content.unit_order import NOTHING_TO_ASK, early_questions, has_nothing_to_ask


def unit_problems(unit: Unit, own: Sequence[Material]) -> Iterator[Problem]:
    """`own` is the pack's lessons and scenarios."""
    for path, what in _faults(unit, own):
        yield Problem(what, Source.read(unit.path).line_of(path), path)


def unit_warnings(units: Iterable[Unit]) -> Iterator[tuple[Path, Problem]]:
    """A class may well know a rule from elsewhere, so these are no faults."""
    for unit in units:
        for (week, index), what in early_questions(unit).items():
            place = ("week", week, "items", index)
            yield unit.path, Problem(msg("Warning: {what}", what=what), Source.read(unit.path).line_of(place), place)


def _faults(unit: Unit, own: Sequence[Material]) -> Iterator[tuple[tuple[str | int, ...], Words]]:
    if not any(week.activities for week in unit.weeks):
        yield (), msg("This unit has nothing in it yet.")
    for at, week in enumerate(unit.weeks):
        for index, activity in enumerate(week.activities):
            if activity.item and activity.is_missing:
                yield ("week", at, "items", index), _not_found(unit, activity.item.id, own)
            elif has_nothing_to_ask(activity):
                yield ("week", at, "items", index), NOTHING_TO_ASK
    dated = [(at, week.due) for at, week in enumerate(unit.weeks) if week.due]
    for (_, earlier), (at, due) in pairwise(dated):
        if due < earlier:
            yield ("week", at, "due"), msg("This week is due before an earlier one.")


def _not_found(unit: Unit, name: str, own: Sequence[Material]) -> Words:
    games = () if name.casefold().endswith((".md", ".toml")) else game_ids()
    names = {fold(material.id): material.id for game in games for material in course(game).materials}
    names |= {fold(material.path.name): material.path.name for material in own}
    is_broken = any(name in (path.name, path.stem) for path in unit.path.parent.iterdir())
    if not is_broken and (guess := nearest(name, names)) and guess != fold(name):
        return did_you_mean(name, names[guess])
    return msg('"{typed}" is missing, broken or of another kind, so pupils do not see it.', typed=excerpt(name))
