"""Pages in a right-to-left language."""

import pytest

from tests.browser.pseudo_arabic import write_catalogues
from tutor.presenters.tour import stops

pytestmark = pytest.mark.browser


def places(ann, selector):
    return ann.page.locator(selector).evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().x)")


def test_the_page_is_mirrored_and_play_still_goes_clockwise(device, locale_dir):
    write_catalogues()
    ann = device("ar")
    ann.open(dict(stops("zombie-town"))["game"])
    for direction in ("rtl", "ltr"):
        assert ann.page.get_attribute("html", "dir") == direction
        for mirrored in ("header > [data-back], header > .plain", ".phases li"):
            assert places(ann, mirrored) == sorted(places(ann, mirrored), reverse=direction == "rtl")
        first, second, third = places(ann, ".others .seat")
        assert first < second < third
        assert ann.is_in_sight("header > .plain, .bar button")
        ann.tap('[data-key="language"]')
