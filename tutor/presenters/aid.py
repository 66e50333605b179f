"""The player aid, by the house rules of the table beneath."""

from collections.abc import Sequence

from tutor.games import has_job
from tutor.i18n import Words, msg, msg_in
from tutor.presenters import routes
from tutor.presenters.dialogs import NoticePresenter
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Action, Deed, Tile
from tutor.presenters.rules.table_in_hand import table_in_hand
from tutor.presenters.session import Presenter, Session, opens
from tutor.wording.aid import player_aid


class AidPresenter(Presenter):
    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session)
        self.game_id, self.aid = game_id, player_aid(game_id, table_in_hand(session).rulings)

    def trail(self) -> Sequence[Words]:
        return [self.aid.title, msg("Player aid")]

    def body(self) -> ReadingPage:
        return ReadingPage([self.aid], [Tile(msg("Back"), self.back)])

    def own_tools(self) -> list[Tool]:
        return [Tool(Use.PRINT, msg("Print"), self._save_to_print)]

    def _save_to_print(self) -> None:
        """A browser prints the page that it shows, and has no need of this."""
        from tutor.classroom.printing.player_aid import aid_page
        from tutor.classroom.printing.zhuyin import to_print_with_zhuyin

        page = aid_page(self.aid, self.session.voice.languages)
        if self.session.progress.helps.zhuyin and self.session.voice.has_chinese:
            page = to_print_with_zhuyin(page, self.session.library.readings)
        how = msg("Open the file in a browser, and print it from there.")
        told = self.session.give(f"{self.game_id}-aid", ".html", page.encode(), then=[how])
        self.session.nav.show(NoticePresenter(self.session, msg("Print"), told))


def _show_aid(session: Session, game_id: str, on_use: Action) -> None:
    on_use()
    session.nav.open(routes.Aid(game_id))


def aid_tool(session: Session, game_id: str, on_use: Action = lambda: None) -> list[Tool]:
    """For a game in play, if it has an aid."""
    show = Deed(_show_aid, session, game_id, on_use)
    return [Tool(Use.AID, msg_in("the player aid", "Aid"), show)] * has_job(game_id, "teaching")


@opens(routes.Aid)
def open_aid(session: Session, game_id: str) -> AidPresenter | None:
    return AidPresenter(session, game_id) if has_job(game_id, "teaching") else None
