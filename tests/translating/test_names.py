"""Correcting a name leaves the old one usable in files."""

import pytest

from tests.support import play, town
from tests.translating.catalogues import use_folders, write
from tutor.i18n import translator
from tutor.wording.glossary import glossary

RENAMED = 'msgctxt "name"\nmsgid "Shotgun"\nmsgstr "霰彈槍"\n\nmsgctxt "name"\nmsgid "Chainsaw"\nmsgstr "鏈鋸"\n'
ALIAS = '\nmsgctxt "also"\nmsgid "Shot Gun"\nmsgstr "散彈槍"\n'


@pytest.mark.parametrize("is_shipped", [False, True])
def test_correcting_a_name_breaks_no_file_that_uses_the_old_one(locale_dir, monkeypatch, is_shipped):
    """A translator's own folder needs no alias, since the shipped name lies under it."""
    assert play(town({"hand": ["散彈槍"]})).seat("A")["hand"] == ["shotgun"]
    if is_shipped:
        use_folders(monkeypatch, locale_dir)
    write("zombie-town-names", RENAMED + (ALIAS if is_shipped else ""), "zh_Hant")
    assert translator("zh_Hant")(glossary("zombie-town").name("shotgun")) == "霰彈槍"
    for hand in (["鏈鋸" if is_shipped else "電鋸", "散彈槍"], ["鏈鋸", "霰彈槍"]):
        assert sorted(play(town({"hand": hand})).seat("A")["hand"]) == ["chainsaw", "shotgun"]
