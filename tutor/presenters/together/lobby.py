"""The host's lobby, which holds the party open for as long as it is on the stack."""

from collections.abc import Callable
from functools import partial

from tutor.i18n import Sentences, Words, msg
from tutor.learning.rooms.party.members import HOST
from tutor.learning.rooms.party.party import Party
from tutor.presenters import routes
from tutor.presenters.box import house_rules
from tutor.presenters.dialogs import ask
from tutor.presenters.one_game import teach_tiles
from tutor.presenters.pages.blocks import Paragraph
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Action, Tile, Tone
from tutor.presenters.session import Presenter, Session
from tutor.presenters.surroundings import RunningParty
from tutor.presenters.together.inviting import TableScreenPresenter, invitation, other_address
from tutor.presenters.together.managing import HOST_MENU, HostMenuPresenter, SeatsPresenter, request
from tutor.presenters.together.present import TOGETHER, WaitingRoom
from tutor.presenters.together.seat.presenter import SeatPresenter


class LobbyPresenter(WaitingRoom):
    #: It opens nothing for a host, so a restart lands beneath it, on the offer to go on.
    route = routes.Together()

    def __init__(self, session: Session, party: Party, server: RunningParty) -> None:
        super().__init__(session, party, HOST)
        self._server, self._is_open, self._news = server, True, self.news()

    def body(self) -> ReadingPage:
        session, party, sight = self.session, self.party, self.sight
        can_start = any(not each.is_bot for each in sight.seated)
        rules = partial(house_rules.HouseRulesPresenter, session, party.game, sight.rulings, party.set_rulings)
        tiles = [
            *[Tile(msg("Start"), self._start)] * can_start,
            Tile(SeatsPresenter.TITLE, lambda: session.nav.show(SeatsPresenter(session, party, HOST))),
            *[Tile(house_rules.TITLE, lambda: session.nav.show(rules()))] * bool(party.game.switches),
            Tile(msg("Table screen"), lambda: session.nav.show(TableScreenPresenter(session, party, self._server))),
            *teach_tiles(session, party.game.id),
            *other_address(self._server),
        ]
        trouble = [Paragraph(party.unsaved, Tone.BAD)] if party.unsaved else []
        return ReadingPage([*trouble, invitation(party, sight, self._server)], tiles)

    def _start(self) -> None:
        self.party.start()
        self.arrive()

    def seat(self) -> Presenter:
        session = self.session
        menu = Tool(
            Use.HOST,
            HOST_MENU,
            lambda: session.nav.show(HostMenuPresenter(session, self.party, self._server, self.back)),
        )
        return SeatPresenter(session, self.party, HOST, host_tool=menu, on_back=self.back, notice=self.news)

    def news(self) -> Words:
        """What the host should know of while playing."""
        sight = self.sight
        asks = [request(sight, each) for each in sight.members if each.asks_for is not None]
        if self.party.unsaved:
            return Sentences([msg("The latest moves are not saved."), self.party.unsaved])
        return Sentences([asks[0], msg("Answer in the host's menu.")]) if asks else ""

    def poll(self) -> bool:
        self.party.seen(HOST)
        before, self._news = self._news, self.news()
        return super().poll() or before != self._news

    @property
    def is_unsaved(self) -> bool:
        return self._is_open and self.party.unsaved is not None

    @property
    def _is_in_use(self) -> bool:
        sight = self.sight
        return self._is_open and (sight.is_started or any(not e.is_bot and e.id != HOST for e in sight.members))

    @property
    def at_stake(self) -> Words:
        return msg("Friends are playing together, and the game would stop for everyone.") if self._is_in_use else ""

    def back(self) -> None:
        if self._is_in_use:
            self._ask_to_close(self._go_out)
        else:
            self._go_out()

    def _go_out(self) -> None:
        self.session.nav.go_back_to(self)
        self.session.nav.pop()

    def _quit(self) -> None:
        self._go_out()
        self.session.quit()

    def lets_quit(self) -> bool:
        if is_in_use := self._is_in_use:
            self._ask_to_close(self._quit)
        return not is_in_use

    def _ask_to_close(self, then: Action) -> None:
        self.party.save()
        unsaved = self.party.unsaved

        def close(for_good: bool) -> None:
            self.party.save()
            if self.party.unsaved and not (for_good or unsaved):
                self._ask_to_close(then)
            else:
                self._close(for_good=for_good)
                then()

        told = [unsaved, msg("If you stop now, what is not saved will be lost.")] if unsaved else []
        answers: list[tuple[Words, Callable[[], object] | None]] = [
            (msg("Cancel"), None),
            (msg("Stop for now, and go on later"), partial(close, False)),
            (msg("End it for everyone"), partial(close, True)),
        ]
        ask(self.session, TOGETHER, Sentences([msg("If you leave, the game stops on every phone."), *told]), answers)

    def _close(self, *, for_good: bool) -> None:
        if self._is_open:
            self._is_open = False
            self.party.close(for_good=for_good)
            self._server.stop()

    def close(self) -> None:
        self._close(for_good=not self._is_in_use)

    def leave(self) -> None:
        self.close()
