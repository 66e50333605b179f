"""The games. Each has a folder in seeds/, and a package here with `rules` and a module for each other job."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

from tutor.games.seeds import read_seed, seeded_games

if TYPE_CHECKING:
    from tutor.engine.game import AnyGame
    from tutor.engine.jobs.coach import Coach
    from tutor.engine.jobs.drawing import Drawings
    from tutor.engine.jobs.hosting import Hosting
    from tutor.engine.jobs.rivals import Habit
    from tutor.engine.jobs.teaching import Teaching

Job: TypeAlias = Literal["rules", "coach", "rivals", "teaching", "hosting", "drawings"]


def _module(game_id: str, job: Job) -> str:
    return f"{__name__}.{game_id.replace('-', '_')}.{job}"


@cache
def game_ids(job: Job = "rules") -> tuple[str, ...]:
    """Those that do this job, in the order of their publication. No job is loaded to find out."""
    able = (game for game in seeded_games() if job == "rules" or find_spec(_module(game, job)))
    return tuple(sorted(able, key=lambda game: read_seed(game, "game")["year"]))


def has_job(game_id: str, job: Job) -> bool:
    return game_id in game_ids(job)


def load_game(game_id: str) -> "AnyGame":
    return cast("AnyGame", import_module(_module(game_id, "rules")).GAME)


@cache
def load_coach(game_id: str) -> "Coach[Any]":
    return cast("Coach[Any]", import_module(_module(game_id, "coach")).COACH)


@cache
def load_habits(game_id: str) -> "Mapping[str, Habit[Any]]":
    return cast("Mapping[str, Habit[Any]]", import_module(_module(game_id, "rivals")).HABITS)


@cache
def load_teaching(game_id: str) -> "Teaching[Any, Any]":
    return cast("Teaching[Any, Any]", import_module(_module(game_id, "teaching")).TEACHING)


def load_hosting(game_id: str) -> "Hosting":
    return cast("Hosting", import_module(_module(game_id, "hosting")).HOSTING)


def load_drawings(game_id: str) -> "Drawings":
    return cast("Drawings", import_module(_module(game_id, "drawings")).DRAWINGS)
