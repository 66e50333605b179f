"""Who is ready, how long the table waits for someone, and when a bot takes over."""

from collections.abc import Sequence

from tutor.engine.moves import Seat
from tutor.learning.rooms.clock import AWAY_SECONDS, IDLE_SECONDS
from tutor.learning.rooms.seating import Seating


class Attendance:
    """It knows nothing of the game but whom the table is openly waiting for."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.ready: set[Seat] = set()
        #: People for whom a bot plays.
        self.covered: set[Seat] = set()
        #: Since when each seat has kept somebody waiting, and when the visible wait for it ends.
        self._since: dict[Seat, float] = {}
        self._ends: dict[Seat, float] = {}

    def is_bot(self, seat: Seat) -> bool:
        return seat in self.covered or seat not in self._seating.people

    @property
    def is_deserted(self) -> bool:
        """Bots would otherwise finish the game while the network is down."""
        return bool(self._seating.people) and self._seating.away.issuperset(self._seating.people)

    @property
    def _present(self) -> set[Seat]:
        return set(self._seating.people) - self._seating.away - self.covered

    @property
    def are_ready(self) -> bool:
        return bool(self.ready) and self._present <= self.ready

    @property
    def wait_ends(self) -> float | None:
        return min(self._ends.values(), default=None)

    def reseat(self, seating: Seating) -> None:
        before, self._seating = self._seating, seating
        for seat in before.people:
            if seat not in seating.people or (seat in before.away and seat not in seating.away):
                self.hear_from(seat, is_ready=False)

    def hear_from(self, seat: Seat, *, is_ready: bool) -> None:
        self.covered.discard(seat)
        self.stop_waiting_for(seat)
        if is_ready and seat in self._seating.people:
            self.ready.add(seat)

    def stop_waiting_for(self, seat: Seat) -> None:
        self._since.pop(seat, None)
        self._ends.pop(seat, None)

    def wait_for(self, seats: Sequence[Seat], now: float) -> bool:
        """Whether a bot has now taken over. Someone who keeps nobody else waiting may take as long as they like."""
        present, covered = self._present, len(self.covered)
        for seat in seats:
            is_away = seat in self._seating.away
            if not (present if is_away else present.difference(seats)):
                self.stop_waiting_for(seat)
            elif is_away or now >= self._since.setdefault(seat, now) + IDLE_SECONDS:
                self._ends.setdefault(seat, now + AWAY_SECONDS)
            if seat in self._ends and now >= self._ends[seat]:
                self.covered.add(seat)
                self.stop_waiting_for(seat)
        return len(self.covered) > covered
