"""A scenario on the projector: the table, one sentence, and nothing else."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.learning.play.slides import slides
from tutor.presenters.boards import board_for
from tutor.presenters.pages import SlidePage, Tool, Use
from tutor.presenters.session import Presenter, Session


class ProjectorPresenter(Presenter):
    def __init__(self, session: Session, unit: Unit) -> None:
        super().__init__(session)
        self.scenario, self.game_id = unit.scenario, unit.game
        self.slides, self._index, self._is_revealed = slides(unit.scenario), 0, False

    def trail(self) -> Sequence[Words]:
        return [self.scenario.title]

    def corner(self) -> Words:
        return f"{self._index + 1}/{len(self.slides)}"

    def own_tools(self) -> list[Tool]:
        return [
            Tool(Use.PREVIOUS, msg("Previous"), partial(self._step, -1)),
            Tool(Use.NEXT, msg("Next"), partial(self._step, 1)),
            Tool(Use.REVEAL, msg("Hide secrets") if self._is_revealed else msg("Reveal"), self._reveal),
        ]

    def body(self) -> SlidePage:
        slide, scenario = self.slides[self._index], self.scenario
        view = scenario.table.game.view(slide.state, ALL_SECRETS if self._is_revealed else scenario.you)
        return SlidePage(board_for(scenario.narrator).scene(view), slide.headline, slide.detail, slide.is_pause)

    def _step(self, step: int) -> None:
        self._index = max(0, min(self._index + step, len(self.slides) - 1))

    def _reveal(self) -> None:
        self._is_revealed = not self._is_revealed
