"""A table file: a position, and the moves made from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.position import KeyPath, Position
from tutor.files.reading import Reader, unknown
from tutor.files.source import Source
from tutor.files.typed_text import fold
from tutor.games import Job, game_ids, load_game
from tutor.i18n import Listing, Words, msg, shipped_languages
from tutor.i18n.printable import printable
from tutor.tables.notation import Notation
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator

FORMAT = 1
MAX_NAME_LENGTH = 40
UNTIL_CHOICE = "choice"
#: Scenarios and saved games are table files too, so their `you`, `step`, `people` and the like are let through.
TOP_KEYS = (
    "format",
    "game",
    "title",
    "seed",
    "rulings",
    "phase",
    "moves",
    "until",
    "seat",
    "expect",
    "you",
    "step",
    "unaided",
    "habits",
    "people",
    "calls",
    "nicknames",
    "bots",
    "stand_ins",
)
EXPECT_KEYS = ("refused", "refused_by", "fired", "winners", "waiting", "deck", "discard", "center")


@dataclass(frozen=True)
class TableFile:
    game: AnyGame
    position: Position
    moves: tuple[Move, ...] = ()
    until: str | None = None
    title: Words | None = None

    def start(self, *, filmed: bool = False) -> Match:
        return Match(self.game, self.game.start(self.position), filmed=filmed)


def load_table(path: Path) -> TableFile:
    """Raises InvalidFile."""
    reader = Reader(Source.read(path))
    table, _ = read_table(reader)
    reader.finish()
    return table


def find_game(typed: str, job: Job = "rules") -> str | None:
    """The id of the game with this id or name, if it does that job."""
    if fold(typed) in game_ids(job):
        return fold(typed)
    names = {
        fold(name): game
        for game in game_ids(job)
        for code in shipped_languages()
        for name in glossary(game).game_spellings(code)
    }
    return names.get(fold(typed))


def read_table(
    reader: Reader, house: Iterable[tuple[str, str]] = (), job: Job = "rules"
) -> tuple[TableFile, dict[str, Any]]:
    """The table, and the file's top-level keys. Problems are left in the reader, unless they stop the reading."""
    game = _read_game(reader, job)
    reader.glossary = glossary(game.id)
    top_keys = (*TOP_KEYS, *game.table_fields)
    top = reader.table((), reader.source.data, top_keys)
    seats = [
        (path, reader.table(path, seat, ("name", *game.seat_fields), top_keys))
        for path, seat in reader.items(("seat",), top.get("seat", []))
    ]
    if len(seats) not in game.players:
        what = msg(
            "This game takes {fewest} to {most} players, and the file has {count}. Give each a [[seat]].",
            fewest=game.players[0],
            most=game.players[-1],
            count=len(seats),
        )
        reader.complain(("seat",), what)
    if not seats:
        reader.finish()
    house_rules = {switch: value for switch, value in house if switch in game.switches}
    reader.names = _read_names(reader, game, seats)
    position = Position(
        names=tuple(reader.names),
        seats=[reader.fields(path, seat, game.seat_fields) for path, seat in seats],
        values=reader.fields((), top, game.table_fields),
        rulings=reader.rulings(top["rulings"], game.switches) if "rulings" in top else house_rules,
        seed=reader.integer(("seed",), top.get("seed", 0)) or 0,
        phase=reader.word(("phase",), top["phase"], game.phases, "-phase") if "phase" in top else None,
    )
    _note_faults(reader, game, position)
    _note_strays_in_expect(reader, top.get("expect"), top_keys)
    table = TableFile(
        game,
        position,
        Notation(game, position.names).read_list(reader, ("moves",), top.get("moves", [])),
        read_until(reader, game, (), top),
        reader.text(("title",), top["title"]) if "title" in top else None,
    )
    return table, top


def read_until(reader: Reader, game: AnyGame, path: KeyPath, table: Mapping[str, Any]) -> str | None:
    if "until" not in table:
        return None
    return reader.word((*path, "until"), table["until"], (*game.phases, UNTIL_CHOICE), "-phase")


def _read_game(reader: Reader, job: Job) -> AnyGame:
    top = {fold(key): value for key, value in reader.source.data.items()}
    reader.require_format(top.get("format", FORMAT), FORMAT)
    game_id = None
    if "game" not in top:
        choices = Listing([f'game = "{game}"' for game in game_ids(job)], "or")
        reader.complain(
            ("game",),
            msg(
                "The file does not name its game at the top. Above the first [[seat]], write {choices}.",
                choices=choices,
            ),
        )
    elif (typed := reader.string(("game",), top["game"])) is not None and not (game_id := find_game(typed, job)):
        reader.complain(("game",), unknown(typed, game_ids(job)))
    if game_id is None:
        reader.finish()
    return load_game(str(game_id))


def reserved_names(game: AnyGame) -> set[str]:
    return {*EXPECT_KEYS, *game.pieces, *game.verbs}


def _read_names(reader: Reader, game: AnyGame, seats: list[tuple[KeyPath, dict[str, Any]]]) -> list[str]:
    names: dict[str, str] = {}
    reserved = reserved_names(game)
    for number, (place, seat) in enumerate(seats, 1):
        path, typed = (*place, "name"), seat.get("name", "")
        name = " ".join(
            (str(typed) if type(typed) is int and abs(typed) < 10**9 else reader.string(path, typed) or "").split()
        )
        if not fold(name):
            if isinstance(typed, str):
                reader.complain(path, msg('This seat has no name. Add one, such as name = "Ann".'))
        elif len(name) > MAX_NAME_LENGTH or printable(name) != name:
            reader.complain(
                path,
                msg(
                    "A name may have {most} characters at most, and no control characters. Retype it.",
                    most=MAX_NAME_LENGTH,
                ),
            )
        elif name in reserved:
            reader.complain(path, msg('"{name}" has its own meaning in table files. Pick another name.', name=name))
        elif fold(name) in names:
            reader.complain(path, msg('Another seat is already called "{name}". Give each its own name.', name=name))
        if not fold(name) or fold(name) in names:
            name = f"#{number}"
        names[fold(name)] = name
    return list(names.values())


def _note_faults(reader: Reader, game: AnyGame, position: Position) -> None:
    """A key that could not be read is not reported again as missing."""
    unread = {problem.path for problem in reader.problems}
    for fault in game.faults(position):
        if fault.path not in unread:
            reader.complain(fault.path, Narrator(game.id, position.names).phrase(fault.why))


def _note_strays_in_expect(reader: Reader, expect: object, top_keys: tuple[str, ...]) -> None:
    """[expect] is not read here, but a top-level key typed below it would be lost without a word."""
    allowed = {fold(key) for key in (*EXPECT_KEYS, *reader.names)}
    for key in expect if isinstance(expect, dict) else ():
        if fold(key) in top_keys and fold(key) not in allowed:
            what = msg(
                '"{key}" is a top-level key, but it was typed below [expect]. Move it up, above the first [[seat]].',
                key=key,
            )
            reader.complain(("expect", key), what)
