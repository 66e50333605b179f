"""A party's door and its seats: who is let in, under what name, and where they sit."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from threading import RLock
from typing import Literal

from tutor.engine.moves import Seat
from tutor.games import load_game
from tutor.i18n import msg
from tutor.learning.rooms.party.company import Company, new_id
from tutor.learning.rooms.party.members import HOST, Member, NotAdmitted
from tutor.learning.rooms.party.names import LONGEST_NAME, fault_in, free_bot_name
from tutor.learning.rooms.room import Room

#: Players, watchers and screens.
MOST_MEMBERS = 30


@lru_cache(maxsize=512)
def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Hall:
    """Any thread may call it. An act that no longer fits, such as moving a seat once play has begun, does nothing."""

    def __init__(self, game_id: str, seats: int, people: int) -> None:
        self.game, self.seats, self._people = load_game(game_id), seats, people
        self._company = Company(self.game)
        self._room: Room | None = None
        self._tokens: dict[str, str] = {}
        #: The tokens whose seats have gone to another browser.
        self._replaced: set[str] = set()
        self._listeners: list[Callable[[], object]] = []
        self._needs_saving = False
        self._closed: Literal["", "ended", "for now"] = ""
        self._lock = RLock()
        self._company.lay(seats)

    @property
    def room(self) -> Room | None:
        """None in the lobby."""
        with self._lock:
            return self._room

    def _start_if_due(self) -> None:
        raise NotImplementedError

    def on_change(self, callback: Callable[[], object]) -> None:
        """It is called from any thread, perhaps under a lock, so it should only wake whoever will look."""
        self._listeners.append(callback)

    def _changed(self) -> None:
        self._needs_saving = True
        for listener in self._listeners:
            listener()

    @contextmanager
    def _changing(self) -> Iterator[Company]:
        with self._lock:
            yield self._company
            if self._room is None:
                self._company.lay(self.seats)
            elif not self._room.finished():
                self._room.reseat(self._company.seating)
            self._start_if_due()
        self._changed()

    def join(self, name: str) -> tuple[str, str]:
        """The new member's id and token. Raises NotAdmitted."""
        with self._changing():
            return self._with_token(self.admit(new_id(), name))

    def join_as_screen(self) -> tuple[str, str]:
        """For the table's own screen. Raises NotAdmitted."""
        with self._changing() as company:
            self._check_room()
            company.add(screen := Member(new_id(), "", kind="screen"))
            return self._with_token(screen.id)

    def _with_token(self, member: str) -> tuple[str, str]:
        token = secrets.token_urlsafe(24)
        self._tokens[digest_of(token)] = member
        return member, token

    def _check_room(self) -> None:
        if self._closed:
            raise NotAdmitted(msg("This game has been closed."))
        if len(self._company.members) >= MOST_MEMBERS:
            raise NotAdmitted(msg("There is no room for anyone else. Ask the host."))

    def admit(self, member: str, name: str) -> str:
        """For someone who is known by other means than a token, as the host is. Raises NotAdmitted."""
        name, asks_for = " ".join(name.split()), None
        with self._changing() as company:
            self._check_room()
            if fault := fault_in(name, self.game):
                raise NotAdmitted(fault)
            if self._room and (namesake := company.named(name)) and namesake.seat is not None and not namesake.is_bot:
                # It may be the same person in another browser, which only the host can tell.
                numbered = (f"{namesake.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
                name, asks_for = next(each for each in numbered if not company.named(each)), namesake.seat
            self._claim(name, member)
            company.add(Member(member, name, asks_for=asks_for))
            if not self._room:
                company.sit(member)
        return member

    def _claim(self, name: str, member: str) -> None:
        """In the lobby, a bot gives its name up."""
        if (namesake := self._company.named(name)) and namesake.id != member:
            if self._room or not namesake.is_bot:
                raise NotAdmitted(msg("Someone here already has that nickname, or one very like it. Pick another."))
            self._rename_bot(name)

    def _rename_bot(self, name: str) -> None:
        if (bot := self._company.named(name)) and bot.is_bot:
            self._company.change(bot.id, name=free_bot_name([name, *(each.name for each in self._company.members)]))

    def rename(self, member: str, name: str) -> None:
        """In the lobby. Raises NotAdmitted."""
        with self._changing() as company:
            if fault := fault_in(name := " ".join(name.split()), self.game):
                raise NotAdmitted(fault)
            if not self._room:
                self._claim(name, member)
                company.change(member, name=name)

    def member_of(self, token: str) -> str | None:
        """It takes no lock, since a server asks each of its parties and any may be saving."""
        return self._tokens.get(digest_of(token))

    def _tokens_of(self, member: str) -> list[str]:
        return [digest for digest, owner in self._tokens.items() if owner == member]

    def has_replaced(self, token: str) -> bool:
        return digest_of(token) in self._replaced

    def pick_face(self, member: str, face: str) -> None:
        with self._changing() as company:
            company.wear(member, face)

    def set_screen(self, member: str, is_screen: bool) -> None:
        """In the lobby: whether this member's device is the table's own screen, or has a seat."""
        with self._changing() as company:
            if (me := company.get(member)) and me.name and not me.is_bot and not self._room:
                company.change(member, kind="screen" if is_screen else "person", seat=None)
                company.lay(self.seats)
                self._seat_watchers()

    def _seat_watchers(self) -> None:
        for each in self._company.members:
            if not self._room and each.is_watching and not each.is_away:
                self._company.sit(each.id)

    def set_seats(self, seats: int) -> None:
        with self._changing():
            self.seats = seats

    def move(self, member: str, steps: int) -> None:
        with self._changing() as company:
            if not self._room:
                company.move(member, steps)

    def remove(self, member: str) -> None:
        """In a game, a bot takes their seat."""
        with self._changing() as company:
            if (gone := company.get(member)) and not gone.is_bot:
                self._drop(member)
                if self._room and gone.seat is not None:
                    company.add_bot(gone.seat, is_stand_in=True)
                elif not self._room:
                    company.lay(self.seats)
                    self._seat_watchers()

    def _drop(self, member: str) -> None:
        self._company.drop(member)
        self._tokens = {digest: owner for digest, owner in self._tokens.items() if owner != member}

    def ask_for(self, member: str, seat: Seat | None) -> None:
        """A watcher asks the host. Where there is none, a bot's seat is theirs at once."""
        with self._changing() as company:
            if (me := company.get(member)) and me.is_watching:
                company.change(member, asks_for=seat)
                if self._people and seat is not None and (bot := company.at(seat)) and bot.is_bot:
                    self.give_seat(member, seat)

    def give_seat(self, member: str, seat: Seat) -> None:
        """A watcher takes over a bot, or is its owner come back, whose earlier token then stops working."""
        with self._changing() as company:
            me, holder = company.get(member), company.at(seat)
            if not (me and me.is_watching and holder and holder.id != HOST):
                return
            self._replaced.update(self._tokens_of(holder.id))
            self._drop(holder.id)
            company.change(member, seat=seat)
            if not holder.is_bot:
                company.change(member, name=holder.name, face=holder.face, has_picked=holder.has_picked)
            for each in company.members:
                if each.id == member or each.asks_for == seat:
                    company.change(each.id, asks_for=None)
