import subprocess
import sys
from pathlib import Path

import pytest

from tests.learning.score_questions import ranked, share_right
from tests.presenters.visitor import Visitor
from tutor.games import game_ids
from tutor.i18n import shipped_languages, translator
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.learning.search.asking import ways_of_asking
from tutor.learning.search.index import index
from tutor.learning.search.lookup import find_lessons, look_up
from tutor.learning.search.terms import pieces_of
from tutor.presenters.rules.lookup import LookupPresenter
from tutor.wording.rulebook import rulebook


def best(query, games=None):
    return [rule.full_id for rule in look_up(query, games or game_ids()).rules[:3]]


@pytest.mark.parametrize(("name", "first", "in_three"), [("everyday", 0.95, 0.99), ("unseen", 0.92, 0.98)])
def test_questions_find_their_rules(name, first, in_three):
    results = ranked(Path(__file__).with_name("questions") / f"{name}.toml")
    assert share_right(results, 1) >= first
    assert share_right(results, 3) >= in_three


@pytest.mark.parametrize("game", game_ids())
def test_every_id_and_title_finds_its_own_rule_first(game):
    for rule in rulebook(game).values():
        assert best(rule.full_id)[0] == rule.full_id
        for query in (rule.id, *(translator(code)(rule.title) for code in shipped_languages())):
            assert best(query, [game])[0] == rule.full_id, query


@pytest.mark.parametrize(
    "query", ["molotof", "moloto", "ＭＯＬＯＴＯＶ？", "汽油弹", "petrol bomb", "Molotov 怎麼用"], ids=range(6)
)
def test_typos_beginnings_and_other_spellings(query):
    assert best(query)[0] == "zombie-town.molotov"


@pytest.mark.parametrize(
    "query", ["how do I bake a cake", "asdfgh", "今天天氣如何", "怎麼煮咖哩飯", "???", "[/]", "x" * 10**6], ids=range(7)
)
def test_a_query_about_nothing_in_the_games_finds_nothing(query):
    assert best(query) == []


@pytest.mark.parametrize("game", game_ids())
def test_every_rule_has_a_scenario_and_a_worked_example(game):
    assert [rule for rule in rulebook(game) if not (taught := taught_by(game, rule)) or not taught.example] == []


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Can the Cop be shot, or is it a gun rule?"), ("zh_Hant", "警察殭屍可以用槍打嗎？平票的話怎麼辦")],
    ids=range(2),
)
def test_an_entry_and_a_query_are_cut_into_the_same_terms(language, text):
    segmenter, pieces = index("zombie-town", language).segmenter, pieces_of(text)
    assert sorted(segmenter.texts(pieces)) == sorted(term.text for term in segmenter.terms(pieces)) != []


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("query", ["幾個人可以玩", "how many people can play", "怎樣才算贏"], ids=range(3))
def test_the_game_in_hand_comes_first(game, query):
    assert look_up(query, game_ids(), game).rules[0].full_id in (f"{game}.setup", f"{game}.winning")


def test_the_other_games_card_is_still_found():
    assert look_up("molotov", game_ids(), "animals-night").rules[0].id == "molotov"


@pytest.mark.parametrize("game", game_ids())
def test_every_rule_but_a_card_has_ways_of_asking(game):
    assert {rule.id for rule in rulebook(game).values() if not rule.card_type} <= set(ways_of_asking(game))


@pytest.mark.parametrize("game", game_ids())
def test_every_lesson_is_found_by_its_title(game):
    for material in (material for material in course(game).materials if material.kind == "lesson"):
        for code in shipped_languages():
            assert find_lessons(translator(code)(material.title), game)[0].material == material, (material.id, code)


def test_a_lesson_opens_from_the_lookup():
    ann = Visitor()
    ann.open(LookupPresenter, "animals-night")
    ann.act(ann.body.field.send, "平票怎麼辦")
    ann.press("Lesson:")
    assert ann.top.material.id == "vote-phase"


def test_the_table_of_simplified_characters_is_openccs():
    convert = pytest.importorskip("opencc").OpenCC("tw2s").convert
    everyday = [chr(code) for code in range(0x4E00, 0xA000) if chr(code).encode("big5", "ignore")]
    wrong = [
        each for each in everyday if convert(each).encode("gb2312", "ignore") and pieces_of(each) != [convert(each)]
    ]
    # It is also the Simplified form of 麼, so it must stay as it is.
    assert wrong == ["么"]


def test_the_lookup_needs_no_c_extension():
    script = (
        "import sys; sys.modules.update(opencc=None, Stemmer=None); import tutor.presenters.rules.lookup as page;"
        "assert page.look_up('电锯 killing', ['zombie-town']).rules and page.find_lessons('投票', 'animals-night')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_card_with_no_lesson_of_its_own_offers_that_of_its_type():
    grayhair = rulebook("zombie-town")["grayhair"]
    assert find_lessons("斧頭可以砍老人嗎", "zombie-town", grayhair)[0].material.id == "zombies"
