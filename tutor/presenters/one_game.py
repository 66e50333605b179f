"""What the menus of one game share."""

from collections.abc import Sequence
from typing import ClassVar

from tutor.games import game_ids
from tutor.i18n import Words
from tutor.presenters.routes import Route
from tutor.presenters.session import Presenter, Session
from tutor.wording.glossary import glossary


class GameMenuPresenter(Presenter):
    ROUTE: ClassVar[str]
    TITLE: ClassVar[Words]
    game_id: str

    def __init__(self, session: Session, game_id: str) -> None:
        """Raises KeyError if there is no such game."""
        if game_id not in game_ids():
            raise KeyError(game_id)
        super().__init__(session)
        self.game_id = game_id

    @property
    def route(self) -> Route:
        return self.ROUTE, self.game_id

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), self.TITLE]
