"""The cast of the shipped lessons. Each language gives them names of its own."""

from collections.abc import Iterable

from tutor.i18n import Words, msg_in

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


def shown_names(names: Iterable[str] = CAST) -> tuple[Words, ...]:
    return tuple(CAST.get(name, name) for name in names)
