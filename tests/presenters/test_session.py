import json

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.presenters import routes
from tutor.presenters.navigation import DEEPEST


def test_an_action_from_an_older_page_does_nothing():
    ann = Visitor()
    ann.press("Play your first game")
    page = ann.session.page()
    go_on = page.body.tiles[-1].action
    assert [ann.session.act(page.revision, go_on) for _ in range(2)] == [True, False]
    assert ann.top.play.index == 1


def test_the_whole_stack_is_reopened_so_that_back_leads_the_same_way():
    ann = Visitor()
    ann.press("The whole course", "The goal", "Setting up")
    titles = [EN(each.trail()[-1]) for each in ann.session.nav.stack]
    assert len(titles) == 4
    assert [EN(each.trail()[-1]) for each in Visitor().session.nav.stack] == titles


@pytest.mark.parametrize(
    "stored",
    [
        "{", "7", "[7]", "[[]]", '[["nowhere"]]', '[["practice", "chess"]]', '[["rule"]]', '[["game", "zombie-town"]]',
        '[["scenario", "zombie-town", "gone"]]', '[["drills", "zombie-town", "review"]]', '[["course"]]', "[" * 10**5,
    ],
    ids=range(12),
)  # fmt: skip
def test_no_stored_stack_stops_the_app_from_opening(stored):
    Visitor().progress.remember("pages ", stored)
    assert Visitor().title == "Tabletop Tutor"


def test_following_links_for_ever_keeps_the_stack_small():
    ann = Visitor()
    for _ in range(2 * DEEPEST):
        ann.act(ann.session.nav.open, routes.Rule("zombie-town", "bite"))
    assert len(ann.session.nav.stack) == len(json.loads(ann.progress.setting("pages "))) + 1 == DEEPEST
