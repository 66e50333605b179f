"""A guest's first screen: picking a face, and waiting for the game."""

from functools import partial

from tutor.i18n import Words, msg
from tutor.presenters import routes
from tutor.presenters.dialogs import confirm
from tutor.presenters.home.display import HELP_WITH_READING
from tutor.presenters.one_game import teach_tiles
from tutor.presenters.pages.blocks import Paragraph
from tutor.presenters.pages.lists import ListPage
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.together.present import TOGETHER, FacePresenter, WaitingRoom, face_page, gathering
from tutor.presenters.together.seat.presenter import SeatPresenter
from tutor.wording.faces import FACES
from tutor.wording.glossary import glossary

_CLOSED = {
    "ended": msg("The host has ended the game. Thank you for playing!"),
    "for now": msg("The host has stopped for now. Keep this page open, and you will be back when the game goes on."),
}


class GuestPresenter(WaitingRoom):
    def trail(self) -> list[Words]:
        return [TOGETHER, glossary(self.party.game.id).game()]

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool.use is not Use.BACK or self is not self.session.nav.stack[0]]

    def seat(self) -> Presenter:
        return SeatPresenter(self.session, self.party, self.member)

    def body(self) -> ListPage | ReadingPage:
        sight, party = self.sight, self.party
        if sight.closed or not (me := sight.me):
            return ReadingPage([Paragraph(_CLOSED.get(sight.closed, msg("You are no longer at this table.")))], [])
        if me.kind == "screen":
            told = msg("This is the table's own screen. Put it where everyone can see it.")
            return ReadingPage([Paragraph(told), gathering(sight)], [])
        has_choice = sum(each.has_picked for each in sight.members) < len(FACES)
        if has_choice and not me.has_picked:
            return face_page(party, sight)
        if me.is_watching:
            told = msg("Every seat is taken, so you will watch this game.")
        else:
            told = msg("You are in! The game will start here by itself.")
        about = Paragraph(glossary(party.game.id).game("about"), Tone.QUIET)
        leave = partial(confirm, self.session, TOGETHER, msg("Leave this table?"), msg("Leave"), self._leave)
        tiles = [
            *teach_tiles(self.session, party.game.id),
            Tile(msg("Change my face"), self._change_face),
            Tile(HELP_WITH_READING, partial(self.session.nav.open, routes.Display())),
            Tile(msg("Leave"), leave),
        ]
        return ReadingPage([Paragraph(told), gathering(sight), about], tiles, picture=me.face)

    def _change_face(self) -> None:
        self.session.nav.show(FacePresenter(self.session, self.party, self.member))

    def _leave(self) -> None:
        self.party.remove(self.member)


@opens(routes.Together)
def open_as_guest(session: Session) -> GuestPresenter | None:
    return GuestPresenter(session, *guest) if (guest := session.surroundings.guest) else None
