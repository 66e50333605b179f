"""Rooms among devices, on a clock that the test owns."""

from tests.support import night, read
from tutor.engine.moves import SEATS
from tutor.engine.viewers import PUBLIC
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating

A, B, C, D, E = SEATS[:5]
TICK = 0.25


def room_of(*animals, center=("cub", "fox"), phase="vote", people=3):
    """A is the Rooster and B the Wolf."""
    table = read(night("rooster", "wolf", *animals, center=center, phase=phase))
    return Room(table, Seating(SEATS[:people], has_devices=True))


class Ticker:
    def __init__(self, room, now=1000.0):
        self.room, self.now = room, now
        room.tick(now)

    def tick(self, seconds=TICK):
        self.now += seconds
        self.room.tick(self.now)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.tick()

    def until(self, is_there, viewer=PUBLIC):
        for _ in range(2000):
            if is_there(sight := self.room.sight(viewer)):
                return sight
            self.tick()
        raise AssertionError

    def until_clock(self, kind):
        return self.until(lambda sight: sight.clock and sight.clock.kind == kind).clock

    def until_asked(self, seat):
        return self.until(lambda sight: sight.choice, seat).choice
