"""The games. Each is a package here with a `GAME`, and a folder of the same name in seeds/."""

from functools import cache
from importlib import import_module

from tutor.engine.game import AnyGame
from tutor.games.seeds import read_seed, seeded_games


@cache
def game_ids() -> tuple[str, ...]:
    """In the order of their publication."""
    return tuple(sorted(seeded_games(), key=lambda game: read_seed(game, "game")["year"]))


def load_game(game_id: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{game_id.replace('-', '_')}").GAME
    return game
