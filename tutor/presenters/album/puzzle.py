"""The puzzle of the day, which is played, graded and saved as a scenario is."""

from tutor.i18n import Words
from tutor.learning.content.course import Material
from tutor.learning.play.puzzles import puzzle_named
from tutor.presenters import routes
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.session import Session, opens


class PuzzlePresenter(ScenarioPresenter):
    def __init__(self, session: Session, puzzle: Material, ending: str = "") -> None:
        super().__init__(session, puzzle, ending, visiting=True)
        # How the table came to be like this is no part of the puzzle.
        self._show_afresh()

    def changed(self) -> None:
        super().changed()
        assert isinstance(self.route, routes.Scenario)
        self.route = routes.Puzzle(self.material.game, self.material.id, self.route.ending)

    def corner(self) -> Words:
        """Its date."""
        return self.material.id.partition("-")[2]


@opens(routes.Puzzle)
def open_puzzle(session: Session, game_id: str, puzzle_id: str, ending: str = "") -> PuzzlePresenter | None:
    puzzle = puzzle_named(game_id, puzzle_id)
    return PuzzlePresenter(session, puzzle, ending) if puzzle else None
