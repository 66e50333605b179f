"""A way into each of the editors, on copies that lie in a folder of their own."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from tutor.learning.authoring.material_file import write_text
from tutor.learning.authoring.scenario_file import ScenarioFile, copy_of_ours
from tutor.learning.content.course import Unit, course
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.materials.lesson import LessonEditor
from tutor.presenters.teacher.materials.listing import MaterialPresenter, MaterialsPresenter
from tutor.presenters.teacher.materials.scenario import ScenarioEditor
from tutor.presenters.teacher.materials.step import StepPresenter
from tutor.presenters.teacher.materials.trial import TrialPresenter


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def _copy(unit: Unit) -> Path:
    path = Path(_scratch().name, unit.game, unit.path.name)
    is_lesson = unit.kind == "lesson"
    write_text(
        path,
        unit.path.read_text("utf-8") if is_lesson else copy_of_ours(unit.scenario, unit.domain, keeps_rulings=False),
    )
    return path


def material_stops(game_id: str) -> Iterator[tuple[str, Callable[[Session], Presenter]]]:
    units = course(game_id).units
    lesson, scenario = (next(unit for unit in units[1:] if unit.kind == kind) for kind in ("lesson", "scenario"))

    def step(session: Session) -> Presenter:
        return StepPresenter(session, ScenarioFile(_copy(scenario), {}), scenario.scenario.steps[-1].id)

    yield "listing", MaterialsPresenter
    yield "material", lambda session: MaterialPresenter(session, _copy(scenario), lambda _: None)
    yield "scenario_editor", lambda session: ScenarioEditor(session, ScenarioFile(_copy(scenario), {}))
    yield "step", step
    yield "trial", lambda session: TrialPresenter(session, scenario)
    yield "lesson_editor", lambda session: LessonEditor(session, replace(lesson, path=_copy(lesson)))
