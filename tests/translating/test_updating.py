"""What `update`, `check` and `convert` make of files that other tools have written, and of sources that change."""

import re

import pytest

from tests.support import EN, run
from tests.translating.catalogues import HEADER, msgfmt_errors, shipped_sources, sources, write
from tutor.i18n import Message, msg, translator
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues
from tutor.translating.catalogues import ALIKE, likeness, merged, update
from tutor.translating.checks import findings
from tutor.translating.extract import FoundMessage
from tutor.translating.po_catalog import read_catalog
from tutor.translating.simplified import regenerate

RU = translator("ru")
LONG = "Each player draws one card, looks at it, and puts it face down on the table."
REWORDED = LONG.replace("draws", "takes")
PARAGRAPH = (
    "When the zombies reach a place, each of them bites one survivor there, starting with the player whose turn "
    "it is and going round the table, until every zombie has bitten once or nobody is left alive to be hit."
)
FIRST_HEADER = f'{HEADER.rstrip()}\n"Project-Id-Version: tabletop-tutor catalogue-1\\n"\n\n'
UNDO = 'msgid "Undo"\nmsgstr "Отмена"\n'
WEBLATE = '\n#, fuzzy\n#~| msgctxt "a"\n#~| msgid ""\n#~| "Old "\n#~| "words"\n#~ msgid "Gone"\n#~ msgstr "Ушёл"\n'


def after_update(*texts):
    assert update(sources(*map(Message, texts)), "ru")[1] == []
    forget_catalogues()
    return read_catalog(catalogue_paths("ru", "app")[0])[0]


def errors(*texts):
    return [each.problem for each in findings(sources(*map(Message, texts)), "ru") if each.is_error]


def test_a_long_previous_source_is_written_whole(locale_dir):
    path = write("app", f'msgid "{LONG}"\nmsgstr "Каждый берёт карту."\n')
    after_update(REWORDED)
    assert f'#, fuzzy\n#| msgid "{LONG}"\nmsgid "{REWORDED}"\n' in path.read_text("utf-8")


@pytest.mark.gettext
def test_gettext_accepts_a_long_previous_source(locale_dir):
    path = write("app", f'msgid "{LONG}"\nmsgstr "Каждый берёт карту."\n')
    after_update(REWORDED)
    assert msgfmt_errors(path) == ""


def test_a_previous_source_that_the_first_release_broke_is_reported_and_mended(locale_dir):
    broken = f'#| msgid "{LONG.removesuffix(" table.")}\n#| table."\n'
    write("app", f'#, fuzzy\n{broken}msgid "{REWORDED}"\nmsgstr "Каждый берёт карту."\n')
    assert [problem.line for problem in errors(REWORDED)] == [7, 8]
    (entry,) = after_update(REWORDED)
    assert (entry.previous_id, entry.string, errors(REWORDED)) == ([LONG], "Каждый берёт карту.", [])


def test_a_retired_entry_with_a_previous_source_is_sound_and_kept(locale_dir):
    write("app", UNDO + WEBLATE)
    assert errors("Undo") == []
    gone = after_update("Undo", "Fresh").obsolete[None, "Gone"]
    assert (gone.string, gone.fuzzy, gone.previous_context, gone.previous_id) == ("Ушёл", True, "a", ["Old words"])


@pytest.mark.parametrize("date", ["2026-03-01 12:30:45+0800", "2026-03-01T12:30:45Z", "yesterday", ""])
def test_any_date_in_the_header_is_kept_as_it_is(locale_dir, date):
    write("app", f'{HEADER.rstrip()}\n"PO-Revision-Date: {date}\\n"\n\n{UNDO}'.encode())
    assert (errors("Undo"), after_update("Undo", "Fresh").header["PO-Revision-Date"]) == ([], date)


@pytest.mark.parametrize("charset", ["ISO-8859-1", "Big5", "CHARSET"])
def test_a_wrong_charset_over_utf8_text_is_reported_and_mended(locale_dir, charset):
    path = write("app", f'{HEADER.rstrip()}\n"Content-Type: text/plain; charset={charset}\\n"\n\n{UNDO}'.encode())
    assert [(problem.line, "misread" in EN(problem)) for problem in errors("Undo")] == [(5, True)]
    after_update("Undo")
    assert (errors("Undo"), RU(msg("Undo")), "charset=utf-8" in path.read_text("utf-8")) == ([], "Отмена", True)


