"""Translators' files in each format. They are never made again or edited.

`corrected.zip` is a folder from the first release: all 18 catalogues copied, and two cards renamed.
"""

import shutil
from pathlib import Path

import pytest

from tests.translating.catalogues import shipped_sources, use_folders
from tutor.folders import LOCALE
from tutor.i18n import translator
from tutor.i18n.catalogue import forget_catalogues
from tutor.translating.catalogues import update
from tutor.translating.checks import findings
from tutor.translating.editing import read_entry, save_entry
from tutor.translating.po_catalog import read_catalog
from tutor.translating.sharing import exported, import_zip
from tutor.wording.glossary import glossary

FIRST, SECOND = Path(__file__).parent / "ddb5d7e", Path(__file__).parent / "catalogue-2"
NAMES = "zombie-town-names"


def names(language, *cards):
    forget_catalogues()
    return [translator(language)(glossary("zombie-town").name(card)) for card in cards]


def only(*domains):
    return {domain: shipped_sources()[domain] for domain in domains}


def test_every_entry_in_the_first_format_is_read(tmp_path):
    shutil.unpack_archive(FIRST / "corrected.zip", tmp_path)
    paths = [*FIRST.rglob("*.po"), *tmp_path.rglob("*.po")]
    for path in paths:
        catalog, breaks = read_catalog(path)
        assert (breaks, catalog.flaws, len(catalog.entries)) == ([], [], path.read_text("utf-8").count("\nmsgid ") - 1)
    assert len(paths) == 20


@pytest.mark.parametrize("folder", ["first", "first, updated", "second"])
def test_a_folder_of_copies_keeps_its_correction_and_hides_no_improvement(locale_dir, tmp_path, monkeypatch, folder):
    if folder == "second":
        shutil.copytree(SECOND / "mine", locale_dir, dirs_exist_ok=True)
    else:
        shutil.unpack_archive(FIRST / "corrected.zip", locale_dir)
    if "updated" in folder:
        assert len(update(only(NAMES), "zh_Hant")[0]) == 1
    later = shutil.copytree(LOCALE / "zh_Hant", tmp_path / "later/zh_Hant") / f"LC_MESSAGES/{NAMES}.po"
    later.write_text(later.read_text("utf-8").replace("滑板", "溜板").replace("電鋸", "油鋸"), "utf-8")
    use_folders(monkeypatch, tmp_path / "later", locale_dir)
    assert names("zh_Hant", "chainsaw", "skateboard") == ["鏈鋸", "溜板"]


def test_the_first_edit_converts_a_catalogue_and_keeps_its_corrections(locale_dir):
    shutil.unpack_archive(FIRST / "corrected.zip", locale_dir)
    save_entry(only(NAMES), read_entry(only(NAMES), "zh_Hant", NAMES, ("name", "Skateboard")), ["溜板"])
    assert "catalogue-2" in (locale_dir / f"zh_Hant/LC_MESSAGES/{NAMES}.po").read_text("utf-8")
    assert names("zh_Hant", "chainsaw", "skateboard", "shotgun") == ["鏈鋸", "溜板", "霰彈槍"]
    assert exported(shipped_sources(), "zh_Hant", "mine.zip")[1] == 5


def test_a_folder_from_the_first_release_passes_the_check_and_hands_in_only_its_changes(locale_dir):
    shutil.unpack_archive(FIRST / "corrected.zip", locale_dir)
    assert [each for each in findings(shipped_sources(), "zh_Hant") if each.is_error] == []
    assert exported(shipped_sources(), "zh_Hant", "mine.zip")[1] == 4


def test_a_folder_from_the_first_release_can_be_zipped_and_imported(locale_dir):
    result = import_zip(only(NAMES, "app"), (FIRST / "corrected.zip").read_bytes(), "corrected.zip")
    assert (result.taken, result.conflicts, names("zh_Hant", "chainsaw", "shotgun")) == (4, [], ["鏈鋸", "霰彈槍"])


def test_an_exported_zip_brings_its_translation_its_credit_and_its_fallback(locale_dir):
    result = import_zip(only(NAMES), (SECOND / "nan.zip").read_bytes(), "nan.zip")
    assert (result.credits, names("nan", "chainsaw", "skateboard")) == (["A. Translator"], ["電鋸仔", "滑板"])
