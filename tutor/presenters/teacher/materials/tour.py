"""A way into each of the editors, on copies that lie in a folder of their own."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from tutor.learning.authoring.material_file import write_text
from tutor.learning.authoring.scenario_file import ScenarioFile, copy_of_ours
from tutor.learning.content.course import Material, course
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.materials.lesson import LessonEditor
from tutor.presenters.teacher.materials.listing import MaterialPresenter, MaterialsPresenter
from tutor.presenters.teacher.materials.scenario import ScenarioEditor
from tutor.presenters.teacher.materials.step import StepPresenter
from tutor.presenters.teacher.materials.trial import TrialPresenter


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def _copy(material: Material) -> Path:
    path = Path(_scratch().name, material.game, material.path.name)
    is_lesson = material.kind == "lesson"
    write_text(
        path,
        material.path.read_text("utf-8")
        if is_lesson
        else copy_of_ours(material.scenario, material.domain, keeps_rulings=False),
    )
    return path


def material_stops(game_id: str) -> Iterator[tuple[str, Callable[[Session], Presenter]]]:
    materials = course(game_id).materials
    lesson, scenario = (
        next(material for material in materials[1:] if material.kind == kind) for kind in ("lesson", "scenario")
    )

    def step(session: Session) -> Presenter:
        return StepPresenter(session, ScenarioFile(_copy(scenario), {}), scenario.scenario.steps[-1].id)

    yield "listing", MaterialsPresenter
    yield "material", lambda session: MaterialPresenter(session, _copy(scenario), lambda _: None)
    yield "scenario_editor", lambda session: ScenarioEditor(session, ScenarioFile(_copy(scenario), {}))
    yield "step", step
    yield "trial", lambda session: TrialPresenter(session, scenario)
    yield "lesson_editor", lambda session: LessonEditor(session, replace(lesson, path=_copy(lesson)))
