"""How a phone, or the table's own screen, gets in."""

from tutor.i18n import msg
from tutor.learning.rooms.party.members import HOST, PartySight
from tutor.learning.rooms.party.party import Party
from tutor.presenters.pages.blocks import Invitation
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session
from tutor.presenters.surroundings import Running, RunningParty
from tutor.presenters.together.present import TABLE_SCREEN, PartyPresenter, gathering

_CODE = msg("Game code")


def invitation(party: Party, sight: PartySight, server: RunningParty) -> Invitation:
    advice = msg("Scan this, or type the address:")
    return Invitation(advice, server.url, _CODE, party.code, "", server.link, gathering(sight))


def other_address(server: Running) -> list[Tile]:
    addresses = server.addresses

    def switch() -> None:
        after = addresses.index(server.url) + 1 if server.url in addresses else 0
        server.switch_to(addresses[after % len(addresses)])

    return [Tile(msg("Another address"), switch)] * any(address != server.url for address in addresses)


class InvitingPresenter(PartyPresenter):
    TITLE = msg("Show the code")

    def __init__(self, session: Session, party: Party, server: RunningParty) -> None:
        super().__init__(session, party, HOST)
        self._server = server

    def body(self) -> ReadingPage:
        tiles = [Tile(msg("Back"), self.back), *other_address(self._server)]
        return ReadingPage([invitation(self.party, self.sight, self._server)], tiles)


class TableScreenPresenter(InvitingPresenter):
    TITLE = TABLE_SCREEN

    def body(self) -> ReadingPage:
        sight, link = self.sight, self._server.table_link
        advice = msg("It shows only what everyone may know. Open this on a tablet, or in a window on the projector:")
        tally = msg("Connected: {count}", count=sum(e.kind == "screen" and not e.is_away for e in sight.members))
        tiles = [Tile(msg("Back"), self.back)]
        if sight.me and sight.me.kind != "screen" and not sight.is_started:
            tiles.append(Tile(msg("Use this computer, and I will not play"), self._use_this))
        address = link.partition("?")[0]
        return ReadingPage([Invitation(advice, address, _CODE, self.party.code, tally, link, is_link=True)], tiles)

    def _use_this(self) -> None:
        self.party.set_screen(HOST, True)
        self.back()
