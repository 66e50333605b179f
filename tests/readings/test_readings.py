"""Readings are Taiwan's, and right for the word. The expected ones are model-written."""

import pytest

from tutor.files.corrections import syllables_in
from tutor.readings import readings
from tutor.readings.lists import GENERAL, TAIWAN, listed, rows

WORDS = """
還給 ㄏㄨㄢˊ ㄍㄟˇ
還沒 ㄏㄞˊ ㄇㄟˊ
數一數 ㄕㄨˇ ㄧˋ ㄕㄨˇ
分數 ㄈㄣ ㄕㄨˋ
睡著 ㄕㄨㄟˋ ㄓㄠˊ
跟著 ㄍㄣ ˙ㄓㄜ
閉著眼 ㄅㄧˋ ˙ㄓㄜ ㄧㄢˇ
垃圾 ㄌㄜˋ ㄙㄜˋ
攻擊 ㄍㄨㄥ ㄐㄧˊ
危險 ㄨㄟˊ ㄒㄧㄢˇ
突變 ㄊㄨˊ ㄅㄧㄢˋ
猜中 ㄘㄞ ㄓㄨㄥˋ
猜中央卡 ㄘㄞ ㄓㄨㄥ ㄧㄤ ㄎㄚˇ
我和你 ㄨㄛˇ ㄏㄢˋ ㄋㄧˇ
誰都會 ㄕㄟˊ ㄉㄡ ㄏㄨㄟˋ
你得走 ㄋㄧˇ ㄉㄟˇ ㄗㄡˇ
你得幾分 ㄋㄧˇ ㄉㄜˊ ㄐㄧˇ ㄈㄣ
看得到 ㄎㄢˋ ˙ㄉㄜ ㄉㄠˋ
謝謝 ㄒㄧㄝˋ ˙ㄒㄧㄝ
一個 ㄧˊ ˙ㄍㄜ
一張 ㄧˋ ㄓㄤ
不一樣 ㄅㄨˋ ㄧˊ ㄧㄤˋ
不是 ㄅㄨˊ ㄕˋ
第一次 ㄉㄧˋ ㄧ ㄘˋ
一年級 ㄧ ㄋㄧㄢˊ ㄐㄧˊ
人參 ㄖㄣˊ ㄕㄣ
"""


@pytest.mark.parametrize("row", rows(WORDS), ids=range(WORDS.count("\n") - 1))
def test_a_word_is_read_as_in_a_schoolbook(row):
    assert readings(row[0]) == tuple(row[1:])


def test_only_chinese_characters_have_a_reading_and_anything_else_parts_words():
    assert readings("Kai 3！😀") == (None,) * 7
    assert readings("") == ()
    assert readings("還，給😀一") == ("ㄏㄞˊ", None, "ㄍㄟˇ", None, "ㄧ")


def test_a_teachers_word_outranks_ours_and_her_single_character_only_the_usual_reading():
    corrections = (("小樂", ("ㄒㄧㄠˇ", "ㄩㄝˋ")), ("還給", ("ㄏㄞˊ", "ㄍㄟˇ")), ("和", ("ㄏㄜˊ",)))
    assert readings("小樂還給", corrections) == ("ㄒㄧㄠˇ", "ㄩㄝˋ", "ㄏㄞˊ", "ㄍㄟˇ")
    assert readings("和暖和", corrections) == ("ㄏㄜˊ", "ㄋㄨㄢˇ", "˙ㄏㄨㄛ")
    assert readings("小樂")[1] == "ㄌㄜˋ"


def test_every_line_of_our_list_has_a_syllable_and_words_that_it_decides():
    usual = []
    for characters, reading, *words in rows(TAIWAN.read_text("utf-8")):
        assert syllables_in(reading) == (reading,), characters
        usual += [] if words else characters
        for word in words:
            at = word.index("[" if "[" in word else characters)
            assert readings(f"鯨{word}鯨".replace("[", "").replace("]", ""))[at + 1] == reading, word
    assert sorted(usual) == sorted(set(usual))


def test_every_usual_reading_is_a_syllable():
    assert [each for each in set(listed().usual.values()) if syllables_in(each) != (each,)] == []


@pytest.mark.sweep
def test_the_general_list_is_pypinyins():
    pytest.importorskip("opencc")
    from tests.readings.general_list import general_list

    assert GENERAL.read_text("utf-8") == general_list(), "Run: python -m tests.readings.general_list"
