"""A name that a table file could once use stays usable. Add to accepted_names.json; never take from it.

A name that is changed stays as an alias: in its term's `also`, or after a comma in its verb.
"""

import json
from pathlib import Path

import pytest

from tutor.games import game_ids, load_game
from tutor.i18n import shipped_languages
from tutor.wording.glossary import glossary

ACCEPTED = json.loads(Path(__file__).with_name("accepted_names.json").read_text("utf-8"))


@pytest.mark.parametrize("game_id", game_ids())
def test_the_accepted_names_are_those_on_record(game_id):
    names, game = glossary(game_id), load_game(game_id)
    others = names.terms.keys() - {*game.pieces, *(f"{phase}-phase" for phase in game.phases)}
    accepted = {
        "game": sorted({name for language in shipped_languages() for name in names.game_spellings(language)}),
        "pieces": names.typed(game.pieces, shipped_languages()),
        "phases": names.typed(game.phases, shipped_languages(), "-phase"),
        "others": names.typed(sorted(others), shipped_languages()),
        "verbs": names.typed_verbs(shipped_languages()),
    }
    assert accepted == ACCEPTED[game_id]
