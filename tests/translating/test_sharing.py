"""A translator's folder over the shipped catalogues, and handing its changes in."""

import re

import pytest

from tests.support import EN, run
from tests.translating.catalogues import HEADER, entries, retype, sources, use_folders, write
from tutor.files.problems import InvalidFile
from tutor.files.zipping import unzipped, zipped
from tutor.i18n import Message, translator
from tutor.i18n.catalogue import catalogue_paths, forget_catalogues
from tutor.translating.catalogues import update
from tutor.translating.checks import findings
from tutor.translating.po_catalog import read_catalog
from tutor.translating.sharing import exported, import_zip

MESSAGES = [Message("Undo"), Message("Back"), Message("Hi {name}")]
SOURCES, IN_ZIP = sources(*MESSAGES), "ru/LC_MESSAGES/app.po"


@pytest.fixture
def become(locale_dir, tmp_path, monkeypatch):
    """Works in a translator's folder, or with no name in the shipped one."""

    def switch(name=None):
        use_folders(monkeypatch, tmp_path / "shipped", name and tmp_path / name)

    switch()
    write("app", entries(Undo="Отмена", Back="Назад"))
    update(SOURCES, "ru")
    return switch


def shown():
    forget_catalogues()
    return [translator("ru")(message) for message in MESSAGES[:2]]


def correction(become, name, text):
    become(name)
    update(SOURCES, "ru")
    retype("Отмена", text)
    return exported(SOURCES, "ru", "ru.zip", name)[0]


def test_only_what_was_changed_hides_a_later_improvement(become):
    correction(become, "Ann", "Отменить")
    become()
    retype("Назад", "Обратно")
    retype("Отмена", "Откат")
    become("Ann")
    assert shown() == ["Отменить", "Обратно"]
    (path,), _ = update(SOURCES, "ru")
    assert ([entry.string for entry in read_catalog(path)[0]], shown()) == (
        ["Обратно", "", "Отменить"],
        ["Отменить", "Обратно"],
    )
    retype("Отменить", "")
    assert shown() == ["Откат", "Обратно"]


def test_a_folder_of_corrections_is_behind_only_when_their_sources_have_changed(become):
    become("Ann")
    write("app", entries(Undo="Отменить"))
    assert list(findings(SOURCES, "ru")) == []
    write("app", entries(Undoo="Отменить"))
    assert ["behind the sources" in EN(each.problem) for each in findings(SOURCES, "ru")] == [True]


def test_a_correction_is_handed_in_alone_and_merged_once_with_its_credit(become):
    content = correction(become, "Ann", "Отменить")
    assert "Назад" not in unzipped(content, "ru.zip")[IN_ZIP].decode()
    become()
    first, again = (import_zip(SOURCES, content, "ru.zip") for _ in range(2))
    assert (first.taken, first.conflicts, first.credits, shown()) == (1, [], ["Ann"], ["Отменить", "Назад"])
    assert (again.taken, again.conflicts, again.changed, update(SOURCES, "ru")) == (0, [], [], ([], []))
    text = first.changed[0].read_text("utf-8")
    assert (text.count("# Translator: Ann\n"), "shipped:" in text) == (1, False)


@pytest.mark.parametrize(("overwrite", "kept", "other"), [(False, "Отменить", "Откат"), (True, "Откат", "Отменить")])
def test_a_conflict_is_reported_and_both_texts_are_kept(become, overwrite, kept, other):
    anns, kais = correction(become, "Ann", "Отменить"), correction(become, "Kai", "Откат")
    become()
    import_zip(SOURCES, anns, "ru.zip")
    (conflict,) = import_zip(SOURCES, kais, "ru.zip", overwrite=overwrite).conflicts
    assert (conflict[1:], shown()[0]) == (("Undo", kept, other), kept)
    catalog = read_catalog(conflict.path)[0]
    assert catalog.entries[None, "Undo"].user_comments == [f"Also: {other}"]
    assert catalog.header_comments[-2:] == ["Translator: Ann", "Translator: Kai"]
    assert import_zip(SOURCES, kais, "ru.zip", overwrite=overwrite).changed == []


