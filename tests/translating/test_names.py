"""A name that a release accepted in a file is always accepted."""

import pytest

from tests.support import play, town
from tests.translating.catalogues import use_folders, write
from tutor.games import game_ids
from tutor.games.seeds import read_seed
from tutor.i18n import translator
from tutor.wording.glossary import Glossary, glossary

RENAMED = 'msgctxt "name"\nmsgid "Shotgun"\nmsgstr "霰彈槍"\n\nmsgctxt "name"\nmsgid "Chainsaw"\nmsgstr "鏈鋸"\n'


@pytest.mark.parametrize("is_shipped", [False, True])
def test_correcting_a_name_breaks_no_file_that_uses_the_old_one(locale_dir, monkeypatch, is_shipped):
    assert play(town({"hand": ["散彈槍"]})).seat("A")["hand"] == ["shotgun"]
    if is_shipped:
        use_folders(monkeypatch, locale_dir)
    write("zombie-town-names", RENAMED, "zh_Hant")
    assert translator("zh_Hant")(glossary("zombie-town").name("shotgun")) == "霰彈槍"
    for hand in (["電鋸", "散彈槍"], ["鏈鋸", "霰彈槍"]):
        assert sorted(play(town({"hand": hand})).seat("A")["hand"]) == ["chainsaw", "shotgun"]


@pytest.mark.parametrize("language", ["en", "zh_Hant", "zh_Hans"])
@pytest.mark.parametrize("game", game_ids())
def test_every_name_that_is_accepted_now_is_listed_for_later_releases(game, language):
    """If not, add it to seeds/<game>/released-names.toml."""
    names, listed = Glossary(game), read_seed(game, "released-names")[language]
    accepted = {(term, name) for term in names.terms for name in names.current_spellings(term, language) if name}
    assert accepted - {(term, name) for term, spellings in listed["term"].items() for name in spellings} == set()
    assert set(listed["term"]) <= set(names.terms)
    assert translator(language)(names.game()) in listed["game"]["game"]
