"""What a test may know of a room and a screen may not."""

from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.engine.viewers import PUBLIC
from tutor.files.source import Source
from tutor.games import load_game
from tutor.learning.play.new_table import new_table
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating


def new_room(game_id, players=4, seed=1, *, people=1, role=None):
    return Room(new_table(load_game(game_id), players, seed, {}, role), Seating(SEATS[:people]))


def match_of(room):
    return room._play.match


def to_move(room):
    return next(iter(room.sight(PUBLIC).waiting or (() if room.sight(PUBLIC).call else match_of(room).waiting())), None)


def make(room, move):
    assert room.submit(move.seat, room.sight(move.seat).choice.decision, move) is None


def follow_advice(room):
    make(room, room.sight(to_move(room)).choice.advice().move)


def reopened(room):
    return Room.read(Source("", room.as_text()), room.seating if room.seating.has_devices else None)


def played(game_id, seed=1, moves=10**6):
    room, chance = new_room(game_id, seed=seed), Chance(seed)
    while not (match := match_of(room)).over and len(match.moves) < moves:
        make(room, chance.pick(match.legal_moves(to_move(room))))
    return room
