"""Five phones and the table's own screen play a whole game, whatever happens to them and to the laptop."""

import random
import re
import time
from contextlib import ExitStack

import pytest

from tests.browser.device import PHONE, TABLET, Device
from tests.browser.party import PICK, Laptop, is_over
from tutor.presenters.together import ways

pytestmark = pytest.mark.browser
NAMES = ("Ann", "小明", "<b>Kai", "Zoe", "阿美")


def play(phones, chance, until):
    deadline, taps = time.monotonic() + 600, 0
    while not until(taps):
        assert time.monotonic() < deadline, [each.sees for each in phones]
        taps += sum(each.page.evaluate(PICK, chance.random()) for each in phones)
        phones[0].page.wait_for_timeout(30)


def have_their_seats(phones):
    seats = (each.page.locator(".felt .near, .felt .you").first.inner_text() for each in phones)
    return all(name in seat for name, seat in zip(NAMES, seats, strict=True))


def test_a_narrow_window_shows_the_code_without_scrolling_and_links_to_the_tables_screen(device, monkeypatch):
    monkeypatch.setattr(ways, "EVERY_NETWORK", "127.0.0.1")
    monkeypatch.setattr("tutor.web.serving.open_server.USUAL_PORT", 0)
    host = device("en")
    host.press("Play together", "A phone each")
    assert host.is_in_sight(".invitation svg, .invitation .address, .invitation .code")
    host.press("Table screen")
    link = host.page.locator(".address a")
    assert link.get_attribute("href") == f"{link.inner_text()}?code={host.page.inner_text('.code')}"


@pytest.mark.parametrize(("game", "seed"), [("animals-night", 1), ("zombie-town", 1)])
def test_a_game_goes_on_through_a_reload_a_cut_network_and_a_killed_server(chromium, game, seed):
    chance = random.Random(seed)
    with ExitStack() as running:
        running.callback((laptop := Laptop(game, seed, len(NAMES))).kill)

        def join(front, size, name="", locale="en"):
            device = running.enter_context(
                Device(chromium, f"{laptop.url}{front}?code={laptop.code}", None, size, locale=locale)
            )
            if name:
                device.page.fill("[name=name]", name)
            device.page.tap("form button")
            device.page.wait_for_selector(".page")
            return device

        table = join("table/", TABLET)
        phones = [join("", PHONE, name, "en" if name.isascii() else "zh-TW") for name in NAMES]
        ann, ming, everyone = *phones[:2], [*phones, table]
        for each in everyone:
            each.page.wait_for_selector(".table")
        assert all(name in table.sees for name in NAMES)
        assert have_their_seats(phones)

        play(phones, chance, lambda taps: taps > 2)
        ann.page.reload()
        ming.context.set_offline(True)
        ming.page.wait_for_selector(".notice.cut:not([hidden])")
        ming.context.set_offline(False)
        ming.page.wait_for_selector(".notice.cut", state="hidden")

        play(phones, chance, lambda taps: taps > 2)
        address = laptop.url, laptop.code
        laptop.kill()
        table.page.wait_for_selector(".notice.cut:not([hidden])")
        laptop.start()
        assert (laptop.url, laptop.code) == address
        for each in everyone:
            each.page.wait_for_selector(".page:not([data-cut]) .table")
        assert (have_their_seats(phones), is_over(table)) == (True, False)

        play(phones, chance, lambda _: all(map(is_over, everyone)))
        for each in phones:
            each.press(re.compile("Play again|再玩一"))
        table.page.wait_for_function("() => !document.body.innerText.includes('The game is over')")
