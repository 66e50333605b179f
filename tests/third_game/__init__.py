"""A game that has only rules, laid out as a real one would be. The `orchard` fixture puts it beside the others."""

import shutil
from pathlib import Path

import pytest

from tutor import games
from tutor.folders import SEEDS
from tutor.presenters import boards

HERE = Path(__file__).parent


@pytest.fixture
def orchard(tmp_path, monkeypatch):
    for seeds in (SEEDS, HERE / "seeds"):
        shutil.copytree(seeds, tmp_path / "seeds", ignore=shutil.ignore_patterns("pictures"), dirs_exist_ok=True)
    monkeypatch.setattr("tutor.games.seeds.SEEDS", tmp_path / "seeds")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(HERE / "games")])
    monkeypatch.setattr(boards, "__path__", [*boards.__path__, str(HERE / "boards")])
    games.game_ids.cache_clear()
    yield games.load_game("orchard")
    games.game_ids.cache_clear()
