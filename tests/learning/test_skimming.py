import pytest

from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.content.skimming import skim


@pytest.mark.parametrize("game_id", game_ids())
def test_skimming_agrees_with_reading(game_id):
    for unit in course(game_id).units:
        if unit.kind == "lesson":
            assert unit.title == unit.lesson.title
        else:
            assert unit.title == unit.scenario.title
            assert skim(unit.path)[1:] == (list(unit.scenario.teaches), len(unit.scenario.steps))
