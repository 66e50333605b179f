"""The exit check."""

from tutor.learning.content.course import course
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.presenters import routes
from tutor.presenters.practice.drill import DrillPresenter
from tutor.presenters.session import Session, opens


@opens(routes.ExitCheck)
def open_exit_check(session: Session, game_id: str, occasion: str = "") -> DrillPresenter:
    rules = [row[0] for row in course(game_id).exit_check]
    return DrillPresenter(session, KeptDrills.start(session.progress, game_id, rules))
