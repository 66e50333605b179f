"""For each rule, the scenario that teaches it and a moment from that scenario."""

from functools import cache
from typing import NamedTuple

from tutor.engine.records import seen_by
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.course import Course, Material, course
from tutor.learning.content.scenario import Scenario, ScenarioStep
from tutor.learning.content.skimming import skim
from tutor.learning.play.scenarios.attempt import play_solution
from tutor.wording.rulebook import rulebook


class Taught(NamedTuple):
    material: Material
    example: Words


def _rank(material: Material, rule_id: str) -> tuple[int, int] | None:
    _, taught, steps = skim(material.path) if material.kind == "scenario" else ("", [], 0)
    return (taught.index(rule_id), steps) if rule_id in taught else None


@cache
def taught_by(game_id: str, rule_id: str) -> Taught | None:
    """The scenario that puts this rule highest among what it teaches, and of those the shortest."""
    teachers = [(rank, material) for material in course(game_id).materials if (rank := _rank(material, rule_id))]
    if not teachers:
        return None
    _, material = min(teachers, key=lambda each: each[0])
    scenario, records = material.scenario, []
    match = scenario.start()
    for step in scenario.steps:
        attempt = play_solution(scenario, step, match)
        if rule_id in step.teaches:
            records += seen_by(attempt.evidence, scenario.you)
    fitting = [entry for entry in records if rule_id in entry.rules]
    best = min(fitting or records, key=lambda entry: (entry.quiet, entry.rule != rule_id), default=None)
    return Taught(material, Sentences([*_other_readings(scenario), scenario.narrator.in_full(best)]) if best else "")


def teacher_of(step: ScenarioStep, lessons: Course, game_id: str) -> Material | None:
    """What the step names, or else the scenario for its first rule."""
    named = lessons.find("lesson", step.revisit) or lessons.find("scenario", step.revisit)
    taught = None if named else taught_by(game_id, step.teaches[0] if step.teaches else "turn-order")
    return taught.material if taught else named


def _other_readings(scenario: Scenario) -> list[Words]:
    """A rule's entry gives the default, so an example that is played another way must say so."""
    game = scenario.table.game
    return [
        msg("At this table: {reading}", reading=rulebook(game.id)[switch].readings[value])
        for switch, value in scenario.table.position.rulings.items()
        if value != game.switches[switch][0]
    ]
