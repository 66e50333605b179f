"""The server that `rooms.py` measures: many parties, and replies that also say what the benchmark cannot see."""

import time
from weakref import WeakKeyDictionary

from tutor.cli.listening import listen_until_stopped
from tutor.engine.chance import Chance
from tutor.i18n import translator
from tutor.learning.play.bots import BOTS
from tutor.learning.rooms.party.party import Party
from tutor.learning.rooms.room import Room
from tutor.web.serving.party_server import PartyServer
from tutor.web.visit import Visit

#: Only Animals Frightening Night seats so many.
ROOMS, SEATS = 14, 7
_answer, _tick = Visit.answer, Room.tick
#: How far each room's clock has been put forward.
_ahead = WeakKeyDictionary()


def skip(room, seconds):
    _ahead[room] = _ahead.get(room, 0) + seconds
    room.tick(time.monotonic())


def finish(room):
    """By random moves, with no waiting."""
    chance = Chance(1)
    while not room.finished():
        for seat in room.seating.people:
            with room._lock:
                match = room._play.match
                if seat in match.waiting() and (choice := room.sight(seat).choice):
                    room.submit(seat, choice.decision, BOTS["random"](match, seat, chance))
        skip(room, 5)


def answer(visit, message):
    if (room := visit.session.surroundings.guest.party.room) is None:
        return _answer(visit, message)
    if "skip" in message:
        skip(room, message["skip"])
    if "again" in message:
        visit.session.surroundings.guest.party.start()
    if "finish" in message:
        finish(room)
    before, started = room.changes, time.thread_time()
    reply = _answer(visit, message)
    if "html" not in reply:
        visit.unmoved_by = before
    cost, unmoved_by = time.thread_time() - started, getattr(visit, "unmoved_by", 0)
    return {**reply, "before": before, "after": room.changes, "unmoved_by": unmoved_by, "cost": cost}


if __name__ == "__main__":
    Visit.answer = answer
    Room.tick = lambda room, now: _tick(room, time.monotonic() + _ahead.get(room, 0))
    parties = [Party("animals-night", seats=SEATS, seed=at, people=SEATS) for at in range(ROOMS)]
    parties.append(Party("animals-night", seats=12, seed=1, people=1))
    server = PartyServer(parties, ["zh_Hant"], "127.0.0.1", 0)
    listen_until_stopped(
        server, lambda: print(server.url, *(each.code for each in parties), flush=True), translator("en")
    )
