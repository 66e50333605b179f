"""What the seats are called once people have brought their own names, and the faces of the bots."""

from collections.abc import Sequence
from itertools import chain, count

from tutor.engine.moves import SEATS, Seat
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.i18n.printable import printable
from tutor.learning.rooms.seating import Seating
from tutor.tables.table_file import MAX_NAME_LENGTH, TableFile, reserved_names
from tutor.wording.cast import CAST
from tutor.wording.faces import BOT_FACE
from tutor.wording.narrator import Narrator


def _own(table: TableFile, names: Sequence[str]) -> list[str]:
    seats = len(table.position.names)
    return [" ".join(printable(name).split())[:MAX_NAME_LENGTH].strip() for name in (*names, *[""] * seats)[:seats]]


def filed_names(table: TableFile, names: Sequence[str]) -> tuple[str, ...]:
    """Names that a table file accepts. People keep theirs, with a number if need be, and a bot gives way."""
    own, reserved = _own(table, names), reserved_names(table.game)
    filed, taken = list(table.position.names), {""}
    for seat in sorted(range(len(own)), key=lambda seat: not own[seat]):
        numbered = (f"{own[seat][: MAX_NAME_LENGTH - 3].strip()} {number}".strip() for number in count(2))
        spare = (name for name in reversed(CAST) if name not in table.position.names)
        tries = chain([own[seat]] if own[seat] else [filed[seat], *spare], numbered)
        filed[seat] = next(name for name in tries if fold(name) not in taken and name not in reserved)
        taken.add(fold(filed[seat]))
    return tuple(filed)


def spoken(name: str) -> Words:
    """A pupil who goes by a seat number is "№7", since a bare number would be read as a count."""
    if name.startswith("Bot ") and name[4:].isdecimal():
        return msg("Bot {number}", number=name[4:])
    return msg("No. {seat}", seat=name[1:]) if name.startswith("№") and name[1:].isdecimal() else name


def spoken_names(table: TableFile, names: Sequence[str]) -> tuple[Words, ...]:
    """Only the cast is translated: a person called Ann is Ann in every language."""
    both = zip(_own(table, names), filed_names(table, names), strict=True)
    return tuple(spoken(own) if own else CAST.get(name, name) for own, name in both)


def narrator_for(table: TableFile, seating: Seating) -> Narrator:
    def face(seat: Seat) -> str:
        if rival := seating.rival_at(seat):
            return rival.face
        return BOT_FACE if seating.bot_at(seat) or not (seating.is_alone or seat in seating.people) else ""

    faces = list(map(face, SEATS[: len(table.position.names)]))
    return Narrator(table.game.id, spoken_names(table, seating.names), faces)
