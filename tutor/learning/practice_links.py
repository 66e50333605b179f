"""For each rule, the scenario that teaches it and a moment from that scenario."""

from functools import cache
from typing import NamedTuple

from tutor.engine.records import seen_by
from tutor.i18n import Words
from tutor.learning.course import Unit, course
from tutor.learning.playthrough import play_solution


class Taught(NamedTuple):
    unit: Unit
    example: Words


@cache
def taught_by(game_id: str, rule_id: str) -> Taught | None:
    """The scenario that puts this rule highest among what it teaches, and of those the shortest."""
    units = [unit for unit in course(game_id).units if unit.kind == "scenario" and rule_id in unit.scenario.teaches]
    if not units:
        return None
    unit = min(units, key=lambda unit: (unit.scenario.teaches.index(rule_id), len(unit.scenario.steps)))
    scenario, records = unit.scenario, []
    match = scenario.start()
    for step in scenario.steps:
        attempt = play_solution(scenario, step, match)
        if rule_id in step.teaches:
            records += seen_by(attempt.evidence, scenario.you)
    fitting = [entry for entry in records if rule_id in entry.rules]
    best = min(fitting or records, key=lambda entry: (entry.quiet, entry.rule != rule_id), default=None)
    return Taught(unit, scenario.narrator.in_full(best) if best else "")
