"""The worksheet."""

import pytest

from tests.support import EN, ZH
from tutor.classroom.printing.worksheet import from_scenario
from tutor.games import game_ids
from tutor.learning.content.course import course

TOWN = "zombie-town"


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
