import pytest

from tests.classroom.worked import class_of_thirty
from tests.terminal.driving import in_event_loop, learner
from tutor.classroom.reports.report import Report
from tutor.presenters.teacher.classes.needs import NeedsPresenter


@pytest.mark.sweep
@in_event_loop
async def test_every_cell_of_a_class_of_thirty_is_within_reach_at_80_by_24():
    report = Report(class_of_thirty())
    async with learner() as ann:
        await ann.open(NeedsPresenter, report)
        assert all(part in ann.sees for part in ("1 · Weapons", "▼", "▶", "✗ needs help"))
        await ann.press("pagedown", "pagedown", "pagedown")
        assert all(part in ann.sees for part in ("30 · Weapons: needs help", "▲", "✗ 1"))
        await ann.press("enter")
        assert "What would you do?" in ann.sees
        await ann.press("escape", *["right"] * len(report.needs))
        assert ("30 · " in ann.sees, "◀" in ann.sees, "▶" in ann.sees) == (True, True, False)
        await ann.click("◀")
        await ann.press("right")
        await ann.click("Weapons")
        assert "Send it to them" in ann.sees
        await ann.press("escape", "tab", "enter")
        assert "comes first" in ann.sees
