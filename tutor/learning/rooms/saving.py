"""A room's game as the text of a table file."""

from dataclasses import replace
from typing import Any

from tutor.engine.advancing import advance
from tutor.engine.match import Match
from tutor.engine.moves import SEATS
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.i18n.printable import printable
from tutor.learning.play.bots import bots_of
from tutor.learning.rooms.calls import Calls
from tutor.learning.rooms.names import filed_names
from tutor.learning.rooms.seating import Seating
from tutor.tables.notation import MAX_MOVES, Notation
from tutor.tables.playing import play_moves
from tutor.tables.table_file import TableFile, read_table
from tutor.tables.writing import played_text


def read_game(source: Source, seating: Seating | None = None) -> tuple[TableFile, Seating, Calls, list[int]]:
    """With no `seating`, the file's people are at one screen. Raises InvalidFile."""
    reader = Reader(source)
    table, top = read_table(reader)
    listed = reader.items(("people",), top.get("people", [top.get("you", table.position.names[0])]))
    seats = [reader.seat(place, name) for place, name in listed]
    calls = reader.table(("calls",), top.get("calls", {}), ("passed", "speaker", "shown", "asks"))
    passed = reader.number(("calls", "passed"), calls.get("passed", 0))
    speaker = reader.seat(("calls", "speaker"), calls["speaker"]) if "speaker" in calls else None
    shown = reader.number(("calls", "shown"), calls["shown"]) if "shown" in calls else None
    asks = Notation(table.game, table.position.names).read_list(reader, ("calls", "asks"), calls.get("asks", []))
    names = tuple(reader.string(*item) or "" for item in reader.items(("nicknames",), top.get("nicknames", [])))
    known, listed = bots_of(table.game.id), reader.items(("bots",), top.get("bots", []))
    bots = tuple("" if bot == "" else reader.word(place, bot, known) or "" for place, bot in listed)
    stand_ins = [reader.number(*item) or 0 for item in reader.items(("stand_ins",), top.get("stand_ins", []))]
    reader.finish()
    people = tuple(seat for seat in dict.fromkeys(seats) if seat is not None) or SEATS[:1]
    seating = seating._replace(names=seating.names or names) if seating else Seating(people, names=names, bots=bots)
    # A file that does not count its calls is finished if there is no move left to make.
    if "calls" not in top and not seating.is_alone and _has_no_move_left(table):
        passed = MAX_MOVES
    return table, seating, Calls(passed or 0, speaker, shown, asks), stand_ins


def _has_no_move_left(table: TableFile) -> bool:
    match = table.start()
    play_moves(match, table.moves)
    return advance(match)


def game_text(table: TableFile, match: Match, seating: Seating, calls: Calls | None, stand_ins: set[int]) -> str:
    names = filed_names(table, seating.names)
    written: dict[str, Any] = {"passed": calls.passed} if calls else {}
    if calls and calls.speaker is not None:
        written["speaker"] = names[calls.speaker]
    if calls and calls.shown is not None:
        written["shown"] = calls.shown
    if calls and calls.asks:
        written["asks"] = list(map(Notation(table.game, names).write, calls.asks))
    return played_text(
        replace(table, position=replace(table.position, names=names)),
        match.moves,
        people=[names[seat] for seat in seating.people],
        nicknames=list(map(printable, seating.names)) if any(seating.names) else None,
        bots=list(seating.bots) if any(seating.bots) else None,
        stand_ins=sorted(stand_ins) or None,
        calls=written or None,
    )
