"""Worked positions, each with its result in [expect]. They are model-worked."""

import pytest

from tests.support import CASES
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.tables.expect import read_expectation
from tutor.tables.playing import play_table
from tutor.tables.table_file import read_table


@pytest.mark.parametrize("path", sorted(CASES.rglob("*.toml")), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_case_holds(path):
    reader = Reader(Source.read(path))
    table, top = read_table(reader)
    expected = read_expectation(reader, table.game, ("expect",), top["expect"])
    reader.finish()
    match, refusal = play_table(table)
    assert expected.checks
    assert expected.misses(match, match.log, refusal) == []
