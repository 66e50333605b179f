import pytest

from tests.support import EN, ZH
from tutor.i18n import ByLanguage, Listing, Message, Sentences, system_language, translator
from tutor.i18n.catalogue import faults
from tutor.learning.play.scenarios.verdicts import wrong_answer


def test_a_quoted_sentence_does_not_double_the_full_stop():
    said = wrong_answer("", ByLanguage({"en": "Run.", "zh_Hant": "快跑。"}))
    assert (EN(said).strip(), ZH(said)) == ('The wrong answer was "Run".', "學生誤答「快跑」。")


def test_lists_and_sentences_follow_the_language():
    assert (EN(Listing(["A", "B", "C"])), ZH(Listing(["甲", "乙", "2 隻"]))) == ("A, B, and C", "甲、乙和 2 隻")
    assert (EN(Sentences(["One.", "", "Two."])), ZH(Sentences(["一。", "二。"]))) == ("One. Two.", "一。二。")


def test_a_placeholder_is_only_a_name_and_a_value_is_only_text():
    assert EN(Message("{a.b} {a[0]} {a} {b}", values={"a": "{b}\x1b", "b": 1})) == "{a.b} {a[0]} {b}\ufffd 1"


def test_a_translation_with_other_placeholders_is_not_used():
    assert [not any(faults(["{who} wins"], [form])) for form in ("{who}贏", "贏", "{whom}贏", "")] == [
        True,
        False,
        False,
        False,
    ]


def test_an_authors_text_falls_back_to_a_language_that_it_has():
    assert EN(ByLanguage({"zh_Hant": "你好"})) == "你好"


@pytest.mark.parametrize(
    ("setting", "language"),
    [("", "en"), ("C", "en"), ("zh_HK.UTF-8", "zh_Hant"), ("zh_CN", "zh_Hans"), ("fr_FR", "en")],
)
def test_the_systems_language(setting, language, monkeypatch):
    monkeypatch.setenv("LANG", setting)
    # On Windows, its display language would come next.
    monkeypatch.setattr("locale.windows_locale", {})
    assert system_language() == language


def test_japanese_gets_no_space_between_a_number_and_its_counter():
    assert [translator(code).fill("{count}枚", {"count": 5}) for code in ("zh_Hant", "ja")] == ["5 枚", "5枚"]
