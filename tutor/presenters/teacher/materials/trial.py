"""The teacher's scenario, as a pupil will get it."""

from tutor.learning.content.course import Material
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.navigation import Aside
from tutor.presenters.session import Session


class TrialPresenter(ScenarioPresenter, Aside):
    """Nothing that happens here is saved."""

    def __init__(self, session: Session, material: Material, first_step: int = 0) -> None:
        super().__init__(session.child(session.voice), material, visiting=True)
        play = self.play
        play.skip_to(min(first_step, len(play.scenario.steps) - 1))
        self._kept.rewound()
        self.show_step()
        self.changed()
