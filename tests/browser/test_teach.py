"""Teach it in three minutes, with a voice that stops only when it is told to."""

import pytest

from tests.browser.device import SPEECH

pytestmark = pytest.mark.browser
LONG_WINDED = SPEECH % '["en-US"]' + (
    "speechSynthesis.speak = (said) => { speechSynthesis.speaking = said.text.trim() && spoken.push(said.text); };"
    "speechSynthesis.cancel = () => { speechSynthesis.speaking = false; };"
)


@pytest.fixture
def tables_wait():
    """The page's clock is the test's own."""


def test_it_speaks_unasked_waits_for_the_voice_and_is_silent_when_paused_or_muted(device):
    ann = device("en", script=LONG_WINDED, reduced_motion="no-preference")
    page = ann.page
    page.clock.install()
    assert ann.is_in_sight(".game:first-of-type .item")
    ann.press("Teach it in three minutes")
    (first,) = page.evaluate("spoken")
    page.clock.run_for(12_000)
    ann.settle()
    assert first in ann.sees
    page.evaluate("speechSynthesis.cancel()")
    page.clock.run_for(300)
    page.wait_for_selector(".host :text('skill')")
    assert len(page.evaluate("spoken")) == 2
    ann.press("Pause")
    assert not page.evaluate("speechSynthesis.speaking")
    page.clock.resume()
    assert ann.faults() == []
    ann.tap('[data-key="more"]')
    ann.tap(".sheet [data-mute]")
    ann.press("Close", "Play on", "Skip this scene")
    assert len(page.evaluate("spoken")) == 2
