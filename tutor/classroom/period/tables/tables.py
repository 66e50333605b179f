"""All the tables of a lesson, and what the teacher does with them."""

import math
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from tutor.classroom.period.asking import Asking
from tutor.classroom.period.keeping import is_long_ago
from tutor.classroom.period.period import Part, Period
from tutor.classroom.period.tables.results import Result, deliver
from tutor.classroom.period.tables.sharing import Way, seats_for, shared_out
from tutor.classroom.period.tables.sight import TableSight
from tutor.classroom.period.tables.table import ClassTable, table_name
from tutor.classroom.roster import Pupil
from tutor.engine.game import AnyGame
from tutor.files.problems import InvalidFile
from tutor.games import load_game

#: Between tries at a store that the disk refuses, and looks at whether an absent pupil has been deleted.
RETRY_SECONDS = 5.0


class Tables(Part):
    """Any thread may call it. An act that no longer fits, such as one on a table that has gone, does nothing."""

    NAME = "tables"

    def __init__(self, period: Period) -> None:
        super().__init__(period)
        self._tables: dict[int, ClassTable] = {}
        #: By pupil. It is replaced, never changed, so that a page can ask without the lock.
        self._seated: dict[str, ClassTable] = {}
        #: When the bell rings, on the period's clock, and by the calendar, which a crash or a closed lid does not stop.
        self._bell: tuple[float, float] | None = None
        self._owed: set[Result] = set()
        self._ticked_at, self._retry_at = period.now, 0.0

    def as_data(self) -> Any:
        tables = [table.as_data() for table in self._tables.values()]
        return {"tables": tables, "bell": self._bell and self._bell[1], "owed": sorted(self._owed)}

    def restore(self, data: Any) -> None:
        for each in data["tables"]:
            self._add(ClassTable.from_data(each))
        self._index()
        if data["bell"] is not None:
            self._bell = self.period.now + data["bell"] - time.time(), data["bell"]
        self._owed = {Result(str(game), str(who), str(deal), int(rounds)) for game, who, deal, rounds in data["owed"]}

    @property
    def game_id(self) -> str | None:
        """None while there are no tables."""
        return next((table.game.id for table in self._seated.values()), None)

    @property
    def seconds_left(self) -> int | None:
        """None if no time is set. Once it has run out, each table `has_rung`."""
        bell = self._bell
        return max(0, math.ceil(min(bell[0] - self.period.now, bell[1] - time.time()))) if bell else None

    def sight(self) -> tuple[TableSight, ...]:
        with self.lock:
            return tuple(self._tables[number].overview() for number in sorted(self._tables))

    def table_of(self, pupil: str) -> ClassTable | None:
        return self._seated.get(pupil)

    def make(self, game_id: str, way: Way = "random") -> None:
        """For those present, in place of any tables that there are. Each starts when its pupils have gathered."""
        game = load_game(game_id)
        if groups := shared_out(self.period.roster, game, self.period.present, way):
            with self.lock:
                self._tables = {}
                self._lay(game, groups)

    def mix(self, way: Way = "random") -> None:
        """New tables for those who have finished, and for anyone who has none."""
        with self.lock:
            if finished := [table for table in self._tables.values() if table.is_finished]:
                game = finished[0].game
                free = [each for each in self.period.present if self.table_of(each.id) in (None, *finished)]
                if groups := shared_out(self.period.roster, game, free, way):
                    self._tables = {at: table for at, table in self._tables.items() if table not in finished}
                    self._lay(game, groups)

    def _lay(self, game: AnyGame, groups: Sequence[Sequence[Pupil]]) -> None:
        for group in groups:
            table = ClassTable(game.id, seats=seats_for(game, max(map(len, groups))))
            table.number = next(number for number in count(1) if number not in self._tables)
            for pupil in group:
                table.seat(pupil.id, table_name(pupil))
            self._add(table)
        self._index()

    def _add(self, table: ClassTable) -> None:
        self._tables[table.number] = table
        table.on_change(lambda: self.changed([pupil for pupil, at in self._seated.items() if at is table]))

    def _index(self) -> None:
        self._tables = {number: table for number, table in self._tables.items() if table.pupils}
        self._seated = {pupil: table for table in self._tables.values() for pupil in table.pupils}
        self.changed()

    def move(self, pupil: str, number: int) -> None:
        """A bot takes the seat that they leave, and they take a bot's. A table that is left empty goes."""
        with self.lock:
            old, new = self.table_of(pupil), self._tables.get(number)
            if old and new and new is not old and new.has_space and (member := old.sight(pupil).me):
                old.remove(pupil)
                new.seat(pupil, member.name)
                self._index()

    def add_bots(self, number: int, bots: int = 1) -> None:
        """Fewer than none takes some away."""
        with self.lock:
            if table := self._tables.get(number):
                table.add_bots(bots)

    def begin(self, number: int | None = None) -> None:
        """That table, or each one: starts if it is gathering, and plays again if it has finished."""
        with self.lock:
            chosen = [table for at, table in self._tables.items() if number in (None, at)]
            for table in chosen:
                if table.is_finished:
                    table.ring(False)
            self._seat_latecomers()
            for table in chosen:
                table.begin()

    def set_time_left(self, seconds: float | None) -> None:
        """Tables that are still in their last round play on."""
        with self.lock:
            self._bell = None if seconds is None else (self.period.now + seconds, time.time() + seconds)
            for table in self._tables.values():
                table.ring(False)
            self.changed(())

    def end(self) -> None:
        """Everyone goes back to their own work."""
        with self.lock:
            self._tables, self._bell = {}, None
            self._index()
        self.period.free()

    def tick(self, now: float) -> None:
        present, is_paused = {pupil.id for pupil in self.period.present}, self.period.part(Asking).is_pausing
        with self.lock:
            seconds, self._ticked_at, tables = now - self._ticked_at, now, [*self._tables.values()]
            if self._bell and self.seconds_left == 0:
                # A lesson that goes on the next day has time again.
                is_due, self._bell = not is_long_ago(self._bell[1]), None
                self.changed(())
                for table in tables:
                    table.ring(is_due)
            self._seat_latecomers()
        for table in tables:
            table.attend(present, seconds, is_paused=is_paused)
            table.tick(now)
        results = [Result(table.game.id, *each) for table in tables for each in table.new_rounds()]
        if results or (now >= self._retry_at and (self._owed or self._seated.keys() - present)):
            self._retry_at = now + RETRY_SECONDS
            self._keep_books(results)

    def _seat_latecomers(self) -> None:
        """In a bot's place, or where a game has yet to begin, or else with bots, whose seats the next ones take."""
        for pupil in self.period.present:
            if pupil.id in self._seated or not (tables := [t for t in self._tables.values() if not t.has_rung]):
                continue
            vacant = [table for table in tables if table.has_vacancy]
            if fitting := vacant or [table for table in tables if table.has_space and not table.is_playing]:
                min(fitting, key=lambda table: len(table.pupils)).seat(pupil.id, table_name(pupil))
                self._index()
            else:
                self._lay(tables[0].game, [[pupil]])

    def _keep_books(self, results: Sequence[Result]) -> None:
        """A pupil who has been deleted leaves their table, and no store is made for them again."""
        roster, owed = self.period.roster, self._owed.union(results)
        with suppress(InvalidFile):
            stores = {pupil.id: roster.store_of(pupil) for pupil in roster.pupils()}
            owed = {each for each in owed if each.pupil in stores and not deliver(each, stores[each.pupil])}
            with self.lock:
                for pupil in self._seated.keys() - stores.keys():
                    self._seated[pupil].remove(pupil)
                    self._index()
        if owed != self._owed:
            self._owed = owed
            self.changed(())
