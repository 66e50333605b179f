"""What the host can do about the seats and the people, before a game and during one."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.i18n import Listing, Words, msg
from tutor.learning.rooms.party.members import HOST, Member, NotAdmitted, PartySight
from tutor.learning.rooms.party.names import LONGEST_NAME
from tutor.learning.rooms.party.party import Party
from tutor.presenters.dialogs import FormPresenter, confirm
from tutor.presenters.pages.lists import Group, Item, ListPage, Row, Setting
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Session
from tutor.presenters.surroundings import RunningParty
from tutor.presenters.together.inviting import InvitingPresenter, TableScreenPresenter
from tutor.presenters.together.present import TABLE_SCREEN, FacePresenter, PartyPresenter, standing

HOST_MENU = msg("Host's menu")
_YES_NO = {True: msg("yes"), False: msg("no")}


def request(sight: PartySight, asker: Member) -> Words:
    assert asker.asks_for is not None
    return msg("{name} asks for the seat of {holder}.", name=asker.called, holder=sight.seated[asker.asks_for].called)


def _called(member: Member) -> Words:
    return member.called or TABLE_SCREEN


class _Managing(PartyPresenter):
    def everyone(self, sight: PartySight) -> list[Row]:
        def row(each: Member) -> Item:
            label = _called(each)
            if each.seat is not None:
                label = msg("{number}. {name}", number=each.seat + 1, name=label)
            show = partial(self._show_member, each.id)
            return Item(label, show, status=standing(each, HOST), picture=each.face if each.kind != "screen" else "")

        return [row(each) for each in sight.members if not (sight.is_started and (each.is_bot or each.id == HOST))]

    def _show_member(self, member: str) -> None:
        self.session.nav.show(MemberPresenter(self.session, self.party, member))

    def hints(self, sight: PartySight) -> Setting:
        return Setting(msg("Hints"), _YES_NO[sight.has_hints], lambda _: self.party.set_hints(not sight.has_hints))

    def give(self, member: Member, holder: Member) -> None:
        assert holder.seat is not None
        give = partial(self.party.give_seat, member.id, holder.seat)
        if holder.is_bot:
            give()
        else:
            question = msg(
                "Is this really {holder}? They will see that seat's secrets, and the earlier browser will be shut out.",
                holder=holder.called,
            )
            confirm(self.session, self.TITLE, question, msg("Give the seat"), give)


class SeatsPresenter(_Managing):
    TITLE = msg("Seats and bots")

    def body(self) -> ListPage:
        sight, party = self.sight, self.party
        plays = bool(sight.me and sight.me.kind != "screen")
        settings: list[Row] = [
            Item(msg("Done"), self.back, is_main=True),
            Setting(msg("Players"), len(sight.seated), self._turn_seats),
            Setting(msg("I play too"), _YES_NO[plays], lambda _: party.set_screen(HOST, plays)),
            self.hints(sight),
        ]
        advice = msg("Bots fill the empty seats. Pick someone to move them, so that the order is as you really sit.")
        return ListPage([Group(settings), Group(self.everyone(sight), msg("Who is playing?"))], advice)

    def _turn_seats(self, steps: int) -> None:
        seated, allowed = self.sight.seated, self.party.game.players
        sizes = range(max(allowed[0], sum(not each.is_bot for each in seated)), allowed[-1] + 1)
        self.party.set_seats(sizes[(sizes.index(len(seated)) + steps) % len(sizes)])


class MemberPresenter(_Managing):
    def trail(self) -> Sequence[Words]:
        return [self.TITLE, _called(me)] if (me := self.sight.me) else [self.TITLE]

    def body(self) -> ListPage:
        sight, done = self.sight, Item(msg("Done"), self.back, is_main=True)
        if not (me := sight.me):
            return ListPage([Group([done])], msg("They are no longer at this table."))
        rows: list[Row] = []
        if me.seat is not None and not sight.is_started:
            rows.append(Setting(msg("Seat"), me.seat + 1, partial(self.party.move, me.id)))
        if me.is_watching and sight.is_started:
            rows += [
                Item(
                    msg("Give them the seat of {holder}", holder=e.called),
                    partial(self.give, me, e),
                    status=standing(e),
                )
                for e in sight.seated
                if e.id != HOST
            ]
        if me.id == HOST:
            rows.append(Item(msg("Change my nickname"), partial(self._ask_name, me.name)))
            rows += [Item(msg("Change my face"), self._change_face)] * (not self.session.surroundings.draws_symbols)
        elif not me.is_bot:
            rows.append(Item(msg("Remove from the table"), partial(self._ask_to_remove, me, sight.is_started)))
        order = msg("Round the table: {names}", names=Listing([each.called for each in sight.seated]))
        return ListPage([Group([*rows, done])], order)

    def _change_face(self) -> None:
        self.session.nav.show(FacePresenter(self.session, self.party, HOST))

    def _ask_name(self, name: str) -> None:
        def save(typed: Mapping[str, str]) -> Words | None:
            try:
                self.party.rename(HOST, typed["name"])
            except NotAdmitted as refusal:
                return refusal.why
            self.session.nav.pop()
            return None

        title, labels = msg("Change my nickname"), {"name": msg("Nickname")}
        self.session.nav.show(FormPresenter(self.session, title, labels, save, {"name": name}, longest=LONGEST_NAME))

    def _ask_to_remove(self, member: Member, is_started: bool) -> None:
        def remove() -> None:
            self.party.send_away(member.id)
            self.back()

        if is_started and member.seat is not None:
            question = msg("{name} will be out of this game, and a bot will play that seat.", name=member.called)
        else:
            question = msg("{name} will have to wait five minutes to join again.", name=_called(member))
        confirm(self.session, self.TITLE, question, msg("Remove from the table"), remove)


class HostMenuPresenter(_Managing):
    TITLE = HOST_MENU

    def __init__(self, session: Session, party: Party, server: RunningParty, leave: Action) -> None:
        super().__init__(session, party, HOST)
        self._server, self._leave = server, leave

    def body(self) -> ListPage:
        sight, party = self.sight, self.party
        rows: list[Row] = []
        for each in sight.members:
            if each.asks_for is not None:
                give = partial(self.give, each, sight.seated[each.asks_for])
                rows.append(Item(msg("Give the seat"), give, request(sight, each), picture=each.face))
                rows.append(Item(msg("Let {name} watch", name=each.called), partial(party.ask_for, each.id, None)))
        if party.room and party.room.finished():
            rows.append(Item(msg("Start the next game now"), partial(self._back_after, party.start)))
            rows.append(Item(msg("Change the seats or rules first"), partial(self._back_after, party.back_to_lobby)))
        else:
            label = msg("Go on with the game") if sight.is_paused else msg("Pause the game")
            rows.append(Item(label, partial(self._back_after, partial(party.pause, not sight.is_paused))))
        rows += [
            self.hints(sight),
            *(Item(kind.TITLE, partial(self._show, kind)) for kind in (InvitingPresenter, TableScreenPresenter)),
            Item(msg("Stop playing"), self._leave),
        ]
        people = self.everyone(sight)
        return ListPage([Group(rows), *[Group(people, msg("Who is here"))] * bool(people)])

    def _show(self, kind: type[InvitingPresenter]) -> None:
        self.session.nav.show(kind(self.session, self.party, self._server))

    def _back_after(self, action: Action) -> None:
        action()
        self.back()
