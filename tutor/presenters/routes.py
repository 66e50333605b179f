"""The name of each place that can be written down and opened again.

Screens reach one another by these names, so that they need not import one another, and none is loaded until it is
wanted.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, TypeAlias

#: A name from the table below, then what its opener takes.
Route: TypeAlias = tuple[str, ...]

#: The module and the opener, which takes the session and returns a presenter, or None if the place has gone.
_OPENERS: Mapping[str, tuple[str, str]] = {
    "home": ("home.home", "HomePresenter"),
    "course": ("course.course_map", "open_course"),
    "lesson": ("course.lesson", "open_lesson"),
    "scenario": ("course.scenario", "open_scenario"),
    "try": ("course.scenario", "try_scenario"),
    "unit": ("course.homework", "open_homework"),
    "opened": ("course.course_map", "open_opened"),
    "homework": ("home.handing_in", "open_handing_in"),
    "hand-in": ("home.hand_in", "open_hand_in"),
    "learners": ("home.learners", "open_learners"),
    "units": ("units.unit_list", "open_units"),
    "lookup": ("rules.lookup", "open_lookup"),
    "rule": ("rules.rule", "open_rule"),
    "practice": ("practice.menu", "PracticePresenter"),
    "map": ("practice.mastery", "MasteryPresenter"),
    "new-game": ("practice.new_game", "NewGamePresenter"),
    "game": ("practice.game", "resume_game"),
    "drills": ("practice.drill", "resume_drills"),
    "box": ("box.lobby", "LobbyPresenter"),
    "host": ("box.host", "resume_hosting"),
    "materials": ("teacher.materials.listing", "open_materials"),
    "translate": ("translator.languages", "LanguagesPresenter"),
    "pieces": ("translator.goals", "open_goals"),
    "piece": ("translator.goals", "open_piece"),
    "teacher": ("teacher.menu", "open_teacher_menu"),
}


def is_for_teachers(name: str) -> bool:
    """Raises KeyError."""
    return _OPENERS[name][0].startswith(("teacher.", "units.", "translator."))


def opener(name: str) -> Callable[..., Any]:
    """Raises KeyError."""
    module, function = _OPENERS[name]
    found: Callable[..., Any] = getattr(import_module(f"{__package__}.{module}"), function)
    return found
