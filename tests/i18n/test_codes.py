import pytest

from tests.support import run
from tests.translating.catalogues import entries, write
from tutor.i18n import match_language, msg, translator
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.voice import own_name
from tutor.translating.extract import FoundMessage
from tutor.web.text import language_tag


@pytest.fixture
def locale(locale_dir, monkeypatch):
    """Runs `locale` on two messages."""
    found = [FoundMessage(msg("Undo"), "a test"), FoundMessage(msg("Back"), "a test")]
    monkeypatch.setattr("tutor.cli.commands.locale.all_messages", lambda: found)
    return lambda *words: run("locale", *words, "--locale-dir", locale_dir)


@pytest.mark.parametrize("code", ["zh-Hant-US", "zh_CHT", "zh-Hant-CN", "zh_MO.Big5", "cmn-TW", "ｚｈ－ＴＷ"])
def test_codes_for_traditional_chinese(code):
    assert match_language(code) == "zh_Hant"


@pytest.mark.parametrize("code", ["zh-Hans-TW", "zh_CHS", "zh_CN.UTF-8", "zh-SG"])
def test_codes_for_simplified_chinese(code):
    assert match_language(code) == "zh_Hans"


@pytest.mark.parametrize(
    ("typed", "folder", "tag"),
    [
        ("sr@latin", "sr@latin", "sr-Latn"),
        ("nan", "nan", "nan"),
        ("zh-min-nan", "nan", "nan"),
        ("HAK", "hak", "hak"),
        ("ami", "ami", "ami"),
        ("nan-latn-tw", "nan_Latn_TW", "nan-Latn-TW"),
        ("pt-br", "pt_BR", "pt-BR"),
        ("es-419", "es_419", "es-419"),
    ],
)
def test_any_well_formed_code_can_be_added_and_chosen(locale, locale_dir, typed, folder, tag):
    assert (locale("add", typed)[0], locale("add", typed)[0], locale("check", typed)[0]) == (0, 0, 0)
    assert ([path.name for path in locale_dir.iterdir()], language_tag(folder)) == ([folder], tag)
    write("app", entries(options="mine"), folder)
    assert "\nmine:\n" in run("rule", "--help", "--lang", typed, "--locale-dir", locale_dir)[1]


def test_the_script_tells_two_catalogues_of_a_language_apart(locale):
    locale("add", "sr")
    locale("add", "sr@latin")
    forget_catalogues()
    codes = ("sr_RS", "sr-Latn-RS", "sr_RS.UTF-8@latin")
    assert list(map(match_language, codes)) == ["sr", "sr@latin", "sr@latin"]


@pytest.mark.parametrize("typed", ["japanese", "../ja", "ja/x", "j", "日本語"])
def test_what_is_no_code_is_refused(locale, locale_dir, typed):
    status, _, told = locale("add", typed)
    assert (status, "not a language code" in told, list(locale_dir.iterdir())) == (2, True, [])


@pytest.mark.parametrize(
    ("words", "back"),
    [("nan", "返回"), ("hak", "返回"), ("ami --fallback en", "Back"), ("ja", "Back"), ("ja --fallback zh-TW", "返回")],
)
def test_a_language_may_fall_back_to_chinese(locale, words, back):
    code = words.split()[0]
    locale("add", *words.split())
    write("app", entries(Undo="mine"), code)
    assert [translator(code)(msg("Undo")), translator(code)(msg("Back")), own_name(code)] == ["mine", back, code]


def test_a_fallback_that_does_not_work_is_reported(locale, locale_dir):
    locale("add", "nan")
    (locale_dir / "nan/language.toml").write_text("fallback = zh_Hant", "utf-8")
    status, out, _ = locale("check")
    assert (status, "language.toml: This file needs" in out) == (1, True)
