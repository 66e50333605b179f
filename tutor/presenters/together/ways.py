"""The ways to play with friends. Picking a phone each is what lets other devices in."""

from contextlib import suppress
from functools import partial

from tutor.i18n import Listing, Words, msg
from tutor.learning.progress.people import nickname_of
from tutor.learning.rooms.party import keeping
from tutor.learning.rooms.party.members import HOST, NotAdmitted
from tutor.learning.rooms.party.party import Party
from tutor.presenters import routes
from tutor.presenters.dialogs import NoticePresenter, confirm
from tutor.presenters.one_game import GameMenuPresenter, teach_items
from tutor.presenters.pages.lists import Group, Item, ListPage, Remark, Row
from tutor.presenters.session import opens
from tutor.presenters.surroundings import CannotStart
from tutor.presenters.together.lobby import LobbyPresenter
from tutor.presenters.together.present import TOGETHER

EVERY_NETWORK = "0.0.0.0"
_PHONES = msg("A phone each: let other devices join")


@opens(routes.PlayTogether)
class WaysPresenter(GameMenuPresenter):
    TITLE = TOGETHER
    _problem: Words = ""

    def _kept(self) -> keeping.Kept | None:
        hosted = (each for each in keeping.all_kept(self.game_id) if any(one.id == HOST for one in each.members))
        return next(hosted, None)

    def body(self) -> ListPage:
        share = partial(self.session.nav.open, routes.NewSharedGame(self.game_id))
        one_screen = Item(msg("Pass one screen around"), share, msg("Everyone plays on this device."))
        rows: list[Row]
        if not self.session.surroundings.start_party:
            where = msg(
                "To play with a phone each, install Tabletop Tutor on a laptop and choose Play together there. "
                "The project's README says how."
            )
            rows = [one_screen._replace(is_main=True), Remark(where)]
        else:
            kept = self._kept()
            how = msg("Friends on the same Wi-Fi join with a code. If Windows asks about its firewall, allow access.")
            rows = [Item(_PHONES, self._ask_to_replace if kept else self._begin, how, is_main=not kept), one_screen]
            if kept:
                who = Listing([each.name for each in kept.members if each.name and not each.is_bot])
                note = msg("With {names}. Other devices are let in again, and come back by themselves.", names=who)
                rows.insert(0, Item(msg("Go on where you stopped"), self._go_on, note, is_main=True))
        return ListPage(
            [Group(rows), Group(teach_items(self.session, self.game_id))], msg("How will you play?"), self._problem
        )

    def _ask_to_replace(self) -> None:
        question = msg("The game that you stopped will be thrown away, and everyone joins again.")
        confirm(self.session, TOGETHER, question, _PHONES, self._begin)

    def _begin(self) -> None:
        progress, party, earlier = self.session.progress, Party(self.game_id), self._kept()
        for name in (nickname_of(progress, progress.learner), self.session.voice.alone.label(msg("Host")), "Host"):
            with suppress(NotAdmitted):
                party.admit(HOST, name)
                break
        if self._serve(party) and earlier:
            keeping.forget(earlier.game, earlier.code)

    def _go_on(self) -> None:
        if (kept := self._kept()) and (party := Party.restored(kept)):
            if self._serve(party) and party.port != kept.port:
                moved = msg(
                    "The game's address was in use, so it has a new one. If it is open in another window, go on "
                    "there instead. If not, show the code for everyone to scan again."
                )
                self.session.top.arrive()
                self.session.nav.show(NoticePresenter(self.session, TOGETHER, [moved]))
        else:
            self._problem = msg("That game cannot be opened any more. Start a new one.")

    def _serve(self, party: Party) -> bool:
        session, self._problem = self.session, ""
        assert session.surroundings.start_party
        try:
            server = session.surroundings.start_party(party, session.voice.languages, party.host or EVERY_NETWORK)
        except CannotStart as error:
            self._problem = error.why
            return False
        session.nav.show(LobbyPresenter(session, party, server))
        return True
