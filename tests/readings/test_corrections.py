"""A teacher corrects a reading, in the app or in pack.toml, and it goes wherever her pack goes."""

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.classroom.exporting import pack_zip, unit_zip
from tutor.classroom.importing import Import
from tutor.learning.content.pack import Pack
from tutor.learning.content.pack_zip import unpack

LESSON = "# Welcome\n\nZombie Town\n"
MUSIC = (("音樂", ("ㄧㄣ", "ㄩㄝˋ")),)


def pack_with(folder, settings):
    folder.mkdir(exist_ok=True)
    (folder / "welcome.md").write_text(LESSON, "utf-8")
    (folder / "pack.toml").write_text(settings, "utf-8-sig", newline="\r\n")
    return Pack(folder)


@pytest.mark.parametrize("typed", ["ㄧㄣ ㄩㄝˋ ˙ㄉㄜ", "一ㄣˉ　ㄩㄝ`　ㄉㄜ˙", " ㄧㄣ，ㄩㄝˋ、‧ㄉㄜ"], ids="abc")
def test_zhuyin_is_taken_however_it_was_typed(tmp_path, typed):
    pack = pack_with(tmp_path, f'[readings]\n"音樂的" = "{typed}"\n')
    assert (pack.readings, pack.broken) == ((("音樂的", ("ㄧㄣ", "ㄩㄝˋ", "˙ㄉㄜ")),), [])


@pytest.mark.parametrize(
    "line", ['"快樂" = "ㄌㄜˋ"', '"樂" = "le4"', '"樂" = "ㄜㄌ"', '"樂" = 4', 'Kai = "ㄎㄞˇ"'], ids="abcde"
)
def test_a_bad_correction_is_reported_with_its_line_and_the_rest_apply(tmp_path, line):
    pack = pack_with(tmp_path, f'[readings]\n"音樂" = "ㄧㄣ ㄩㄝˋ"\n{line}\n')
    assert (pack.readings, [problem.line for file in pack.broken for problem in file.problems]) == (MUSIC, [3])


def test_a_word_is_corrected_by_its_sound_changed_and_put_back(tmp_path):
    teacher = Visitor(pack_folder=tmp_path / "new")
    teacher.press("Teacher", "My materials", "Correct a word's zhuyin")
    teacher.fill(word="小樂", reading="月")
    assert "each character" in EN(teacher.body.problem)
    teacher.fill(word="小樂", reading="小月")
    assert EN(teacher.body.warning) == "小樂 is now read ㄒㄧㄠˇ ㄩㄝˋ."
    teacher.press("Correct a word's zhuyin", "小樂")
    assert teacher.body.texts["reading"] == "ㄒㄧㄠˇ ㄩㄝˋ"
    teacher.fill(word="小樂", reading="ㄒ一ㄠˇ 要")
    assert teacher.session.library.pack.readings == (("小樂", ("ㄒㄧㄠˇ", "ㄧㄠˋ")),)
    teacher.press("Correct a word's zhuyin", "小樂")
    teacher.fill(word="小樂", reading="")
    assert (EN(teacher.body.warning), Pack(tmp_path / "new").readings) == ("小樂 is now read ㄒㄧㄠˇ ㄌㄜˋ.", ())


def test_corrections_travel_in_a_units_zip(tmp_path):
    (tmp_path / "club.unit.toml").write_text(
        'format = 2\ntitle = "Club"\n[[week]]\nitems = [{ file = "welcome.md" }]\n'
    )
    pack = pack_with(tmp_path, '[readings]\n"音樂" = "ㄧㄣ ㄩㄝˋ"\n')
    assert Pack(unpack(unit_zip(pack.units[0], pack), "club.zip", tmp_path / ".opened")).readings == MUSIC


def test_an_import_adds_only_the_corrections_that_the_teacher_lacks(tmp_path):
    theirs = pack_with(tmp_path / "theirs", '[readings]\n"樂" = "ㄧㄠˋ"\n"音樂" = "ㄧㄣ ㄩㄝˋ"\n')
    own = pack_with(tmp_path / "own", 'readings = { "樂" = "ㄌㄜˋ" } # A name\n')
    Import(pack_zip(theirs), "theirs.zip", own.folder).carry_out()
    assert Pack(own.folder).readings == (("樂", ("ㄌㄜˋ",)), *MUSIC)
    assert "# A name" in (own.folder / "pack.toml").read_text("utf-8")
