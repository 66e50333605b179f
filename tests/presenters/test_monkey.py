"""Random actions on every presenter, each page drawn as for a browser. TABLETOP_TUTOR_MONKEY sets how many on each."""

import os

import pytest

from tests.presenters.screens import TYPED, class_without_a_server, every_screen
from tests.web.reader import Reader
from tutor.engine.chance import Chance
from tutor.games import game_ids
from tutor.presenters.dialogs import ChoicePresenter
from tutor.presenters.outlets import Outlets
from tutor.presenters.pages.page import Use

EACH = int(os.environ.get("TABLETOP_TUTOR_MONKEY", "6"))


def window():
    return Reader("en", "zh_Hant", outlets=Outlets(class_without_a_server))


def meddle(ann, chance):
    ann.send()
    nodes = list(ann.root.walk(into_sheets=True))
    ways = [
        (node, name)
        for node in nodes
        for name in ("data-act", "data-send", "data-types", "data-then")
        if node.attributes.get(name)
    ]
    # The header's few buttons would soon lead away from every screen.
    own = [(node, name) for node, name in ways if node.parent.tag != "header"]
    node, name = chance.pick(own if own and chance.below(8) else ways)
    fields = {
        each.attributes["name"]: chance.pick([*TYPED, *[each.attributes.get("value") or each.text] * 8])
        for each in nodes
        if each.tag in ("input", "textarea") and "name" in each.attributes
    }
    fields |= {"before": ""} if any("data-cursor" in each.attributes for each in nodes) else {}
    typed = fields if "data-with-fields" in node.attributes else chance.pick(TYPED)
    revision = ann.session.revision
    ann.send(action=int(node.attributes[name]), typed=typed)
    assert ann.session.revision > revision
    assert name != "data-act" or node.tag in ("button", "a")
    assert not any(each.tag == "script" for each in ann.root.walk(into_sheets=True))


def assert_back_leads_home(ann):
    for _ in range(3 * EACH + 8):
        if back := ann.session.page().tools.get(Use.BACK):
            ann.do(back.action)
        # A running class asks before it ends.
        if isinstance(ann.session.top, ChoicePresenter) and "End the class" in ann.root.text:
            ann.press("End the class")
    assert len(ann.session.stack) == 1, ann.root.text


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
