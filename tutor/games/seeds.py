"""Reads the data that each game grows from."""

import re
import tomllib
from functools import cache
from typing import Any

from tutor.folders import SEEDS

_PLAIN_TEXT = re.compile(r'(\n[\w.-]+ = )"([^"\\\n]++)"(?=\n)')


def seeded_games() -> list[str]:
    return [path.parent.name for path in SEEDS.glob("*/game.toml")]


@cache
def read_seed(game_id: str, name: str) -> dict[str, Any]:
    return parse_seed((SEEDS / game_id / f"{name}.toml").read_text("utf-8"))


def parse_seed(text: str) -> dict[str, Any]:
    # tomllib walks through a "string" letter by letter, but finds the end of a literal one at once.
    return tomllib.loads(_PLAIN_TEXT.sub(r"\1'''\2'''", text))
