"""The static site in a browser that is old, oddly set, or unsteady about its storage."""

import pytest

from tests.browser.static_host import FICKLE_STORAGE, ORDER_STORAGE, live
from tests.browser.test_site import read_lesson
from tests.browser.test_site_keeping import LESSONS

pytestmark = pytest.mark.browser
OLD = "delete window.DecompressionStream;"


@pytest.mark.parametrize(("languages", "advice"), [(["C"], "update this device"), (["C", "zh-TW"], "請更新這台裝置")])
def test_an_old_browser_is_told_what_to_do_whatever_it_calls_its_language(phone, host, languages, advice):
    ann = phone(script=f"{OLD} Object.defineProperty(navigator, 'languages', {{ value: {languages} }});")
    ann.page.wait_for_selector(f'#starting p:has-text("{advice}")')
    assert ann.page.locator("#starting").evaluate("(strip) => strip.scrollHeight <= strip.clientHeight")
    assert ann.is_in_sight("header a:not(.skip)")
    assert not any(name.endswith(".wasm") for name in host.sent)


def test_a_frozen_tab_holds_nobody_up_and_one_that_could_not_save_loses_nothing(phone, host):
    host.run_in_worker(FICKLE_STORAGE)
    ann = live(phone(service_workers="block"))
    ann.page.evaluate(ORDER_STORAGE, "refused")
    read_lesson(ann, LESSONS[0])
    ann.press("Look up a rule")
    ann.page.wait_for_selector("[data-unsaved]")
    ann.page.evaluate("new Promise((held) => navigator.locks.request('/tabletop-tutor', () => new Promise(held)))")
    first, ann.page = ann.page, ann.context.new_page()
    ann.page.goto(host.url)
    live(ann).press("Play your first game")
    assert not ann.has("[data-unsaved]")

    first.evaluate(ORDER_STORAGE, "allowed")
    ann.page.close()
    ann.page = first
    ann.press("Back")
    first.wait_for_selector("[data-unsaved]", state="detached")
    first.goto(host.url)
    assert "Go on: " in live(ann).sees
    ann.press("Course")
    assert first.locator(".done").count() == 1
