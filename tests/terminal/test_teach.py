"""The teach, from the home screen's second column."""

import pytest

from tests.terminal.driving import in_event_loop, learner
from tutor.presenters import routes


@pytest.mark.sweep
@in_event_loop
async def test_the_second_column_is_reached_by_arrows_or_a_click_and_enter_then_pauses():
    async with learner() as ann:
        await ann.press("right", "enter", "enter")
        assert (ann.top.route, ann.session.page().timer) == (routes.Teach("zombie-town", 0, 0), None)
        assert "» Ann" in ann.sees
        await ann.press("escape", "left", "enter")
        assert ann.top.route == routes.PlayTogether("zombie-town")
        await ann.press("escape")
        await ann.click("Player aid")
        assert ann.top.route == routes.Aid("animals-night")
