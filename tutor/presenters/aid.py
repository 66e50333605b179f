"""The player aid, on a screen."""

from collections.abc import Sequence

from tutor.classroom.printing.player_aid import player_aid
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.presenters import routes
from tutor.presenters.pages.blocks import Reasons
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.rules.table_in_hand import table_in_hand
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.glossary import glossary


@opens(routes.Aid)
class AidPresenter(Presenter):
    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session)
        self.game_id: str = game_id

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), msg("Player aid")]

    def body(self) -> ReadingPage:
        groups = player_aid(load_game(self.game_id), table_in_hand(self.session).rulings)
        return ReadingPage([Reasons(entries) for _, entries in groups], [Tile(msg("Back"), self.back)])
