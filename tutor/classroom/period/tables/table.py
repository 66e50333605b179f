"""One table of a class: a party whose door is the class's, and which is saved with the lesson."""

from collections.abc import Collection
from typing import Any, Self

from tutor.classroom.period.tables.sight import SCREEN, Place, TableSight
from tutor.classroom.roster import Pupil
from tutor.engine.moves import SEATS, Seat
from tutor.engine.viewers import PUBLIC
from tutor.learning.rooms.clock import AWAY_SECONDS
from tutor.learning.rooms.party import keeping
from tutor.learning.rooms.party.company import new_id
from tutor.learning.rooms.party.members import Member
from tutor.learning.rooms.party.party import Party
from tutor.learning.rooms.sight import Sight

#: For carrying a tablet across the classroom. Then play begins, whether or not its owner has said so.
WALKING_SECONDS = 60.0


class ClassTable(Party):
    """Its members have their pupils' ids."""

    def __init__(self, game_id: str, *, seats: int, seed: int | None = None, people: int = 0) -> None:
        super().__init__(game_id, seats=seats, seed=seed, people=people)
        self.code, self.number, self.has_rung = new_id(), 0, False
        self._company.add(Member(SCREEN, "", kind="screen"))
        #: The seconds that each has left to get here.
        self._walking: dict[str, float] = {}
        #: Whose secrets each pupil has seen in this game, and in which of its rounds they were there.
        self._held: dict[str, Seat] = {}
        self._rounds: dict[str, list[int]] = {}
        self._data: dict[str, Any] = {}
        self._deserted_for = 0.0

    @classmethod
    def from_data(cls, data: Any) -> Self:
        """Raises what damaged data does."""
        last_round = None if data["last_round"] is None else max(1, int(data["last_round"]))
        if not (table := cls.restored(keeping.from_data(data["party"]), last_round)):
            raise ValueError("party")
        table.number, table.has_rung = int(data["number"]), bool(data["has_rung"])
        table._walking = dict.fromkeys(map(str, data["walking"]), WALKING_SECONDS)
        table._held = {pupil: SEATS[seat] for pupil, seat in data["held"].items()}
        table._rounds = {pupil: [*map(int, rounds)] for pupil, rounds in data["rounds"].items()}
        return table

    def as_data(self) -> dict[str, Any]:
        with self._lock:
            if self._needs_saving or not self._data:
                self._needs_saving = False
                self._data = {
                    "party": keeping.as_data(self._kept()),
                    "number": self.number,
                    "has_rung": self.has_rung,
                    "last_round": self._room.sight(PUBLIC).last_round if self._room else None,
                    "walking": [*self._walking],
                    "held": self._held.copy(),
                    "rounds": self._rounds.copy(),
                }
            return self._data

    def save(self) -> None:
        """The lesson does that."""

    @property
    def pupils(self) -> list[str]:
        with self._lock:
            return [each.id for each in self._company.members if each.kind == "person"]

    @property
    def is_playing(self) -> bool:
        return (room := self.room) is not None and room.sight(PUBLIC).winners is None

    @property
    def is_finished(self) -> bool:
        return self.room is not None and not self.is_playing

    @property
    def has_space(self) -> bool:
        return len(self.pupils) < self.game.players[-1]

    @property
    def has_vacancy(self) -> bool:
        """Whether a newcomer would play in a bot's place without waiting for the next game."""
        with self._lock:
            return not self.is_finished and len(self._open_seats()) > sum(e.is_watching for e in self._company.members)

    def _open_seats(self) -> list[Seat]:
        bots = [each.seat for each in self._company.seated if each.is_bot and each.seat is not None]
        return [seat for seat in bots if not (self._room and self._room.is_out(seat))]

    def is_walking(self, pupil: str) -> bool:
        return pupil in self._walking

    def seat(self, pupil: str, name: str) -> None:
        """In a game, they play once they have arrived, so that nobody waits for them."""
        with self._changing() as company:
            self._rename_bot(name)
            company.add(Member(pupil, name))
            self._walking[pupil] = WALKING_SECONDS
            if not self._room:
                company.sit(pupil)

    def remove(self, member: str) -> None:
        with self._lock:
            self._walking.pop(member, None)
            super().remove(member)

    def arrive(self, pupil: str) -> None:
        with self._changing():
            self._walking.pop(pupil, None)

    def begin(self) -> None:
        """The first game or another, without waiting for anyone."""
        with self._lock:
            if not self._room:
                self._walking.clear()
            self.start()

    def add_bots(self, count: int) -> None:
        with self._lock:
            self.set_seats(len(self.pupils) + self._bots + count)

    @property
    def _bots(self) -> int:
        return max(0, min(max(self.seats, self.game.players[0]), self.game.players[-1]) - len(self.pupils))

    def ring(self, has_rung: bool) -> None:
        with self._changing():
            self.has_rung = has_rung
            if self._room:
                self._room.ring(has_rung)

    def attend(self, present: Collection[str], seconds: float, *, is_paused: bool) -> None:
        """Takes in who is there, so many seconds after it was last told."""
        with self._lock:
            if self._room and is_paused != self._is_paused:
                self.pause(is_paused)
            for each in self._company.members:
                # Someone whose game began without them is away until they reach it.
                is_late = self._room is not None and each.seat is not None and each.id in self._walking
                if each.kind == "person" and each.is_away != (is_late or each.id not in present):
                    with self._changing() as company:
                        company.change(each.id, is_away=not each.is_away)
            if is_paused:
                return
            for pupil in [each for each in self._walking if each in present]:
                self._walking[pupil] -= seconds
                if self._walking[pupil] <= 0:
                    self.arrive(pupil)
            here = [each for each in self._company.members if each.id in present and each.id not in self._walking]
            if not self._room and here and not any(each in present for each in self._walking):
                self.start()
            if self.is_playing:
                self._fill_seats([each.id for each in here if each.is_watching])
                # With the whole class gone it is the network, and the game waits for them.
                is_deserted = bool(present) and all(each.is_away for each in self._company.players)
                self._give_up_in_time(seconds, is_deserted=is_deserted)

    def _give_up_in_time(self, seconds: float, *, is_deserted: bool) -> None:
        """Until the bell its game stands still. Then it must come to an end like the others."""
        before = self._deserted_for
        self._deserted_for = before + seconds if is_deserted and self.has_rung else 0.0
        if self._room and before < AWAY_SECONDS <= self._deserted_for:
            self._room.leave_to_bots()

    def _fill_seats(self, watchers: list[str]) -> None:
        """Someone who comes back to a game may have only the seat that they left, or they would know two."""
        for pupil in sorted(watchers, key=lambda each: each not in self._held):
            if seats := [seat for seat in self._open_seats() if self._held.get(pupil, seat) == seat]:
                self.give_seat(pupil, seats[0])
                self._held[pupil] = seats[0]

    def tick(self, now: float) -> None:
        if room := self.room:
            room.tick(now)
        self.notice()

    def new_rounds(self) -> list[tuple[str, str, int]]:
        """For each pupil who has begun a round since this was last asked: their id, the game's, and their rounds."""
        with self._lock:
            if not (self._room and self.is_playing):
                return []
            sight = self._room.sight(PUBLIC)
            here = [each.id for each in self._company.players if not each.is_away and each.seat not in sight.covered]
            new = [pupil for pupil in here if sight.round not in self._rounds.get(pupil, ())]
            for pupil in new:
                self._rounds[pupil] = [*self._rounds.get(pupil, ()), sight.round]
                self._changed()
            return [(pupil, f"{self.code}-{self._games}", len(self._rounds[pupil])) for pupil in new]

    def _seat_watchers(self) -> None:
        """Also those who are away, whose seats wait for them."""
        for each in self._company.members:
            if not self._room and each.is_watching:
                self._company.sit(each.id)

    def _start_if_due(self) -> None:
        if not self.has_rung:
            super()._start_if_due()

    def _start(self) -> None:
        super()._start()
        self._held = {each.id: each.seat for each in self._company.players if each.seat is not None}
        self._rounds = {}
        if self._room and self.has_rung:
            self._room.ring(True)

    def overview(self) -> TableSight:
        with self._lock:
            room = self._room
            sight = room.sight(PUBLIC) if room else None
            points = dict(zip(SEATS, self.game.points(sight.view) if sight else (), strict=False))
            waiting, covered = (_awaited(sight), sight.covered) if sight and self.is_playing else ((), ())

            def place(each: Member) -> Place:
                own = None if each.seat is None else points.get(each.seat)
                return Place(each, own, each.seat in waiting, each.seat in covered, each.id in self._walking)

            return TableSight(
                number=self.number,
                party=self,
                stage="playing" if self.is_playing else "finished" if room else "gathering",
                round=sight.round if sight else 0,
                places=tuple(place(each) for each in self._company.members if each.kind != "screen"),
                has_rung=self.has_rung,
                leaders=tuple(map(room.narrator.fact, sight.winners or ())) if room and sight else (),
                is_cut_short=bool(sight and sight.is_cut_short),
                bots=self._bots,
                has_space=self.has_space,
            )


def _awaited(sight: Sight) -> Collection[Seat]:
    if sight.clock and sight.clock.kind in ("talk", "round"):
        return set(sight.seating.people) - sight.ready - sight.covered - sight.seating.away
    return sight.waiting


def table_name(pupil: Pupil) -> str:
    return f"№{pupil.name}" if pupil.name.isdecimal() else pupil.name
