"""Random taps, keys, typing, turns of the device and reloads. TABLETOP_TUTOR_MONKEY sets how many on each screen."""

import os
from dataclasses import replace

import pytest

from tests.browser.device import PHONE, TABLET
from tests.presenters.screens import TYPED, class_without_a_server, every_screen, party_without_a_server, way_out
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.engine.chance import Chance
from tutor.games import game_ids

pytestmark = pytest.mark.browser
EACH = int(os.environ.get("TABLETOP_TUTOR_MONKEY", "4"))
KEYS = [*["Enter", "Tab"] * 3, "Shift+Tab", "Escape", "Space", "ArrowLeft", "ArrowRight", "PageDown", "End", "F2"]
#: Brings one of the things that can be tapped into view, and says where it then is.
_SPOT = """(roll) => {
  const things = [...(document.querySelector(".sheet") ?? document).querySelectorAll("#app :is(button, [data-act])")];
  const shown = things.filter((each) => each.getClientRects().length && (roll % 8 === 0 || !each.closest("header")));
  const thing = shown[roll % shown.length] ?? document.body;
  thing.scrollIntoView({ block: "center" });
  const { x, y, width, height } = thing.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def meddle(ann, chance):
    page, roll = ann.page, chance.below(20)
    fields = page.locator("textarea:visible, input:not([type=file]):visible")
    if roll == 0:
        width, height = chance.pick([PHONE, PHONE[::-1], TABLET])
        page.set_viewport_size({"width": width, "height": height})
    elif roll == 1:
        page.reload()
    elif roll < 4:
        page.touchscreen.tap(*map(chance.below, page.viewport_size.values()))
    elif roll < 8 and fields.count():
        fields.nth(chance.below(fields.count())).fill(chance.pick(TYPED))
    elif roll < 10:
        for _ in range(1 + chance.below(3)):
            page.keyboard.press(chance.pick(KEYS))
    else:
        # Not waiting between taps is how a child makes them.
        spot = page.evaluate(_SPOT, chance.below(10_000))
        for _ in range(1 + (roll == 10)):
            page.touchscreen.tap(*spot)
    ann.settle()


@pytest.mark.parametrize("game_id", game_ids())
def test_no_crash_no_dead_end_and_nothing_wider_than_the_screen(device, game_id, caplog):
    chance, ann, too_wide = (
        Chance(EACH),
        device(
            "zh_Hant",
            surroundings=replace(IN_A_BROWSER, start_class=class_without_a_server, start_party=party_without_a_server),
        ),
        set(),
    )
    for name, make in every_screen(game_id)[1:]:
        ann.open(make)
        for _ in range(EACH):
            meddle(ann, chance)
            if ann.page.evaluate("document.scrollingElement.scrollWidth > innerWidth"):
                too_wide.add((name, type(ann.session.top).__name__, ann.page.viewport_size["width"]))
        for _ in range(3 * EACH + 8):
            if len(ann.session.nav.stack) > 1:
                ann.page.keyboard.press("Escape")
                ann.settle()
            if ending := way_out(ann.session):
                ann.do(ending)
        assert (len(ann.session.nav.stack), ann.errors, caplog.text) == (1, [], ""), name
    assert not too_wide
