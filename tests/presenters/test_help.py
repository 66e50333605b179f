"""Whatever gives an answer away keeps it from counting as unaided."""

import pytest

from tests.learning.keeping import level
from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.learning.progress.mastery import Level
from tutor.presenters import routes

TOWN = "zombie-town"


def consult(ann, tools):
    table = ann.top
    ann.use(*tools)
    while ann.top is not table:
        ann.use("back")


def at_the_cop():
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Scenario(TOWN, "cop-at-the-door"))
    ann.catch_up()
    return ann


def answer(ann):
    ann.press(EN(ann.top.play.answer_words(ann.top.play.right_answer)))


@pytest.mark.parametrize("tools", [["rules"], ["why"], ["clues"], ["hint"], ["log", "rules"]], ids=" ".join)
def test_an_answer_that_was_looked_up_is_right_with_help(tools):
    ann = at_the_cop()
    consult(ann, tools)
    answer(ann)
    assert level("resistance") is Level.HELPED


def test_reading_the_log_or_the_rules_afterwards_is_no_help():
    ann = at_the_cop()
    consult(ann, ["log"])
    answer(ann)
    consult(ann, ["rules"])
    assert level("resistance") is Level.LEARNING


@pytest.mark.parametrize(
    ("tools", "shown"), [([], "learning"), *(([each], "right with help") for each in ("hint", "rules", "why"))]
)
def test_the_map_says_whether_a_drill_was_helped(tools, shown):
    ann = Visitor()
    ann.press("Practice", "Map of what you know", "Bites")
    consult(ann, tools)
    ann.act(ann.top.buttons()[[option.right for option in ann.top.run.drill.options].index(True)].action)
    ann.use("back")
    (bites,) = (item for group in ann.body.groups for item in group.items if EN(item.label) == "Bites")
    assert EN(bites.status) == shown
