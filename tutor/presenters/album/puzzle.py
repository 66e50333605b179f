"""The puzzle of the day, which is played, graded and saved as a scenario is."""

from datetime import date

from tutor.games import has_job
from tutor.i18n import Words
from tutor.learning.content.course import Material
from tutor.learning.play.puzzles import puzzle_of
from tutor.presenters import routes
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.session import Session, opens


class PuzzlePresenter(ScenarioPresenter):
    def __init__(self, session: Session, game_id: str, day: date, ending: str = "") -> None:
        self._day, puzzle = day, puzzle_of(game_id, day)
        material = Material(game_id, "scenario", puzzle.id, puzzle.path, f"{game_id}-drills").holding(puzzle)
        super().__init__(session, material, ending, visiting=True)
        # How the table came to be like this is no part of the puzzle.
        self._show_afresh()

    def changed(self) -> None:
        super().changed()
        assert isinstance(self.route, routes.Scenario)
        self.route = routes.Puzzle(self.material.game, self._day.isoformat(), self.route.ending)

    def corner(self) -> Words:
        return self._day.isoformat()


@opens(routes.Puzzle)
def open_puzzle(session: Session, game_id: str, day: str, ending: str = "") -> PuzzlePresenter | None:
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return None
    return PuzzlePresenter(session, game_id, when, ending) if has_job(game_id, "teaching") else None
