"""One evening's games: starting them, keeping their time, and saving them."""

import secrets
from collections.abc import Mapping
from typing import Self

from tutor.engine.position import Position
from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.files.source import Source
from tutor.games import game_ids
from tutor.i18n import Words
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.rooms.party import keeping
from tutor.learning.rooms.party.company import Company
from tutor.learning.rooms.party.hall import Hall, digest_of
from tutor.learning.rooms.party.members import PartySight
from tutor.learning.rooms.room import Room
from tutor.tables.table_file import TableFile

#: Seconds for which someone whom the host has removed is kept out. It ends, since the host may have slipped.
KEPT_OUT = 300.0


class Party(Hall):
    def __init__(self, game_id: str, *, seats: int = USUAL_PLAYERS, seed: int | None = None, people: int = 0) -> None:
        """With `people` it needs no host, and starts when so many have joined."""
        super().__init__(game_id, seats, people)
        self.code, self.seed = f"{secrets.randbelow(10**6):06}", seed
        #: Whoever serves it writes down where, so that it can go on at the same address.
        self.host, self.port = "", 0
        #: Why the latest state is not on the disk. It is tried again at each tick.
        self.unsaved: Words | None = None
        self._rulings: dict[str, str] = {}
        self._games, self._has_hints, self._is_paused, self._noticed = 0, True, False, 0
        self._now: float | None = None
        #: For the token of each who was sent away, when they may come back.
        self._kept_out: dict[str, float] = {}

    @classmethod
    def saved(cls, game_id: str = "*", people: int | None = None) -> "Party | None":
        """The latest that was not ended, with its code, address and tokens."""
        fitting = (kept for kept in keeping.all_kept(game_id) if people in (None, kept.people))
        return next(filter(None, map(cls.restored, fitting)), None)

    @classmethod
    def restored(cls, kept: keeping.Kept, last_round: int | None = None) -> Self | None:
        if kept.game not in game_ids():
            return None
        party = cls(kept.game, seats=kept.seats, seed=kept.seed, people=kept.people)
        party.code, party.host, party.port, party._tokens = kept.code, kept.host, kept.port, kept.tokens
        party._rulings, party._games, party._has_hints = kept.rulings, kept.games, kept.has_hints
        party._company = Company(party.game, kept.members)
        if kept.table:
            try:
                party._room = Room.read(Source(kept.code, kept.table), party._company.seating, last_round)
            except InvalidFile:
                return None
            party.pause(kept.is_paused)
        return party

    def sight(self, member: str) -> PartySight:
        with self._lock:
            company, is_started = self._company, self._room is not None
            state = self._games, is_started, self._is_paused, self._has_hints, self._closed
            return PartySight(company.get(member), company.members, dict(self._rulings), *state)

    def seen(self, member: str, now: float | None = None) -> None:
        """Their device is there, as of `now` or else the last tick. One that holds a poll open must keep saying so."""
        with self._lock:
            now = self._now if now is None else now
            if now is not None and self._company.seen(member, now):
                with self._changing():
                    pass

    def send_away(self, member: str) -> None:
        """The host removes them, as against their leaving."""
        with self._lock:
            until = (self._now or 0) + KEPT_OUT
            self._kept_out |= dict.fromkeys(self._tokens_of(member), until)
            self.remove(member)

    def keeps_out(self, token: str) -> bool:
        return (self._now or 0) < self._kept_out.get(digest_of(token), 0)

    def tick(self, now: float) -> None:
        with self._lock:
            if self._closed:
                return
            self._now, room = now, self._room
            if self._company.tick(now):
                with self._changing():
                    pass
        if room:
            room.tick(now)
        self.notice()
        self.save()

    def notice(self) -> None:
        """Wake everyone if the room has changed. After a move, this spares them the wait for the next tick."""
        if (room := self._room) and (changes := room.changes) != self._noticed:
            self._noticed = changes
            self._changed()

    def save(self) -> None:
        with self._lock:
            if not self._needs_saving or self._closed == "ended":
                return
            self._needs_saving, before = False, self.unsaved
            try:
                keeping.write(self._kept())
                self.unsaved = None
            except OSError:
                self._needs_saving, self.unsaved = True, cannot_save(keeping.path_of(self.game.id, self.code))
            if (before is None) != (self.unsaved is None):
                self._changed()

    def _kept(self) -> keeping.Kept:
        return keeping.Kept(
            game=self.game.id,
            code=self.code,
            host=self.host,
            port=self.port,
            members=list(self._company.members),
            tokens=self._tokens,
            seats=self.seats,
            people=self._people,
            seed=self.seed,
            rulings=self._rulings,
            games=self._games,
            has_hints=self._has_hints,
            is_paused=self._is_paused,
            table=self._room.as_text() if self._room else "",
        )

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, `saved` gives it again."""
        with self._lock:
            self._closed = self._closed or ("ended" if for_good else "for now")
            self._changed()
            self.save()
            if for_good:
                keeping.forget(self.game.id, self.code)

    def set_rulings(self, rulings: Mapping[str, str]) -> None:
        with self._changing():
            self._rulings = {key: value for key, value in rulings.items() if value != self.game.switches[key][0]}

    def set_hints(self, has_hints: bool) -> None:
        with self._changing():
            self._has_hints = has_hints

    def pause(self, is_paused: bool) -> None:
        with self._changing():
            if self._room:
                self._is_paused = is_paused
                self._room.pause(is_paused)

    def start(self) -> None:
        """From the lobby, or again after a game, when those who watched get the bots' seats."""
        with self._changing():
            if self._company.players and (not self._room or self._room.finished()):
                self._start()

    def play_again(self, member: str) -> None:
        """It starts once every player who is here has asked, so that nobody's review is cut short."""
        with self._changing() as company:
            if self._room and self._room.finished():
                company.change(member, wants_again=True)

    def back_to_lobby(self) -> None:
        with self._changing():
            self._clear_table()

    def _clear_table(self) -> None:
        self._room, self._is_paused = None, False
        for each in self._company.members:
            self._company.change(each.id, wants_again=False, asks_for=None)
        self._seat_watchers()

    def _start_if_due(self) -> None:
        players = self._company.players
        if self._room is None:
            is_due = 0 < self._people <= len(players)
        else:
            is_due = any(each.wants_again for each in players) and all(e.wants_again or e.is_away for e in players)
        if is_due and not self._closed:
            self._start()

    def _start(self) -> None:
        self._clear_table()
        self._company.lay(self.seats)
        seed = secrets.randbelow(2**62) if self.seed is None else self.seed + self._games
        position = Position.new_game([each.name for each in self._company.seated], seed, dict(self._rulings))
        self._games += 1
        self._room = Room(TableFile(self.game, position), self._company.seating)
