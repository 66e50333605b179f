"""The player aid and the worksheet."""

import pytest

from tests.support import EN, ZH
from tutor.classroom.printing.player_aid import player_aid
from tutor.classroom.printing.worksheet import from_scenario
from tutor.games import game_ids, load_game, load_teaching
from tutor.learning.content.course import course
from tutor.wording.rulebook import rulebook

TOWN = "zombie-town"


@pytest.mark.parametrize(
    ("game", "rule", "told"),
    [
        (TOWN, "move-phase", "You may place one"),
        ("animals-night", "voting-place", "If they are equal"),
        ("animals-night", "eviction", "If several tie"),
        ("animals-night", "winning", "the highest total wins"),
    ],
)
def test_the_aid_does_not_leave_out_a_choice_or_a_tie(game, rule, told):
    aid = {EN(title): EN(text) for _, entries in player_aid(load_game(game), {}) for title, text in entries}
    assert told in aid[EN(rulebook(game)[rule].title)]


def test_zombie_towns_aid_has_every_card_and_all_that_the_worksheet_asks():
    game, rules = load_game(TOWN), rulebook(TOWN)
    aid = {EN(title): EN(text) for _, entries in player_aid(game, {}) for title, text in entries}
    charted = {getattr(row[0], "key", row[0]) for chart in load_teaching(game.id).charts.values() for row in chart.rows}
    for rule in (*course(TOWN).worksheet, "molotov", "death", *game.card_types.keys() - charted):
        assert aid[EN(rules[rule].title)].startswith(EN(rules[rule].text))
    assert "Zombies stay after biting" in aid[EN(rules["bite"].title)]


@pytest.mark.parametrize("game", game_ids())
def test_a_worksheet_has_every_question_and_nothing_about_the_screen(game):
    scenario = course(game).opening.scenario
    exercises = list(from_scenario(scenario))
    assert len(exercises) == sum(step.is_graded for step in scenario.steps) > 2
    assert all(EN(each.answer) for each in exercises)
    text = " ".join(
        say(words) for each in exercises for words in (each.story, each.question, each.why) for say in (EN, ZH)
    )
    talk = ("hint", "ask why", "pick the", "along the top", "replay", "♥", "提示", "最上面", "重看", "先選")
    assert [words for words in talk if words in text] == []


def test_a_later_question_is_set_on_the_table_that_the_earlier_answers_left():
    first, second, *_ = from_scenario(course(TOWN).opening.scenario)
    hands = [" ".join(EN(part) for part in each.setting[1]) for each in (first, second)]
    assert ["Revolver" in hand for hand in hands] == [True, False]
    assert "A turn has six phases." in EN(first.story)
    assert "A weapon works once" in EN(first.why)
