"""How long a suggestion takes, at every table size: python -m tests.benchmarks.coach."""

import time

from tests.games.test_contract import decisions
from tutor.games import game_ids
from tutor.learning.play.bots import advice_for

for game_id in game_ids():
    times = []
    for match, chance in decisions(game_id, range(18)):
        started = time.process_time()
        advice_for(match, match.waiting()[0], chance)
        times.append(1000 * (time.process_time() - started))
    times.sort()
    print(f"{game_id}: {len(times)} suggestions, median {times[len(times) // 2]:.1f} ms, slowest {times[-1]:.0f} ms")
