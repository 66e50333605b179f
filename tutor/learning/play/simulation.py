"""Many games between bots."""

import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.position import Position
from tutor.engine.steps import Interval
from tutor.learning.play.bots import BOTS
from tutor.wording.cast import CAST

#: A game that goes on longer than this has no winner.
MOST_DECISIONS = 5000


class Simulation:
    def __init__(self, game: AnyGame, bots: Sequence[str], seed: int, rulings: Mapping[str, str]) -> None:
        self.game, self.bots, self.rulings, self._chance = game, bots, rulings, Chance(seed)
        self.games = self.decisions = 0
        self.cpu_seconds = 0.0
        self.wins = [0.0] * len(bots)
        #: Where roles change each round, a seat's game is shared among the roles that it held.
        self.role_games: dict[str, float] = defaultdict(float)
        self.role_wins: dict[str, float] = defaultdict(float)

    def play_one(self) -> None:
        started, count, game = time.process_time(), len(self.bots), self.game
        match = Match(
            game, game.start(Position.new_game(list(CAST)[:count], self._chance.below(1 << 62), self.rulings))
        )
        bot_at = [(seat + self.games) % count for seat in range(count)]
        roles: list[Counter[str]] = [Counter() for _ in self.bots]
        bots, state = [BOTS[self.bots[bot]] for bot in bot_at], match.state
        while state.stack and len(match.moves) < MOST_DECISIONS:
            if decision := match.decision:
                seat = decision.asked(state)[0]
                refusal = match.make(bots[seat](match, seat, self._chance))
                assert refusal is None
            elif (isinstance(match.step(), Interval) and game.round_is_over(state)) or not state.stack:
                for held, role in zip(roles, game.roles_held(state), strict=bool(game.roles)):
                    held[role] += 1
        for seat, held in zip(match.state.seats, roles, strict=True):
            share = 1 / len(match.state.winners) if seat in match.state.winners else 0
            self.wins[bot_at[seat]] += share
            for role, times in held.items():
                self.role_games[role] += times / held.total()
                self.role_wins[role] += share * times / held.total()
        self.games += 1
        self.decisions += len(match.moves)
        self.cpu_seconds += time.process_time() - started
