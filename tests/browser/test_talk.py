"""The talk by touch: its lines, and the bubbles over those who spoke."""

import pytest

from tests.browser.device import PHONE, TABLET
from tests.rooms.inside import follow_advice, match_of, new_room
from tutor.presenters.practice.game import start_game

pytestmark = pytest.mark.browser
SPARE = "(felt) => [felt.scrollHeight - felt.clientHeight, felt.scrollWidth - felt.clientWidth]"


@pytest.mark.parametrize(("language", "size", "players"), [("zh_Hant", PHONE, 12), ("en", TABLET, 5)])
def test_a_line_is_answered_in_a_bubble_and_nothing_is_cut_off(device, language, size, players):
    ann, room = device(language, size=size), new_room("animals-night", players, role="goose")
    while not match_of(room).is_talking:
        follow_advice(room)
    ann.do(start_game, ann.session, room)
    while ann.session.page().body.is_beat:
        ann.do(ann.session.top.skip)
    ann.tap(".answers .button")
    assert ann.has(".member.you .bubble")
    ann.do(ann.session.top.skip)
    assert ann.page.locator(".bubble").count() == 2
    assert ann.page.locator(".felt").evaluate(SPARE) == [0, 0]
    assert ann.is_in_sight(".member, .bubble, .answers .button, .bar .button")
    assert ann.faults() == []
