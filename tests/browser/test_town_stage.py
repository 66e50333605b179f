"""Zombie Town on a phone, with names that are too long for it."""

import pytest

from tests.browser.device import PHONE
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
RUNNING_OUT = """(cards) => cards.filter((card) => {
  const [outer, name] = [card, card.querySelector(".name")].map((each) => each.getBoundingClientRect());
  return name.left < outer.left || name.right > outer.right;
}).map((card) => card.innerText)"""


def dealing(ann, folder, text):
    (path := folder / "deal.toml").write_text(text, "utf-8")
    ann.open(ScenarioPresenter, loose_scenario(path))
    while ann.session.page().body.is_beat:
        ann.tap(".bar .button:not(.main)")
    return ann


@pytest.mark.parametrize("size", [PHONE, (320, 520)])
@pytest.mark.parametrize("count", [0, 1, 3, 5])
def test_no_name_runs_out_of_its_card_however_full_the_hand(device, tmp_path, size, count):
    more = "".join(f', "{card}"' for card in ("keyboard", "skateboard", "warehouse", "chainsaw", "shotgun")[:count])
    text = DEALING.replace("NAME", "Ann").replace('"supermarket"', f'"supermarket"{more}')
    cards = dealing(device(size=size), tmp_path, text).page.locator(".hand .card")
    assert (cards.count(), cards.evaluate_all(RUNNING_OUT)) == (count + 4, [])


@pytest.mark.parametrize("name", ["W" * 12, "歐陽小明愛吃大西瓜和芒果"])
def test_a_long_name_keeps_to_its_seat_and_the_directions_keep_to_the_screen(device, tmp_path, name):
    ann = dealing(device(), tmp_path, DEALING.replace("NAME", name))
    seat, words = (ann.page.locator(each).bounding_box() for each in (".near .seat", ".near .who b"))
    assert words["width"] <= seat["width"]
    assert words["height"] < 44  # Two lines.
    hand = ann.page.locator(".hand")
    assert "counterclockwise" in hand.inner_text()
    assert hand.evaluate("(hand) => hand.scrollWidth - hand.clientWidth") == 0
