"""How the learner set up their last game against bots."""

from collections.abc import Mapping

from tutor.engine.game import AnyGame
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import fields_of

OWN_TABLE = "table"


def last_role(progress: Progress, game: AnyGame, players: int, rulings: Mapping[str, str]) -> str | None:
    """The role that they asked for, if this table has it."""
    asked = fields_of(progress.setting(f"{OWN_TABLE} {game.id}") or "").get("role")
    return next((role for role in game.playable_roles(players, rulings) if role == asked), None)
