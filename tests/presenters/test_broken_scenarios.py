"""A scenario that does not work is marked, and the editor offers no question with a wrong answer."""

import pytest

from tests.presenters.test_earlier_versions import UNIT
from tests.presenters.test_materials import BY_HAND, Teacher
from tests.presenters.test_units import at_units
from tests.presenters.visitor import offers
from tests.support import EN
from tutor.engine.match import Match
from tutor.games import game_ids
from tutor.learning.authoring.aims import Aims
from tutor.learning.authoring.checks.proving import broken_steps
from tutor.learning.content.course import course
from tutor.learning.content.question import Question, Topic
from tutor.learning.play.scenarios.attempt import solved_up_to
from tutor.presenters import routes
from tutor.tables.playing import comes_after_the_round

BROKEN = BY_HAND.replace('hand = ["fireaxe"]', 'hand = ["shotgun"]')


def flagged(visitor):
    return [EN(item.label) for item in offers(visitor.body) if item.is_flagged]


def scenarios(game):
    return [material.scenario for material in course(game).materials if material.kind == "scenario"]


def test_a_broken_step_is_marked_wherever_the_teacher_meets_its_scenario():
    assert flagged(Teacher(cop=BY_HAND, **{"spring.unit": UNIT})) == []
    assert flagged(Teacher(cop=BROKEN)) == ["A cop"]
    teacher = at_units()
    assert flagged(teacher) == ["Spring"]
    teacher.press("Spring")
    assert flagged(teacher) == ["A cop"]
    teacher.press("Add lessons", "The teacher's lessons")
    assert flagged(teacher) == ["A cop"]
    teacher.press("Done", "Export as a zip")
    assert EN(teacher.body.advice).startswith("A cop: Steps that do not work: 2.")
    assert teacher.labels == ["Cancel", "Export it anyway"]


@pytest.mark.sweep
def test_none_of_ours_would_be_marked_as_a_copy():
    assert [each.id for game in game_ids() for each in scenarios(game) if broken_steps(each)] == []


def test_a_move_of_the_next_round_is_neither_offered_nor_allowed_at_dawn():
    tried = 0
    for scenario, index in ((each, at) for each in scenarios("animals-night") for at in range(len(each.steps))):
        game, state = scenario.table.game, solved_up_to(scenario, index).state
        ahead = Match(game, state.copy())
        ahead.run()
        for move in ahead.legal_moves(scenario.you)[:1]:
            if comes_after_the_round(start := Match(game, state.copy()), move):
                tried += 1
                assert Question(Topic.ALLOWED, move=move).value(start) is False
                assert not any("move" in aim.keys["ask"] for aim in Aims(scenario, state, {}).questions())
    assert tried


def test_its_pupil_goes_on_past_a_broken_step_with_no_mistake():
    pupil = Teacher(cop=BROKEN)
    pupil.session.change(pupil.session.nav.open, routes.to(pupil.session.library.pack.course.materials[0]))
    pupil.press("Continue")
    pupil.catch_up()
    pupil.press("End")
    pupil.catch_up()
    assert ("does not count" in pupil.host, pupil.top.play.is_wrong) == (True, False)
    pupil.press("Continue")
    assert pupil.host == "You have finished: A cop"
