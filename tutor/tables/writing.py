"""Writes table files. The product writes ids only."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import tomli_w

from tutor.engine.moves import Move, Seat
from tutor.tables.notation import Notation
from tutor.tables.table_file import FORMAT, UNTIL_CHOICE, TableFile


def table_text(table: TableFile, **more: Any) -> str:
    position, notation = table.position, Notation(table.game, table.position.names)
    top = {
        "format": FORMAT,
        "game": table.game.id,
        "seed": position.seed,
        "phase": position.phase,
        **{key: position.names[value] if isinstance(value, Seat) else value for key, value in position.values.items()},
        "until": table.until,
        "moves": [notation.write(move) for move in table.moves] or None,
        "rulings": dict(position.rulings) or None,
    }
    seats = [{"name": name, **seat} for name, seat in zip(position.names, position.seats, strict=True)]
    steps = more.pop("step", ())
    text = keys_text({key: value for key, value in (top | more).items() if value is not None})
    return text + "".join(
        f"\n[[{heading}]]\n{keys_text(each)}"
        for heading, tables in (("seat", seats), ("step", steps))
        for each in tables
    )


def played_text(table: TableFile, moves: Iterable[Move], **more: Any) -> str:
    """A file that replays these moves, and stops at the next choice."""
    return table_text(replace(table, moves=tuple(moves), until=UNTIL_CHOICE), **more)


def keys_text(table: Mapping[str, Any]) -> str:
    return "".join(f"{_pair(key, value)}\n" for key, value in table.items())


def _pair(key: str, value: Any) -> str:
    """tomli-w gives every table a heading and every item a line, which a person cannot read at a glance."""
    name = tomli_w.dumps({key: 0}).removesuffix(" = 0\n")
    return f"{name} = {value_text(value)}"


def value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(key, item) for key, item in value.items())} }}"
    if not isinstance(value, list | tuple):
        return _scalar(value)
    items = list(map(value_text, value))
    return (
        f"[{', '.join(items)}]"
        if sum(map(len, items)) < 80
        else "[\n" + "".join(f"  {item},\n" for item in items) + "]"
    )


@lru_cache(maxsize=1024, typed=True)
def _scalar(value: object) -> str:
    """A game is written out after every move, and its moves repeat."""
    return tomli_w.dumps({"a": value}).removeprefix("a = ").rstrip("\n")
