"""Scenarios speak in short lines, and rewording them moves nobody."""

import pytest

from tests.support import EN, ZH
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Playthrough

TOWN = course("zombie-town")
MOST_CHARACTERS, MOST_WORDS = 30, 18


@pytest.mark.parametrize("game_id", game_ids())
def test_every_line_but_a_reason_is_short(game_id):
    scenarios = [each.scenario for each in course(game_id).materials if each.kind == "scenario"]
    steps = [step for scenario in scenarios for step in scenario.steps]
    lines = [line for step in steps for line in (step.say, step.hint, step.wrong, step.then) if line]
    assert len(lines) > len(steps)
    assert [EN(line) for line in lines if len(EN(line).split()) > MOST_WORDS] == []
    assert [ZH(line) for line in lines if len(ZH(line).replace(" ", "")) > MOST_CHARACTERS] == []


def test_a_guided_game_saved_by_the_last_release_goes_on():
    actions = [
        "next", "next", "move Ann play revolver normal", "next", "move Ann deal clockwise cop", "next",
        "move Ann place warehouse", "next", "answer 1", "next",
    ]  # fmt: skip
    fingerprints = ["7c2e70d6", "d65cca1f", "55ba111a", "cb6d95d3", "4a832a4d", "676b14db", "c928546b"]
    play = Playthrough(TOWN.opening.scenario, actions, fingerprints)
    assert (play.actions, play.fingerprints, play.missed) == (actions, fingerprints, [])
