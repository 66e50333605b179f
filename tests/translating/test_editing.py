"""Saving one entry at a time, into a file that Poedit has open too."""

import pytest

from tests.translating.catalogues import HEADER, entries, retype, sources, write
from tutor.files.problems import InvalidFile
from tutor.i18n import Message, translator
from tutor.translating.editing import ChangedOnDisk, read_entry, save_entry

UNDO, BACK, HI = Message("Undo"), Message("Back"), Message("Hi {name}")
SOURCES, RU = sources(UNDO, BACK, HI), translator("ru")
pytestmark = pytest.mark.usefixtures("locale_dir")


def reading(message, language="ru"):
    return read_entry(SOURCES, language, "app", (None, message.source))


def test_saving_shows_at_once_and_leaves_every_other_line_as_it_was():
    before = f'{HEADER}#: a.py:1\nmsgid "Back"\nmsgstr ""\n"На"\n"зад"\n\n{entries(Undo="Отмена")}'
    path = write("app", before.replace("\n", "\r\n").encode())
    save_entry(SOURCES, reading(UNDO), ["Откат"])
    assert (RU(UNDO), path.read_bytes()) == ("Откат", before.replace("Отмена", "Откат").replace("\n", "\r\n").encode())


def test_newer_work_on_disk_is_not_overwritten():
    write("app", entries(Undo="Отмена", Back="Назад"))
    undo, back = reading(UNDO), reading(BACK)
    retype("Назад", "Обратно")
    save_entry(SOURCES, undo, ["Откат"])
    with pytest.raises(ChangedOnDisk) as clash:
        save_entry(SOURCES, back, ["Вспять"])
    assert (RU(UNDO), RU(BACK), clash.value.newer.forms) == ("Откат", "Обратно", ("Обратно",))
    assert save_entry(SOURCES, clash.value.newer, ["Вспять"]).forms == ("Вспять",)


def test_a_faulty_translation_is_kept_as_fuzzy_until_it_is_mended():
    faulty = save_entry(SOURCES, reading(HI), ["Привет"])
    assert (faulty.forms, faulty.fuzzy, RU(HI)) == (("Привет",), True, HI.source)
    assert (save_entry(SOURCES, faulty, ["Привет,\u2028｛name｝\r\n"]).fuzzy, RU(HI)) == (False, "Привет,\n{name}")


def test_emptying_a_correction_brings_back_the_shipped_text():
    corrected = save_entry(SOURCES, reading(BACK, "zh_Hant"), ["回去"])
    assert translator("zh_Hant")(BACK) == "回去"
    assert (save_entry(SOURCES, corrected, [""]).forms, translator("zh_Hant")(BACK)) == (("返回",), "返回")


def test_a_broken_file_is_not_written_to():
    path = write("app", 'msgid "Back"\nmsgstr "Назад\n')
    before = path.read_bytes()
    with pytest.raises(InvalidFile):
        save_entry(SOURCES, reading(UNDO), ["Откат"])
    assert path.read_bytes() == before
