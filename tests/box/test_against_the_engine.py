"""The host is told only what a table can see, and must reach the engine's own scores, life and winner."""

import pytest

from tests.box.onlookers import ONLOOKERS
from tests.support import EN, ZH
from tests.sweeps import sampled
from tutor.games import load_game
from tutor.learning.play.hosted_game import HostedGame
from tutor.wording.hosting import HostNarrator

GAMES, BATCHES = 200, 4


def tables(game):
    """Each size of table, under the defaults and under each other value of each switch."""
    rulings = [{}, *({switch: value} for switch, values in game.switches.items() for value in values[1:])]
    return [(players, each) for each in rulings for players in game.players]


@pytest.mark.parametrize("batch", sampled(range(BATCHES), 1))
@pytest.mark.parametrize("game_id", ONLOOKERS)
def test_seeded_games_come_out_the_same(game_id, batch):
    game = load_game(game_id)
    settings, worded = tables(game), set()
    assert len(settings) <= GAMES
    for seed in range(batch, GAMES, BATCHES):
        players, rulings = settings[seed % len(settings)]
        onlooker = ONLOOKERS[game_id](game, players, seed, rulings)
        onlooker.host_game()
        hosted = onlooker.hosted
        assert hosted.is_over
        narrator = HostNarrator(game_id, hosted.names)
        for prompt in (*onlooker.prompts, hosted.prompt):
            for said in (prompt.title, *(point.said for point in prompt.points)):
                if said.key not in worded:
                    worded.add(said.key)
                    assert EN(narrator.said(said)) != ZH(narrator.said(said))
    assert HostedGame(game, hosted.entries).prompt == hosted.prompt
