"""Who sits where, and who is away. It knows nothing of how they were let in, and is for one thread at a time."""

import secrets
from collections.abc import Iterable
from typing import Any

from tutor.engine.game import AnyGame
from tutor.engine.moves import SEATS, Seat
from tutor.games import has_job
from tutor.learning.play.rivals import RIVALS, Rival
from tutor.learning.rooms.party.members import Member
from tutor.learning.rooms.party.names import bot_outlines, free_bot_name, outline
from tutor.learning.rooms.seating import Seating
from tutor.wording.cast import CAST
from tutor.wording.faces import BOT_FACE, FACES, RIVAL

#: Seconds without a word from a device. It outlasts a reload.
AWAY_AFTER = 8.0


def new_id() -> str:
    return secrets.token_hex(4)


class Company:
    def __init__(self, game: AnyGame, members: Iterable[Member] = ()) -> None:
        self.game = game
        self._members = {each.id: each for each in members}
        self._give_bots_faces()
        self._seen: dict[str, float] = {}

    @property
    def members(self) -> tuple[Member, ...]:
        return tuple(sorted(self._members.values(), key=lambda each: len(SEATS) if each.seat is None else each.seat))

    @property
    def seated(self) -> list[Member]:
        return [each for each in self.members if each.seat is not None]

    @property
    def players(self) -> list[Member]:
        return [each for each in self.seated if not each.is_bot]

    @property
    def seating(self) -> Seating:
        people = {each.seat: each for each in self.players if each.seat is not None}
        away = frozenset(seat for seat, each in people.items() if each.is_away)
        names = tuple("" if each.is_bot and each.name in CAST else each.name for each in self.seated)
        bots = tuple(rival.id if (rival := self._rival(each)) else "" for each in self.seated)
        return Seating(tuple(people), True, away, names, bots)

    def _rival(self, member: Member) -> Rival | None:
        return RIVALS.get(member.name.lower()) if member.is_bot and has_job(self.game.id, "rivals") else None

    def _give_bots_faces(self) -> None:
        """A bot's face follows its name. It gives up either to a person who has the same."""
        worn = {each.face + RIVAL for each in self._members.values() if not (each.is_bot or each.kind == "screen")}
        for bot in [each for each in self._members.values() if each.is_bot]:
            rival = self._rival(bot)
            self._members[bot.id] = bot._replace(face=rival.face if rival and rival.face not in worn else BOT_FACE)

    def get(self, member: str) -> Member | None:
        return self._members.get(member)

    def at(self, seat: Seat) -> Member | None:
        return next((each for each in self.seated if each.seat == seat), None)

    def named(self, name: str) -> Member | None:
        """Whom someone of this name could be taken for."""
        seen = outline(name)
        return next(
            (
                each
                for each in self.members
                if seen in (bot_outlines(each.name) if each.is_bot else [outline(each.name)])
            ),
            None,
        )

    def change(self, member: str, **fields: Any) -> None:
        if member in self._members:
            self._members[member] = self._members[member]._replace(**fields)
            self._give_bots_faces()

    def add(self, member: Member) -> None:
        worn = [each.face.removesuffix(RIVAL) for each in self.members]
        self._members[member.id] = member._replace(face=member.face or min(FACES, key=worn.count))
        self._give_bots_faces()

    def drop(self, member: str) -> None:
        self._members.pop(member, None)
        self._seen.pop(member, None)
        self._give_bots_faces()

    def add_bot(self, seat: Seat, *, is_stand_in: bool = False) -> None:
        name = free_bot_name((each.name for each in self.members), is_stand_in=is_stand_in)
        self.add(Member(new_id(), name, kind="bot", seat=seat))

    def wear(self, member: str, face: str) -> None:
        """A face that was only given to someone is theirs no longer, and they get this member's in exchange."""
        me, wearers = self.get(member), [each for each in self.members if each.face == face and each.id != member]
        if me and face in FACES and not any(each.has_picked for each in wearers):
            for each in wearers:
                self.change(each.id, face=me.face)
            self.change(member, face=face, has_picked=True)

    def sit(self, member: str) -> None:
        """Before a game: in a bot's place, or else in a new seat, if the game has room."""
        seated = self.seated
        if bot := next((each for each in seated if each.is_bot), None):
            self.drop(bot.id)
            self.change(member, seat=bot.seat)
        elif len(seated) < self.game.players[-1]:
            self.change(member, seat=SEATS[len(seated)])

    def lay(self, seats: int) -> None:
        """Before a game: close the gaps, and add or take away bots to come as near to so many seats as may be."""
        seats = min(max(seats, self.game.players[0], len(self.players)), self.game.players[-1])
        for bot in [each for each in self.seated if each.is_bot][seats - len(self.players) :]:
            self.drop(bot.id)
        for seat, each in zip(SEATS, self.seated, strict=False):
            self.change(each.id, seat=seat)
        for seat in SEATS[len(self.seated) : seats]:
            self.add_bot(seat)

    def move(self, member: str, steps: int) -> None:
        """Before a game: change places with a neighbour."""
        if (me := self.get(member)) and me.seat is not None:
            other = self.seated[(me.seat + steps) % len(self.seated)]
            self.change(other.id, seat=me.seat)
            self.change(member, seat=other.seat)

    def seen(self, member: str, now: float) -> bool:
        """Whether they had been away."""
        if not (me := self.get(member)):
            return False
        self._seen[member] = now
        if me.is_away:
            self.change(member, is_away=False)
        return me.is_away

    def tick(self, now: float) -> bool:
        """Whether anyone has gone away."""
        here = [each.id for each in self._members.values() if not (each.is_bot or each.is_away)]
        gone = [member for member in here if now - self._seen.setdefault(member, now) > AWAY_AFTER]
        for member in gone:
            self.change(member, is_away=True)
        return bool(gone)
