"""What is wrong with a plan that loads."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.files.problems import Problem
from tutor.files.reading import did_you_mean
from tutor.files.source import Source
from tutor.files.typed_text import excerpt, fold, nearest
from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit, course
from tutor.learning.content.plan import Plan


def plan_problems(plan: Plan, own: Sequence[Unit]) -> Iterator[Problem]:
    """`own` is the pack's lessons and scenarios."""
    for path, what in _faults(plan, own):
        yield Problem(what, Source.read(plan.path).line_of(path), path)


def _faults(plan: Plan, own: Sequence[Unit]) -> Iterator[tuple[tuple[str | int, ...], Words]]:
    if not any(week.items for week in plan.weeks):
        yield (), msg("This unit has nothing in it yet.")
    for at, week in enumerate(plan.weeks):
        missing = ((index, item.id) for index, item in enumerate(week.items) if item.is_missing)
        yield from ((("week", at, "items", index), _not_found(plan, name, own)) for index, name in missing)
    dated = [(at, week.due) for at, week in enumerate(plan.weeks) if week.due]
    for (_, earlier), (at, due) in pairwise(dated):
        if due < earlier:
            yield ("week", at, "due"), msg("This week is due before an earlier one.")


def _not_found(plan: Plan, name: str, own: Sequence[Unit]) -> Words:
    games = () if name.casefold().endswith((".md", ".toml")) else game_ids()
    names = {fold(unit.id): unit.id for game in games for unit in course(game).units}
    names |= {fold(unit.path.name): unit.path.name for unit in own}
    is_broken = any(name in (path.name, path.stem) for path in plan.path.parent.iterdir())
    if not is_broken and (guess := nearest(name, names)) and guess != fold(name):
        return did_you_mean(name, names[guess])
    return msg('"{typed}" is missing, broken or of another kind, so pupils do not see it.', typed=excerpt(name))
