"""Random actions on every presenter, each page drawn as for a browser. TABLETOP_TUTOR_MONKEY sets how many on each."""

from dataclasses import replace

import pytest

from tests.presenters.screens import class_without_a_server, every_screen, party_without_a_server, way_out
from tests.web.monkey import EACH, any_action
from tests.web.reader import Reader
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.engine.chance import Chance
from tutor.games import game_ids
from tutor.presenters.pages.page import Use


def window():
    return Reader(
        "en",
        "zh_Hant",
        surroundings=replace(IN_A_BROWSER, start_class=class_without_a_server, start_party=party_without_a_server),
    )


def meddle(ann, chance):
    ann.send()
    node, message = any_action(ann.root, chance)
    revision = ann.session.revision
    ann.send(**message)
    assert ann.session.revision > revision
    assert node.attributes.get("data-act") != str(message["action"]) or node.tag in ("button", "a")
    assert not any(each.tag == "script" for each in ann.root.walk(into_sheets=True))


def assert_back_leads_home(ann):
    for _ in range(3 * EACH + 8):
        if back := ann.session.page().tools.get(Use.BACK):
            ann.do(back.action)
        if ending := way_out(ann.session):
            ann.do(ending)
    assert len(ann.session.nav.stack) == 1, ann.root.text


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
def test_no_crash_and_no_dead_end_with_a_second_window_and_restarts(game_id):
    chance, ann = Chance(EACH), window()
    for _, make in every_screen(game_id):
        ann.open(make)
        for _ in range(EACH):
            meddle(ann, chance)
            if not chance.below(12):
                other = window()
                for _ in range(3):
                    meddle(other, chance)
                other.visit.close()
        assert_back_leads_home(ann)
