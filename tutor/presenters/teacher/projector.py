"""A scenario on the projector: the table, one sentence, and nothing else."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.learning.play.scenarios.slides import Slide, slides
from tutor.presenters import routes
from tutor.presenters.boards import board_for
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import SlidePage
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.eyes_up import asking_of, eyes_up_tool
from tutor.wording.narrator import Narrator

ASK = msg("Ask the class")


class SlideShowPresenter(Presenter):
    def __init__(
        self, session: Session, title: Words, narrator: Narrator, viewer: Viewer, shown: Sequence[Slide]
    ) -> None:
        super().__init__(session)
        self._title, self._narrator, self._viewer, self.game_id = title, narrator, viewer, narrator.game_id
        self.slides, self._index, self._is_revealed = shown, 0, False

    def trail(self) -> Sequence[Words]:
        return [self._title]

    def corner(self) -> Words:
        place = f"{self._index + 1}/{len(self.slides)}"
        return msg("{place} · The end", place=place) if self._index + 1 == len(self.slides) else place

    def meter(self) -> tuple[int, int]:
        return self._index + 1, len(self.slides)

    def own_tools(self) -> list[Tool]:
        reveal = Tool(Use.REVEAL, msg("Hide secrets") if self._is_revealed else msg("Reveal"), self._reveal)
        return [
            Tool(Use.PREVIOUS, msg("Previous"), partial(self._step, -1)),
            Tool(Use.NEXT, msg("Next"), partial(self._step, 1)),
            *([] if self._viewer is ALL_SECRETS else [reveal]),
            *self._class_tools(),
        ]

    def question_route(self, about: str) -> routes.Ask | None:
        """How to put a slide's question to the class."""
        return None

    def _class_tools(self) -> list[Tool]:
        if (asking := asking_of(self.session)) is None:
            return []
        slide = self.slides[self._index]
        route = self.question_route(slide.about) if slide.is_pause and slide.about else None
        return [*([Tool(Use.ASK, ASK, partial(self.session.nav.open, route))] if route else []), eyes_up_tool(asking)]

    def body(self) -> SlidePage:
        slide, game = self.slides[self._index], load_game(self._narrator.game_id)
        view = game.view(slide.state, ALL_SECRETS if self._is_revealed else self._viewer)
        scene = (board := board_for(self._narrator)).scene(view)
        if slide.is_pause and slide.about:
            scene = board.without_answers(scene, slide.about if self._viewer is ALL_SECRETS else "")
        return SlidePage(scene, slide.headline, slide.detail, slide.is_pause)

    def _step(self, step: int) -> None:
        self._index = max(0, min(self._index + step, len(self.slides) - 1))

    def _reveal(self) -> None:
        self._is_revealed = not self._is_revealed


class ProjectorPresenter(SlideShowPresenter):
    def __init__(self, session: Session, material: Material, slide: int = 0) -> None:
        self._material, scenario = material, material.scenario
        super().__init__(session, scenario.title, scenario.narrator, scenario.you, slides(scenario))
        self._step(slide)

    def _step(self, step: int) -> None:
        super()._step(step)
        self.route = routes.Projector(self._material.game, self._material.id, self._index)

    def question_route(self, about: str) -> routes.Ask:
        return routes.Ask(self._material.game, self._material.id, about)

    def go_past(self, step_id: str) -> None:
        """The class has seen this step played out."""
        self._step(sum(slide.about == step_id for slide in self.slides[self._index :]))


def project(session: Session, material: Material) -> None:
    session.nav.open(routes.Projector(material.game, material.id))


@opens(routes.Projector)
def open_projector(session: Session, game_id: str, material_id: str, slide: int = 0) -> ProjectorPresenter | None:
    material = session.library.find(game_id, "scenario", material_id)
    return ProjectorPresenter(session, material, slide) if material else None
