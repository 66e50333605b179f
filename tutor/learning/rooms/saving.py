"""A room's game as the text of a table file."""

from collections.abc import Sequence
from typing import Any

from tutor.engine.advancing import advance
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Seat
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.learning.rooms.calls import Calls
from tutor.learning.rooms.seating import Seating
from tutor.tables.notation import MAX_MOVES
from tutor.tables.playing import play_moves
from tutor.tables.table_file import TableFile, read_table
from tutor.tables.writing import played_text


def read_game(source: Source) -> tuple[TableFile, Seating, Calls]:
    """Raises InvalidFile."""
    reader = Reader(source)
    table, top = read_table(reader)
    listed = reader.items(("people",), top.get("people", [top.get("you", table.position.names[0])]))
    seats = [reader.seat(place, name) for place, name in listed]
    calls = reader.table(("calls",), top.get("calls", {}), ("passed", "speaker"))
    passed = reader.number(("calls", "passed"), calls.get("passed", 0))
    speaker = reader.seat(("calls", "speaker"), calls["speaker"]) if "speaker" in calls else None
    reader.finish()
    people = tuple(seat for seat in dict.fromkeys(seats) if seat is not None) or SEATS[:1]
    # A file that does not count its calls is finished if there is no move left to make.
    if "calls" not in top and len(people) > 1 and _has_no_move_left(table):
        passed = MAX_MOVES
    return table, Seating(people), Calls(passed or 0, speaker)


def _has_no_move_left(table: TableFile) -> bool:
    match = table.start()
    play_moves(match, table.moves)
    return advance(match)


def game_text(table: TableFile, match: Match, people: Sequence[Seat], calls: Calls | None) -> str:
    names = table.position.names
    written: dict[str, Any] = {"passed": calls.passed} if calls else {}
    if calls and calls.speaker is not None:
        written["speaker"] = names[calls.speaker]
    return played_text(table, match.moves, people=[names[seat] for seat in people], calls=written or None)
