"""Reads the data that each game grows from."""

import tomllib
from functools import cache
from typing import Any

from tutor.folders import SEEDS


def seeded_games() -> list[str]:
    return [path.parent.name for path in SEEDS.glob("*/game.toml")]


@cache
def read_seed(game_id: str, name: str) -> dict[str, Any]:
    return tomllib.loads((SEEDS / game_id / f"{name}.toml").read_text("utf-8"))
