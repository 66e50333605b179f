"""A player who is out backs someone to win. It is between them and their own device."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.presenters.pages.scene import Ring, Scene, SeatedPlayer
from tutor.presenters.pages.tiles import Tile


def _players(scene: Scene) -> Sequence[SeatedPlayer]:
    return scene.layout.players if isinstance(scene.layout, Ring) else ()


def who_is_out(scene: Scene) -> list[SeatedPlayer]:
    return [each for each in _players(scene) if each.is_out]


class Backing:
    def __init__(self) -> None:
        self._piece = ""

    def _living(self, scene: Scene) -> list[SeatedPlayer]:
        """Nobody, unless the viewer is out."""
        is_out = any(each.is_you for each in who_is_out(scene))
        return [each for each in _players(scene) if each.life] if is_out else []

    def at_a_choice(self, scene: Scene) -> Words:
        """Why someone who is out is being asked."""
        return msg("You are out, but you still deal zombies to the others.") if self._living(scene) else ""

    def words(self, scene: Scene) -> Words:
        living = self._living(scene)
        backed = next((each for each in living if each.piece == self._piece), None)
        if any(each.is_winner for each in living):
            return (
                msg("You backed {name}, and you were right!", name=backed.name) if backed and backed.is_winner else ""
            )
        if backed:
            return msg("You are backing {name} to win.", name=backed.name)
        if living and self._piece:
            return msg("The player you backed is out too. Pick another to win.")
        return msg("You are out. Who will win? Pick a player to back.") if living else ""

    def tiles(self, scene: Scene) -> list[Tile]:
        living = self._living(scene)
        if any(each.piece == self._piece for each in living):
            return [Tile(msg("Back someone else"), partial(self._back, ""), "answer")]
        return [Tile(each.name, partial(self._back, each.piece), "answer", piece=each.piece) for each in living]

    def _back(self, piece: str) -> None:
        self._piece = piece
