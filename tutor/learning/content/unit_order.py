"""What each part of a unit teaches and asks, and so whether a question comes before its rule."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.games import load_game
from tutor.i18n import Listing, Words, msg
from tutor.learning.content.course import Material, course
from tutor.learning.content.scenario import ScenarioStep
from tutor.learning.content.unit import Activity, Unit, Way
from tutor.wording.rulebook import rulebook

NOTHING_TO_ASK = msg("This scenario has no question or task to put to the class.")


class _Touch(NamedTuple):
    rules: Sequence[str]
    is_asked: bool


def class_question(material: Material) -> ScenarioStep | None:
    """The step that a class is asked."""
    return next((step for step in material.scenario.steps if step.is_graded), None)


def has_nothing_to_ask(activity: Activity) -> bool:
    material = activity.material
    return activity.way is Way.QUESTION and material is not None and class_question(material) is None


def early_questions(unit: Unit) -> dict[tuple[int, int], Words]:
    """By week and place in it. An answer is explained, so a rule is named only where it first comes too early."""
    taught: set[tuple[str, str]] = set()
    found: dict[tuple[int, int], Words] = {}
    for at, week in enumerate(unit.weeks):
        for index, activity in enumerate(week.activities):
            game, early = activity.game, []
            for rules, is_asked in _touches(activity):
                new = [rule for rule in rules if (game, rule) not in taught and not _is_on_its_card(game, rule)]
                early += new if is_asked else []
                taught |= {(game, rule) for rule in rules}
            if early:
                found[at, index] = msg(
                    "“{title}” asks about what nothing before it teaches: {rules}.",
                    title=activity.title,
                    rules=Listing([rulebook(game)[rule].title for rule in early]),
                )
    return found


def _is_on_its_card(game_id: str, rule: str) -> bool:
    game = load_game(game_id)
    return rule in game.pieces and rule not in game.roles


def _touches(activity: Activity) -> Iterator[_Touch]:
    item = activity.item
    if activity.way is Way.EXIT_CHECK:
        yield from (_Touch(rules, True) for rules in course(activity.game).exit_check)
    elif item and item.rules:
        yield _Touch(item.rules, True)
    elif material := activity.material:
        if material.kind == "lesson":
            linked = [link.removeprefix("rule:") for link in material.lesson.links if link.startswith("rule:")]
            yield _Touch([*material.covers, *linked], False)
        elif activity.way is Way.QUESTION:
            yield _Touch(step.teaches if (step := class_question(material)) else (), True)
        else:
            # The guided game is written for someone who knows nothing, and gives each rule as it comes up.
            is_guided = material == course(material.game).opening
            yield from (_Touch(step.teaches, step.is_graded and not is_guided) for step in material.scenario.steps)
