"""The cast of the shipped lessons. Each language gives them names of its own."""

from collections.abc import Iterable, Sequence

from tutor.i18n import Words, msg_in
from tutor.wording.faces import FACES, RIVAL

CAST = {
    name.source: name
    for name in (
        msg_in("player", "Ann"),
        msg_in("player", "Kai"),
        msg_in("player", "Mei"),
        msg_in("player", "Bo"),
        msg_in("player", "Lin"),
        msg_in("player", "Hao"),
        msg_in("player", "Yu"),
        msg_in("player", "Wen"),
        msg_in("player", "Ting"),
        msg_in("player", "Jay"),
        msg_in("player", "Fen"),
        msg_in("player", "Ren"),
    )
}
#: The face that suits each name.
CAST_FACES = {name: FACES[at] for name, at in zip(CAST, (3, 2, 1, 4, 6, 5, 8, 7, 10, 9, 11, 0), strict=True)}


def faces_for(names: Sequence[Words], given: Sequence[str] = ()) -> list[str]:
    """By seat. One who is not of the cast gets the face with the seat's number, or the next that is free."""
    worn = [
        face or next((CAST_FACES[each] for each in CAST if CAST[each] == name), "")
        for name, face in zip(names, (*given, *[""] * len(names)), strict=False)
    ]
    taken = {face.removesuffix(RIVAL) for face in worn}
    for seat in (seat for seat, face in enumerate(worn) if not face):
        worn[seat] = next((face for face in (*FACES[seat:], *FACES) if face not in taken), FACES[0])
        taken.add(worn[seat])
    return worn


def shown_names(names: Iterable[str] = CAST) -> tuple[Words, ...]:
    return tuple(CAST.get(name, name) for name in names)
