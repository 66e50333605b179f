"""Decisions a CPU second in random play, beside RLCard's UNO. Both list every legal move, and pick one."""

import random
import statistics
import time

import rlcard

from tutor.games import game_ids, load_game
from tutor.learning.play.simulation import Simulation

ROUNDS, GAMES = 15, 100


def uno_rate(seed):
    """With no agent and no trajectory, which is the quickest way to drive it."""
    uno, pick, decisions = rlcard.make("uno", config={"seed": seed}), random.Random(seed).choice, 0
    started = time.process_time()
    for _ in range(GAMES):
        state, _ = uno.reset()
        while not uno.is_over():
            state, _ = uno.step(pick(list(state["legal_actions"])))
            decisions += 1
    return decisions / (time.process_time() - started)


def our_rate(game_id, seed):
    simulation = Simulation(load_game(game_id), ["random"] * 4, seed, {})
    for _ in range(GAMES):
        simulation.play_one()
    return simulation.decisions / simulation.cpu_seconds


def report():
    for game_id in game_ids():
        rounds = [(our_rate(game_id, seed), uno_rate(seed)) for seed in range(ROUNDS)]
        ours, uno = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(ours / uno for ours, uno in rounds)
        yield f"{game_id}: {ours:,.0f} decisions a CPU second, {ratio:.2f} times UNO's {uno:,.0f}"
