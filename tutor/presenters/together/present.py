"""What the host's screens and a guest's share."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.rooms.party.members import Member, PartySight
from tutor.learning.rooms.party.party import Party
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.blocks import Friend, Gathering
from tutor.presenters.pages.lists import Group, Item, ListPage, Option
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session
from tutor.wording.faces import FACES
from tutor.wording.glossary import glossary

TOGETHER = msg("Play together")
TABLE_SCREEN = msg("The table's own screen")


def standing(member: Member, me: str = "") -> Words:
    """A word or two on how a member is here, if there is anything to say."""
    if member.is_bot:
        return msg("a bot")
    if member.is_away:
        return msg("away")
    if member.is_watching:
        return msg("watching")
    return msg("that's you") if member.id == me else ""


def gathering(sight: PartySight) -> Gathering:
    me, people = sight.me.id if sight.me else "", [each for each in sight.members if each.kind != "screen"]
    return Gathering([Friend(e.called, e.face, standing(e, me), not (e.is_bot or e.is_away)) for e in people])


class PartyPresenter(Presenter, Aside):
    """It is drawn again when the party changes."""

    TITLE: Words = TOGETHER

    def __init__(self, session: Session, party: Party, member: str) -> None:
        super().__init__(session)
        self.party, self.member, self.game_id = party, member, party.game.id
        self._polled = self.sight

    @property
    def sight(self) -> PartySight:
        return self.party.sight(self.member)

    def trail(self) -> Sequence[Words]:
        return [glossary(self.party.game.id).game(), self.TITLE]

    def poll(self) -> bool:
        before, self._polled = self._polled, self.sight
        return before != self._polled and self is self.session.top


class WaitingRoom(PartyPresenter):
    """While there is a game, the member's seat lies over it."""

    _seat: Presenter | None = None

    def seat(self) -> Presenter:
        raise NotImplementedError

    @property
    def _is_astray(self) -> bool:
        sight = self.sight
        return bool(sight.is_started and sight.me and not sight.closed) != (self._seat in self.session.nav.stack)

    def arrive(self) -> None:
        if self._is_astray:
            had_seat = self._seat in self.session.nav.stack
            self.session.nav.go_back_to(self)
            self._seat = None if had_seat else self.seat()
            self.session.nav.stack.extend(filter(None, [self._seat]))

    def poll(self) -> bool:
        if is_astray := self._is_astray:
            self.session.change(self.arrive)
        return super().poll() or is_astray


def face_page(party: Party, sight: PartySight, then: Action = lambda: None) -> ListPage:
    """A face that another has picked cannot be had, but keeps its place, so that none moves under a finger."""
    me = sight.me
    assert me
    taken = {each.face: each.called for each in sight.members if each.has_picked and each.id != me.id}

    def pick(face: str) -> None:
        party.pick_face(me.id, face)
        if (now := party.sight(me.id).me) and now.face == face:
            then()

    def option(number: int, face: str) -> Option:
        label = msg("{name} has this face", name=taken[face]) if face in taken else msg("Face {number}", number=number)
        item = Item(label, partial(pick, face), picture=face, is_flagged=face in taken)
        return Option(item, face == me.face and me.has_picked)

    faces = [option(number, face) for number, face in enumerate(FACES, 1)]
    return ListPage([Group(faces)], msg("Hello, {name}! Pick a face.", name=me.name), style="portraits")


class FacePresenter(PartyPresenter):
    def body(self) -> ListPage:
        if (sight := self.sight).me:
            return face_page(self.party, sight, self.back)
        return ListPage([Group([Item(msg("Back"), self.back)])])
