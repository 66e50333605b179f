import tomllib
from pathlib import Path

import pytest

from tutor.games import game_ids
from tutor.i18n import shipped_languages, translator
from tutor.learning.play.practice_links import taught_by
from tutor.learning.search.lookup import find_rules, index
from tutor.learning.search.terms import pieces_of
from tutor.wording.rulebook import rulebook

QUESTIONS = sorted(Path(__file__).with_name("questions").glob("*.toml"))


def best(query, games=None):
    return [rule.full_id for rule in find_rules(query, games or game_ids())[:3]]


@pytest.mark.parametrize("path", QUESTIONS, ids=lambda path: path.stem)
def test_most_questions_have_a_right_rule_in_the_first_three(path):
    game, questions = path.name.split(".")[0], tomllib.loads(path.read_text("utf-8"))
    answered = sum(any(f"{game}.{rule}" in best(query, [game]) for rule in rules) for query, rules in questions.items())
    print(f"{path.stem}: {answered} of {len(questions)}")
    assert answered >= 0.85 * len(questions)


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
