"""Zhuyin as a browser lays it out."""

from pathlib import Path

import pytest

from tests.browser.test_stage import GAMES, SPARE, stage
from tutor.presenters.tour import stops
from tutor.web.drawing import Drawing

pytestmark = pytest.mark.browser
CUT_OFF = Path(__file__).with_name("cut_off.js").read_text("utf-8")
SHOW = "async (html) => (await import('./assets/scripts/showing.js')).show(html)"
COPY = "(line) => (getSelection().selectAllChildren(line), getSelection().toString())"


@pytest.fixture
def mei(device):
    mei = device("zh_Hant")
    mei.tap('[data-key="help-zhuyin"]')
    return mei


def test_a_screen_reader_and_copying_get_the_plain_text(mei):
    mei.tap(".game .lead")
    mei.tap('[data-key="more"]')
    sheet = mei.page.locator(".sheet")
    assert sheet.locator("z-c").count() > 10
    assert sheet.locator("h2").evaluate(COPY).strip() == "遊戲設定"
    spoken = mei.context.new_cdp_session(mei.page).send("Accessibility.getFullAXTree")["nodes"]
    names = [node["name"]["value"] for node in spoken if "name" in node and not node["ignored"]]
    assert "唸給我聽" in names
    assert not any("ㄋㄧㄢ" in name for name in names)
    assert mei.faults() == []
    mei.tap('.sheet [data-key="help-zhuyin"]')
    mei.page.wait_for_selector('.sheet [data-key="help-zhuyin"][aria-pressed="false"]')
    assert mei.page.locator("#app z-c").count() == 0


@pytest.mark.parametrize("game", GAMES.values())
def test_nothing_is_cut_off_on_a_phone(mei, game):
    session, faults = mei.session, {}
    mei.page.route("**/act", lambda _: None)
    for name, make in stops(game):
        session.change(session.nav.go_home)
        session.change(lambda make=make: session.nav.show(make(session)))
        mei.page.evaluate(SHOW, str(Drawing(session, session.page(), None).html))
        assert mei.page.locator("#app z-c").count()
        faults[name] = mei.page.evaluate(CUT_OFF)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("name", GAMES)
def test_the_fullest_table_fits(mei, name):
    stage(mei, name)
    assert mei.page.locator(".felt").evaluate(SPARE) == [0, 0]
    assert mei.page.evaluate(CUT_OFF) == []
