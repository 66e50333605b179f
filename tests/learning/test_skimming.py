import pytest

from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.content.skimming import skim


@pytest.mark.parametrize("game_id", game_ids())
def test_skimming_agrees_with_reading(game_id):
    for material in course(game_id).materials:
        if material.kind == "lesson":
            assert material.title == material.lesson.title
        else:
            assert material.title == material.scenario.title
            assert skim(material.path)[1:] == (list(material.scenario.teaches), len(material.scenario.steps))
