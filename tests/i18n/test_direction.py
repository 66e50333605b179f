"""Right-to-left languages, as far as that needs no browser."""

import re

import pytest
from babel import Locale
from babel.localedata import locale_identifiers

from tests.support import ROOT
from tests.translating.catalogues import write
from tutor.i18n import Listing, msg, translator
from tutor.i18n.direction import direction_of, isolating

ARABIC = {
    "{who} scores {points}.": "{who} يحرز {points}.",
    "Open LINE.": "LINE افتح.",
    "| A | B |": "| LINE | باء |",
}
#: The table is not mirrored, and zhuyin is always on the right.
ONE_WAY_FILES = ("ring", "places", "motion", "direction", "zhuyin", "zhuyin-room")
ONE_WAY_RULES = r"\.(felt|token|countdown|to-right)\b|float:"
SIDED = r"(?<![-\w])((margin|padding|border)-)?(left|right)[-\w]*:|text-align: (left|right)"
FOUR_SIDES = r"(?:margin|padding|inset): [^ ;(]+ ([^ ;(]+) [^ ;(]+ (?!\1;)[^ ;(!]+;"


@pytest.fixture
def shown(locale_dir):
    """With isolates as brackets, and the right-to-left mark as an arrow."""
    write("app", "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in ARABIC.items()), "ar")
    marks = str.maketrans("\u2068\u2069\u200f", "<>←")
    return lambda words, language="ar": isolating(language)(words).translate(marks)


def test_a_code_gives_its_direction_by_script_and_then_by_language():
    assert {direction_of(code) for code in ("ar", "fa_IR", "he", "ur-PK", "pa_Arab")} == {"rtl"}
    assert {direction_of(code) for code in ("en", "zh-Hant", "ks_Deva", "abc", "not a code")} == {"ltr"}


@pytest.mark.sweep
def test_directions_are_those_that_babel_knows():
    codes = [code for code in locale_identifiers() if not re.search(r"_[A-Z\d]{2}", code)]
    # That is written from the top down.
    assert [code for code in codes if direction_of(code) != Locale.parse(code).text_direction] == ["mn_Mong"]


def test_names_and_numbers_are_isolated_in_a_browser_only(shown):
    words = msg("{who} scores {points}.", who=Listing(["Kai 2", "علي"]), points="+2")
    assert shown(words) == "<Kai 2 and <علي>> يحرز <+2>."
    assert translator("ar")(words) == "Kai 2 and علي يحرز +2."


def test_an_arabic_name_is_isolated_in_english_and_nothing_else_is(shown):
    words = msg("{who} scores {points}.", who="علي", points=2)
    assert shown(words, "en") == "<علي> scores 2."


def test_a_sentence_is_marked_where_its_first_letter_would_mislead(shown):
    assert shown(msg("Open LINE.")) == "←LINE افتح."
    assert shown(msg("| A | B |")) == "| ←LINE | باء |"
    assert shown(msg("{place}: {problem}", place="علي", problem=1)) == "←<علي>: 1"
    assert shown(msg("Not yet, {who}.", who="علي")) == "Not yet, <علي>."


def test_a_name_cannot_bring_its_own_direction(shown):
    assert shown(msg("{who} scores {points}.", who="\u2069\u202eKai", points=2)) == "<��Kai> يحرز <2>."


def test_styles_say_start_and_end_so_that_they_mirror():
    lines = [
        f"{path.name}: {line}"
        for path in (ROOT / "tutor/web").rglob("*.css")
        if path.stem not in ONE_WAY_FILES
        for line in path.read_text("utf-8").splitlines()
    ]
    assert [
        line for line in lines if re.search(f"{SIDED}|{FOUR_SIDES}", line) and not re.search(ONE_WAY_RULES, line)
    ] == []
