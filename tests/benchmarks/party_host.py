"""The server that `rooms.py` measures: many parties, and replies that also say what the benchmark cannot see."""

import math
import time
from weakref import WeakKeyDictionary

from tutor.cli.listening import listen_until_stopped
from tutor.engine.chance import Chance
from tutor.i18n import translator
from tutor.learning.play.bots import BOTS
from tutor.learning.rooms.clock import BEAT_SECONDS
from tutor.learning.rooms.party.party import Party
from tutor.learning.rooms.room import Room
from tutor.web.serving.party_server import PartyServer
from tutor.web.visit import Visit

#: Only Animals Frightening Night seats so many.
ROOMS, SEATS = 14, 7
#: Seconds after a move at which the beats that follow it are cut short, so that the next can come in time.
BEATS = 1.0
_answer, _tick = Visit.answer, Room.tick
#: How far each room's clock has been put forward.
_ahead = WeakKeyDictionary()
_beats_end = WeakKeyDictionary()


def skip(room, seconds):
    _ahead[room] = _ahead.get(room, 0) + seconds
    _tick(room, time.monotonic() + _ahead[room])


def hurry(room):
    """Past the beats, to where somebody has something to pick."""
    conductor = room._conductor
    while not (conductor.waiting or conductor.is_over or (conductor.clock and conductor.clock.kind != "window")):
        skip(room, BEAT_SECONDS)


def tick(room, _):
    skip(room, 0)
    if time.monotonic() >= _beats_end.get(room, math.inf):
        del _beats_end[room]
        hurry(room)


def play_on(room, moves):
    """By random moves, with no waiting. It stops early if the game is over."""
    chance = Chance(1)
    while moves > 0 and not room.finished():
        for seat in room.seating.people:
            with room._lock:
                match = room._play.match
                if seat in match.waiting() and (choice := room.sight(seat).choice):
                    room.submit(seat, choice.decision, BOTS["random"](match, seat, chance))
                    moves -= 1
        skip(room, 5)


def answer(visit, message):
    if (room := visit.session.surroundings.guest.party.room) is None:
        return _answer(visit, message)
    if "play_on" in message:
        play_on(room, message["play_on"])
    if "hurry" in message:
        hurry(room)
    if "again" in message:
        visit.session.surroundings.guest.party.start()
    before, started = room.changes, time.thread_time()
    reply = _answer(visit, message)
    if "action" in message and room.changes != before:
        _beats_end[room] = time.monotonic() + BEATS
    if "html" not in reply:
        visit.unmoved_by = before
    cost, unmoved_by = time.thread_time() - started, getattr(visit, "unmoved_by", 0)
    return {**reply, "before": before, "after": room.changes, "unmoved_by": unmoved_by, "cost": cost}


if __name__ == "__main__":
    Visit.answer = answer
    Room.tick = tick
    parties = [Party("animals-night", seats=SEATS, seed=at, people=SEATS) for at in range(ROOMS)]
    parties.append(Party("animals-night", seats=12, seed=1, people=1))
    server = PartyServer(parties, ["zh_Hant"], "127.0.0.1", 0)
    listen_until_stopped(
        server, lambda: print(server.url, *(each.code for each in parties), flush=True), translator("en")
    )
