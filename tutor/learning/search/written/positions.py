"""The table file that shows an answer."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.games import load_game
from tutor.games.seeds import read_seed
from tutor.i18n.catalogue import PLACEHOLDER
from tutor.learning.search.written.cases import Case
from tutor.tables.expect import Expectation, read_expectation
from tutor.tables.table_file import TableFile, read_table
from tutor.wording.cast import CAST


def _laid_over(game_id: str, under: Mapping[str, Any], layer: Mapping[str, Any]) -> dict[str, Any]:
    """Seats are merged key by key. One that is `like` a shared table starts afresh from that."""
    if "like" in layer:
        under = _laid_over(game_id, {}, read_seed(game_id, "answers/tables")["table"][layer["like"]])
    empty: Mapping[str, Any] = {}
    pairs = zip_longest(under.get("seat", ()), layer.get("seat", ()), fillvalue=empty)
    merged = {**under, **layer, "seat": [{**old, **new} for old, new in pairs]}
    return {key: value for key, value in merged.items() if key != "like"}


def _filled(value: Any, facts: Mapping[str, object]) -> Any:
    if isinstance(value, str):
        return PLACEHOLDER.sub(lambda found: str(facts.get(found[1], found[0])), value)
    if isinstance(value, Mapping):
        return {_filled(key, facts): _filled(item, facts) for key, item in value.items()}
    return [_filled(item, facts) for item in value] if isinstance(value, list | tuple) else value


def table_of(game_id: str, case: Case, rulings: Mapping[str, str]) -> tuple[TableFile, Expectation]:
    """Raises InvalidFile."""
    table: dict[str, Any] = {}
    for layer in case.layers:
        table = _laid_over(game_id, table, layer)
    switches = load_game(game_id).switches
    source = Source("", "")
    source.data = _filled(table, case.facts) | {
        "game": game_id,
        "rulings": {switch: value for switch, value in rulings.items() if switch in switches}
        | table.get("rulings", {}),
    }
    source.data["seat"] = [{"name": name, **seat} for name, seat in zip(CAST, source.data["seat"], strict=False)]
    reader = Reader(source)
    read, top = read_table(reader)
    expectation = read_expectation(reader, read.game, ("expect",), top.get("expect", {}))
    reader.finish()
    return read, expectation
