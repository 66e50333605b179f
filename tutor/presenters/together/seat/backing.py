"""A player who is out backs someone to win. It is between them and their own device."""

from functools import partial

from tutor.i18n import Words, msg
from tutor.presenters.pages.scene import Ring, Scene, SeatedPlayer
from tutor.presenters.pages.tiles import Tile


class Backing:
    def __init__(self) -> None:
        self._piece = ""

    def _living(self, scene: Scene) -> list[SeatedPlayer]:
        """Nobody, unless the viewer is out."""
        players = scene.layout.players if isinstance(scene.layout, Ring) else ()
        is_out = any(each.is_you and each.role and not each.life for each in players)
        return [each for each in players if each.life] if is_out else []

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