@pytest.mark.parametrize(("source", "text"), [("Hi {name}", "Привет"), ("Hi, {name}", "Привет, {name}")])
def test_a_faulty_or_stale_translation_arrives_as_fuzzy(become, source, text):
    import_zip(SOURCES, zipped({IN_ZIP: (HEADER + entries(**{source: text})).encode()}, "ru.zip"), "ru.zip")
    entry = read_catalog(catalogue_paths("ru", "app")[0])[0].entries[None, "Hi {name}"]
    assert (entry.string, entry.fuzzy) == (text, True)


def test_what_the_first_release_retired_arrives_as_fuzzy(become):
    header = 'msgid ""\nmsgstr "Project-Id-Version: tabletop-tutor catalogue-1\\n"\n\n'
    retired = f'{header}#~ msgid "Hi {{name}}"\n#~ msgstr "Пока, {{name}}"\n'
    (path,) = import_zip(SOURCES, zipped({IN_ZIP: retired.encode()}, "ru.zip"), "ru.zip").changed
    entry = read_catalog(path)[0].entries[None, "Hi {name}"]
    assert (entry.string, entry.fuzzy) == ("Пока, {name}", True)


def test_a_whole_folder_zipped_by_hand_brings_only_its_changes(become):
    correction(become, "Ann", "Отменить")
    saved = catalogue_paths("ru", "app")[0].read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    become()
    retype("Назад", "Обратно")
    result = import_zip(SOURCES, zipped({f"Desktop/mine/{IN_ZIP}": saved, "other.po": b""}, "ru.zip"), "ru.zip")
    assert (result.conflicts, result.strangers, shown()) == ([], ["other.po"], ["Отменить", "Обратно"])


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"PK", "not a zip"),
        (zipped({"notes.txt": b""}, ""), "no catalogue"),
        (zipped({IN_ZIP: b'msgid "Undo"\nmsgstr "a\n'}, ""), f"ru.zip/{IN_ZIP}.*line 2"),
    ],
    ids=range(3),
)
def test_a_bad_zip_is_refused_by_name_and_changes_nothing(become, content, told):
    before = catalogue_paths("ru", "app")[0].read_bytes()
    with pytest.raises(InvalidFile) as refusal:
        import_zip(SOURCES, content, "ru.zip")
    assert re.search(told, EN(refusal.value), re.S)
    assert catalogue_paths("ru", "app")[0].read_bytes() == before


def test_a_packs_translation_is_handed_in_with_the_commands(tmp_path):
    mine, theirs, file = tmp_path / "a", tmp_path / "b", tmp_path / "ja.zip"
    for pack in (mine, theirs):
        pack.mkdir()
        (pack / "a.md").write_text("# Welcome", "utf-8")
    run("locale", "add", "ja", "--pack", mine)
    assert (run("locale", "export", "ja", "--pack", mine, "-o", file)[0], file.exists()) == (2, False)
    path = mine / "locale/ja/LC_MESSAGES/pack.po"
    path.write_text(path.read_text("utf-8").replace('"Welcome"\nmsgstr ""', '"Welcome"\nmsgstr "ようこそ"'), "utf-8")
    assert run("locale", "export", "ja", "--pack", mine, "-o", file, "--by", "Ann")[1].endswith("in it: 1.\n")
    status, out, _ = run("locale", "import", file, "--pack", theirs)
    assert (status, out.splitlines()[1:]) == (0, ["Translations taken: 1. Conflicts: 0.", "Credited to Ann."])
    assert "ようこそ" in (theirs / path.relative_to(mine)).read_text("utf-8")
    status, _, told = run("locale", "import", tmp_path / "no.zip", "--pack", theirs)
    assert (status, "no such file" in told) == (2, True)
