"""A name that a table file could once use stays usable. Add to accepted_names.json; never take from it."""

import json
from pathlib import Path

import pytest

from tutor.games import game_ids
from tutor.tables.glossary import glossary

ACCEPTED = json.loads(Path(__file__).with_name("accepted_names.json").read_text("utf-8"))


@pytest.mark.parametrize("game_id", game_ids())
def test_the_accepted_names_are_those_on_record(game_id):
    names = glossary(game_id)
    assert {"terms": names.typed_terms, "verbs": names.typed_verbs} == ACCEPTED[game_id]
