"""Something that has happened in front of everyone, for a renderer to act out."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal[
    "night", "stomp", "point", "march", "dawn", "reveal", "howl", "pounce", "score",
    "shuffle", "strike", "bite", "dodge", "heal", "lucky", "unlucky", "fuse", "blast", "play", "fall", "win",
]  # fmt: skip


class Cue(NamedTuple):
    #: How many cues came before it in this game, by which a renderer knows those that it has not yet shown.
    number: int
    kind: Kind
    #: The pieces that it is about, and the one that they aim at, as the scene names them.
    who: tuple[str, ...] = ()
    target: str = ""
    #: The picture of what does it: the weapon, the zombie, the Wolf, the card that is flipped.
    card: str = ""
