"""The lookup on a phone."""

import pytest

from tests.browser.device import SPEECH
from tutor.presenters import routes

pytestmark = pytest.mark.browser


def test_an_answer_is_read_aloud_changed_and_watched_by_tapping_alone(device):
    ann = device("en", "zh_Hant", script=SPEECH % '["en-US", "zh-TW"]')
    ann.do(ann.session.nav.open, routes.Lookup("zombie-town"))
    ann.tap(".item.question")
    first = ann.page.inner_text("[data-answer] .asked")
    ann.tap("[data-answer] .name")
    ann.tap(ann.page.locator(".item").last)
    assert ann.page.inner_text("[data-answer] .asked") != first
    assert ann.page.evaluate("document.activeElement.matches('[data-answer]')"), "so that no keyboard covers it"
    assert ann.page.locator("[data-answer]").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert ann.faults() == []
    ann.tap("[data-answer] .round")
    assert ann.page.evaluate("spoken")[0][1] in ann.page.inner_text("[data-answer] .asked")
    ann.press("Watch it played")
    assert ann.has(".table")
