"""What the menus of one game share."""

from collections.abc import Sequence
from typing import ClassVar

from tutor.i18n import Words
from tutor.presenters.session import Presenter, Session
from tutor.wording.glossary import glossary


class GameMenuPresenter(Presenter):
    TITLE: ClassVar[Words]
    game_id: str

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session)
        self.game_id = game_id

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), self.TITLE]
