"""A saved answer is an option's number. `options.json` has the options that the last release dealt."""

import json
from dataclasses import replace
from pathlib import Path

from tutor.i18n import Message
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Playthrough


def test_a_released_question_keeps_its_options_however_it_is_reworded():
    for key, options in json.loads(Path(__file__).with_name("options.json").read_text()).items():
        game_id, scenario_id, step_id = key.split("/")
        scenario = course(game_id).find("scenario", scenario_id).scenario
        steps = tuple(replace(step, say=Message("Well?", step.say.domain)) for step in scenario.steps)
        play = Playthrough.resumed(replace(scenario, steps=steps), step_id, [])
        assert (key, play.options) == (key, options)
