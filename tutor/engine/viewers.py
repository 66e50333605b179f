"""Who is looking at a table: a seat, the public, or someone who is shown every secret."""

from enum import Enum
from typing import Final, Literal, TypeAlias

from tutor.engine.moves import Seat


class Onlooker(Enum):
    """A viewer without a seat."""

    #: Knows only what everyone at the table knows.
    PUBLIC = "public"
    #: Sees every card face up, as a replay or a referee does.
    ALL_SECRETS = "all secrets"


PUBLIC: Final = Onlooker.PUBLIC
ALL_SECRETS: Final = Onlooker.ALL_SECRETS
Viewer: TypeAlias = Seat | Onlooker
#: Who saw something: one seat, or the whole table.
Witness: TypeAlias = Seat | Literal[Onlooker.PUBLIC]


def seat_of(viewer: Viewer) -> Seat | None:
    return None if isinstance(viewer, Onlooker) else viewer
