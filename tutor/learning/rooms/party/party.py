"""One evening's company: its door, its lobby, and its games."""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from threading import RLock
from typing import Literal

from tutor.engine.moves import Seat
from tutor.engine.position import Position
from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.files.source import Source
from tutor.games import game_ids, load_game
from tutor.i18n import Words, msg
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.rooms.party import keeping
from tutor.learning.rooms.party.company import Company, new_id
from tutor.learning.rooms.party.members import HOST, Member, NotAdmitted, PartySight
from tutor.learning.rooms.party.names import LONGEST_NAME, fault_in, free_bot_name
from tutor.learning.rooms.room import Room
from tutor.tables.table_file import TableFile

#: Players, watchers and screens.
MOST_MEMBERS = 30


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Party:
    """Any thread may call it. An act that no longer fits, such as starting twice, does nothing."""

    def __init__(self, game_id: str, *, seats: int = USUAL_PLAYERS, seed: int | None = None, people: int = 0) -> None:
        """With `people` it needs no host, and starts when so many have joined."""
        self.game, self.code = load_game(game_id), f"{secrets.randbelow(10**6):06}"
        #: Whoever serves it writes down where, so that it can go on at the same address.
        self.host, self.port = "", 0
        #: None in the lobby.
        self.room: Room | None = None
        #: Why the latest state is not on the disk. It is tried again at each tick.
        self.unsaved: Words | None = None
        self._company, self._seats, self._seed, self._people = Company(self.game), seats, seed, people
        self._tokens: dict[str, str] = {}
        self._rulings: dict[str, str] = {}
        self._listeners: list[Callable[[], object]] = []
        self._games, self._has_hints, self._is_paused, self._needs_saving = 0, True, False, False
        self._closed: Literal["", "ended", "for now"] = ""
        self._now: float | None = None
        self._noticed = 0
        self._lock = RLock()
        self._company.lay(seats)

    @classmethod
    def saved(cls, game_id: str = "*") -> "Party | None":
        """The latest that was not ended, with its code, address and tokens."""
        return next(filter(None, map(cls.restored, keeping.all_kept(game_id))), None)

    @classmethod
    def restored(cls, kept: keeping.Kept) -> "Party | None":
        if kept.game not in game_ids():
            return None
        party = cls(kept.game, seats=kept.seats, people=kept.people)
        party.code, party.host, party.port, party._tokens = kept.code, kept.host, kept.port, kept.tokens
        party._rulings, party._games, party._has_hints = kept.rulings, kept.games, kept.has_hints
        party._company = Company(party.game, kept.members)
        if kept.table:
            try:
                party.room = Room.read(Source(kept.code, kept.table), party._company.seating)
            except InvalidFile:
                return None
            party.pause(kept.is_paused)
        return party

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
            if self.room is None:
                self._company.lay(self._seats)
            elif not self.room.finished():
                self.room.reseat(self._company.seating)
            self._start_if_due()
        self._changed()

    def sight(self, member: str) -> PartySight:
        with self._lock:
            company, is_started = self._company, self.room is not None
            state = self._games, is_started, self._is_paused, self._has_hints, self._closed
            return PartySight(company.get(member), company.members, dict(self._rulings), *state)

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
        self._tokens[_digest(token)] = member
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
            if self.room and (namesake := company.named(name)) and namesake.seat is not None and not namesake.is_bot:
                # It may be the same person in another browser, which only the host can tell.
                numbered = (f"{namesake.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
                name, asks_for = next(each for each in numbered if not company.named(each)), namesake.seat
            self._claim(name, member)
            company.add(Member(member, name, asks_for=asks_for))
            if not self.room:
                company.sit(member)
        return member

    def _claim(self, name: str, member: str) -> None:
        """In the lobby, a bot gives its name up."""
        if (namesake := self._company.named(name)) and namesake.id != member:
            if self.room or not namesake.is_bot:
                raise NotAdmitted(msg("Someone here already has that nickname, or one very like it. Pick another."))
            self._company.change(namesake.id, name=free_bot_name([name, *(e.name for e in self._company.members)]))

    def rename(self, member: str, name: str) -> None:
        """In the lobby. Raises NotAdmitted."""
        with self._changing() as company:
            if fault := fault_in(name := " ".join(name.split()), self.game):
                raise NotAdmitted(fault)
            if not self.room:
                self._claim(name, member)
                company.change(member, name=name)

    def member_of(self, token: str) -> str | None:
        with self._lock:
            return self._tokens.get(_digest(token))

    def seen(self, member: str, now: float | None = None) -> None:
        """Their device is there, as of `now` or else the last tick. One that holds a poll open must keep saying so."""
        with self._lock:
            now = self._now if now is None else now
            if now is not None and self._company.seen(member, now):
                with self._changing():
                    pass

    def tick(self, now: float) -> None:
        with self._lock:
            if self._closed:
                return
            self._now, room = now, self.room
            if self._company.tick(now):
                with self._changing():
                    pass
        if room:
            room.tick(now)
        self.notice()
        self.save()

    def notice(self) -> None:
        """Wake everyone if the room has changed. After a move, this spares them the wait for the next tick."""
        if (room := self.room) and (changes := room.changes) != self._noticed:
            self._noticed = changes
            self._changed()

    def save(self) -> None:
        with self._lock:
            if not self._needs_saving or self._closed == "ended":
                return
            self._needs_saving, before = False, self.unsaved
            where = self.game.id, self.code, self.host, self.port
            who = list(self._company.members), self._tokens, self._seats, self._people
            how = self._rulings, self._games, self._has_hints, self._is_paused
            try:
                keeping.write(keeping.Kept(*where, *who, *how, self.room.as_text() if self.room else ""))
                self.unsaved = None
            except OSError:
                self._needs_saving, self.unsaved = True, cannot_save(keeping.path_of(self.game.id, self.code))
            if (before is None) != (self.unsaved is None):
                self._changed()

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, `saved` gives it again."""
        with self._lock:
            self._closed = self._closed or ("ended" if for_good else "for now")
            self._changed()
            self.save()
            if for_good:
                keeping.forget(self.game.id, self.code)

    def pick_face(self, member: str, face: str) -> None:
        with self._changing() as company:
            company.wear(member, face)

    def set_screen(self, member: str, is_screen: bool) -> None:
        """In the lobby: whether this member's device is the table's own screen, or has a seat."""
        with self._changing() as company:
            if (me := company.get(member)) and me.name and not me.is_bot and not self.room:
                company.change(member, kind="screen" if is_screen else "person", seat=None)
                company.lay(self._seats)
                self._seat_watchers()

    def _seat_watchers(self) -> None:
        for each in self._company.members:
            if not self.room and each.is_watching and not each.is_away:
                self._company.sit(each.id)

    def set_seats(self, seats: int) -> None:
        with self._changing():
            self._seats = seats

    def move(self, member: str, steps: int) -> None:
        with self._changing() as company:
            if not self.room:
                company.move(member, steps)

    def set_rulings(self, rulings: Mapping[str, str]) -> None:
        with self._changing():
            self._rulings = {key: value for key, value in rulings.items() if value != self.game.switches[key][0]}

    def set_hints(self, has_hints: bool) -> None:
        with self._changing():
            self._has_hints = has_hints

    def pause(self, is_paused: bool) -> None:
        with self._changing():
            if self.room:
                self._is_paused = is_paused
                self.room.pause(is_paused)

    def remove(self, member: str) -> None:
        """In a game, a bot takes their seat."""
        with self._changing() as company:
            if (gone := company.get(member)) and not gone.is_bot:
                self._drop(member)
                if self.room and gone.seat is not None:
                    company.add_bot(gone.seat, is_stand_in=True)
                elif not self.room:
                    company.lay(self._seats)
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
            self._drop(holder.id)
            company.change(member, seat=seat)
            if not holder.is_bot:
                company.change(member, name=holder.name, face=holder.face, has_picked=holder.has_picked)
            for each in company.members:
                if each.id == member or each.asks_for == seat:
                    company.change(each.id, asks_for=None)

    def start(self) -> None:
        """From the lobby, or again after a game, when those who watched get the bots' seats."""
        with self._changing():
            if self._company.players and (not self.room or self.room.finished()):
                self._start()

    def play_again(self, member: str) -> None:
        """It starts once every player who is here has asked, so that nobody's review is cut short."""
        with self._changing() as company:
            if self.room and self.room.finished():
                company.change(member, wants_again=True)

    def back_to_lobby(self) -> None:
        with self._changing():
            self._clear_table()

    def _clear_table(self) -> None:
        self.room, self._is_paused = None, False
        for each in self._company.members:
            self._company.change(each.id, wants_again=False, asks_for=None)
        self._seat_watchers()

    def _start_if_due(self) -> None:
        players = self._company.players
        if self.room is None:
            is_due = 0 < self._people <= len(players)
        else:
            is_due = any(each.wants_again for each in players) and all(e.wants_again or e.is_away for e in players)
        if is_due and not self._closed:
            self._start()

    def _start(self) -> None:
        self._clear_table()
        self._company.lay(self._seats)
        seed = secrets.randbelow(2**62) if self._seed is None else self._seed + self._games
        position = Position.new_game([each.name for each in self._company.seated], seed, dict(self._rulings))
        self._games += 1
        self.room = Room(TableFile(self.game, position), self._company.seating)