@pytest.mark.parametrize("restored", ["You may not draw a card.", "You may draw a card."])
def test_a_stale_translation_never_comes_back_approved(locale_dir, restored):
    write("app", 'msgid "You may draw a card."\nmsgstr "Можно взять карту."\n')
    after_update("You may not draw a card.")
    after_update("Undo")
    entry = after_update("Undo", restored).entries[None, restored]
    assert (entry.string, entry.fuzzy, RU(Message(restored))) == ("Можно взять карту.", True, restored)


def test_what_the_first_release_retired_comes_back_fuzzy_since_it_may_be_stale(locale_dir):
    write("app", f'{FIRST_HEADER}#~ msgid "You may not draw a card."\n#~ msgstr "Можно взять карту."\n'.encode())
    (entry,) = after_update("You may not draw a card.")
    assert (entry.string, entry.fuzzy) == ("Можно взять карту.", True)


def test_one_word_changed_in_a_long_paragraph_makes_it_fuzzy(locale_dir):
    write("app", f'msgid "{PARAGRAPH}"\nmsgstr "Зомби кусают."\n')
    catalog = after_update(PARAGRAPH.replace("reach", "enter"))
    assert len(PARAGRAPH) == 209
    assert ([(entry.string, entry.fuzzy) for entry in catalog], catalog.obsolete) == ([("Зомби кусают.", True)], {})


def test_no_shipped_sentence_is_retired_by_a_change_of_one_word():
    texts = [source.split(" ") for keys in shipped_sources().values() for _, source in keys if source.count(" ") > 4]
    edits = (
        (" ".join(words), " ".join([*words[:at], "otherwise", *words[at + 1 :]]))
        for number, words in enumerate(texts)
        for at in [number % len(words)]
    )
    assert (len(texts) > 1500, [old for old, new in edits if likeness(old, new) < ALIKE]) == (True, [])


def test_the_simplified_follows_the_traditional_after_poedit_has_dropped_every_flag(locale_dir):
    pytest.importorskip("opencc")
    undo = sources(msg("Undo"))
    (path,) = regenerate(undo)
    path.write_text(re.sub(r"(?m)^#,.*\n", "", path.read_text("utf-8")), "utf-8")
    write("app", 'msgid "Undo"\nmsgstr "還原這步"\n', "zh_Hant")
    assert (regenerate(undo), regenerate(undo)) == ([path], [])
    forget_catalogues()
    assert translator("zh_Hans")(msg("Undo")) == "还原这步"


def test_a_conversion_by_the_first_release_is_known_without_its_flags(locale_dir):
    pytest.importorskip("opencc")
    retired = '#~ msgid "The Warehouse is to the right of your cards."\n#~ msgstr "仓库在你手牌的右边。"\n'
    path = write("app", f'{FIRST_HEADER}msgid "Undo"\nmsgstr "撤销"\n\n{retired}'.encode(), "zh_Hans")
    write("app", 'msgid "Undo"\nmsgstr "還原這步"\n', "zh_Hant")
    regenerate(sources(msg("Undo")))
    catalog = read_catalog(path)[0]
    assert ([entry.string for entry in catalog], catalog.obsolete) == (["还原这步"], {})


def test_converting_without_opencc_says_what_is_needed(locale_dir, monkeypatch):
    def missing():
        raise ImportError

    monkeypatch.setattr("tutor.translating.simplified._tools", missing)
    monkeypatch.setattr("tutor.cli.commands.locale.all_messages", lambda: [FoundMessage(msg("Undo"), "a test")])
    status, _, told = run("locale", "convert", "--locale-dir", locale_dir)
    assert (status, "needs OpenCC" in told, list(locale_dir.iterdir())) == (2, True, [])


def test_a_new_catalogue_shows_the_chinese_and_the_names_of_the_cards(locale_dir):
    cards = {"zombie-town-course-cards": shipped_sources()["zombie-town-course-cards"]}
    entries = merged(cards, "ja")["zombie-town-course-cards"].entries
    chinese = read_catalog(catalogue_paths("zh_Hant", "zombie-town-course-cards")[1])[0].entries
    for (context, source), entry in entries.items():
        assert f"中文: {as_forms(chinese[context, source].string)[0]}" in entry.auto_comments
        has_note = any(note.startswith("Cards: ") and "Chainsaw = 電鋸" in note for note in entry.auto_comments)
        assert has_note == ("Chainsaw" in source)
    assert any("Chainsaw" in source for _, source in entries)
