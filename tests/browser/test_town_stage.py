"""Zombie Town on a phone, with names that are too long for it."""

import pytest

from tests.presenters.visitor import loose_scenario
from tutor.presenters.course.scenario import ScenarioPresenter

pytestmark = pytest.mark.browser
DEALING = """
game = "zombie-town"
title = "A deal"
phase = "move"
you = "NAME"
seat = [
  { name = "NAME", character = "nurse", hand = ["hotchick", "supermarket"] },
  { name = "Kai", character = "priest" },
  { name = "Mei", character = "biker" },
]

[[step]]
say = "Deal it."
until = "discard"
goal = { Kai = { zombies = ["hotchick"] } }
solution = ["NAME deal clockwise hotchick"]
"""


@pytest.mark.parametrize("name", ["W" * 12, "歐陽小明愛吃大西瓜和芒果"])
def test_a_long_name_keeps_to_its_seat_and_the_directions_keep_to_the_screen(device, tmp_path, name):
    (path := tmp_path / "deal.toml").write_text(DEALING.replace("NAME", name), "utf-8")
    ann = device()
    ann.open(ScenarioPresenter, loose_scenario(path))
    while ann.session.page().body.is_beat:
        ann.tap(".bar .button:not(.main)")
    seat, words = (ann.page.locator(each).bounding_box() for each in (".near .seat", ".near .who b"))
    assert words["width"] <= seat["width"]
    assert words["height"] < 44  # Two lines.
    hand = ann.page.locator(".hand")
    assert "counterclockwise" in hand.inner_text()
    assert hand.evaluate("(hand) => hand.scrollWidth - hand.clientWidth") == 0
