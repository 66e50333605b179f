"""The player aid, printed to PDF from the handout and from its own screen."""

import pytest

from tests.browser.static_host import live
from tutor.classroom.printing.handout import handout
from tutor.classroom.printing.player_aid import aid_page
from tutor.games import game_ids, load_game
from tutor.presenters.tour import stops
from tutor.wording.aid import player_aid

pytestmark = pytest.mark.browser
BOTH = ["en", "zh_Hant"]
#: In CSS pixels: 10 pt, and the width of A4 less its margins.
TEN_POINTS, PAPER_WIDTH = 13.33, 719
_SMALLEST = """() => Math.min(...[...document.querySelectorAll(".aid *")]
  .filter((each) => each.offsetHeight).map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
_WIDEST = """() => Math.max(...[...document.querySelectorAll(".aid")].map((each) => each.scrollWidth))"""


def sides_printed(page):
    """A browser shrinks what is too wide for the paper, so that is refused as small type is."""
    page.emulate_media(media="print")
    assert page.evaluate(_SMALLEST) >= TEN_POINTS
    assert page.evaluate(_WIDEST) <= PAPER_WIDTH
    return page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n")


@pytest.mark.parametrize("game", game_ids())
def test_it_is_one_side_of_a4_for_each_language_in_the_handout_and_under_house_rules(chromium, game):
    rules = load_game(game)
    with chromium.new_page() as page:
        page.set_content(handout(rules, BOTH))
        page.add_style_tag(content="section + section { display: none; }")
        assert sides_printed(page) == 2
        house = {switch: values[-1] for switch, values in rules.switches.items()}
        page.set_content(aid_page(player_aid(game, house), BOTH))
        assert sides_printed(page) == 2


@pytest.mark.parametrize(("game", "languages"), [("zombie-town", ["en"]), ("animals-night", BOTH)])
def test_a_phone_opens_it_from_a_game_jumps_to_a_part_and_prints_it(device, game, languages):
    phone = device(*languages, script="window.print = () => (window.printed = true);")
    phone.open(dict(stops(game))["game"])
    phone.tap('[data-key="aid"]')
    phone.tap('[data-jump="1"]')
    assert phone.is_in_sight(".aid:not(.on-paper) :is(table, .aid-places)")
    phone.tap("[data-print]")
    assert phone.page.evaluate("window.printed")
    assert sides_printed(phone.page) == len(languages)


def test_the_site_prints_it_from_home(phone):
    parent = phone()
    live(parent)
    parent.press("Player aid")
    assert parent.has("[data-print]")
    assert sides_printed(parent.page) == 1
