"""What the menus of one game share."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from tutor.i18n import Words, msg
from tutor.learning.content.course import has_teach
from tutor.presenters import routes
from tutor.presenters.pages.lists import Item
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session
from tutor.wording.glossary import glossary

TEACH = msg("Teach it in three minutes")


def teach_items(session: Session, game_id: str) -> list[Item]:
    """The way to the teach, if the game has one."""
    watch = partial(session.nav.open, routes.Teach(game_id))
    return [Item(TEACH, watch, msg("New to the game? Watch this together first."))] * has_teach(game_id)


def teach_tiles(session: Session, game_id: str) -> list[Tile]:
    return [Tile(item.label, item.action) for item in teach_items(session, game_id)]


class GameMenuPresenter(Presenter):
    TITLE: ClassVar[Words]
    game_id: str

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session)
        self.game_id = game_id

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), self.TITLE]
