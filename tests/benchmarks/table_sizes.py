"""How long a round takes among devices, at each size of table: `python -m tests.benchmarks.table_sizes GAME`."""

import sys
from statistics import mean

from tutor.engine.viewers import PUBLIC
from tutor.games import load_game
from tutor.learning.play.new_table import new_table
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating

GAMES, TICK = 12, 0.5


def timed(game, players, seed):
    """With bots alone, in seconds: the first round, the whole game, and how long the first who is out has to watch."""
    room, now, first_round, all_in = Room(new_table(game, players, seed, {}, None), Seating((), True)), 0, 0, 0
    while (sight := room.sight(PUBLIC)).winners is None:
        room.tick(now := now + TICK)
        first_round = now if sight.round == 1 else first_round
        all_in = all_in if any(map(room.is_out, range(players))) else now
    return first_round, now, now - all_in


if __name__ == "__main__":
    game = load_game(sys.argv[1])
    print("Players, then minutes: the first round; the game; watched by the first who is out")
    for players in game.players:
        columns = zip(*(timed(game, players, seed) for seed in range(GAMES)), strict=True)
        print(players, *(f"{mean(each) / 60:.1f}" for each in columns))
