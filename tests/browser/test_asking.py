"""The projector and a tablet, through the class's own server."""

import pytest

from tests.browser.device import PHONE, Device
from tests.classroom.worked import COP, TOWN, class_of
from tutor.presenters import routes

pytestmark = pytest.mark.browser
#: So that no page turns by itself on a slow machine.
PATIENT = "const soon = setTimeout; window.setTimeout = (then, wait) => (wait > 4000 ? 0 : soon(then, wait));"


def test_a_tablet_is_paused_and_asked_and_the_tally_is_drawn(device, chromium):
    teacher = device("en", size=(1366, 768))
    teacher.do(teacher.session.nav.open, routes.Class(class_of().folder.name))
    teacher.press("Start the class", "This computer only")
    live = teacher.session.top
    with Device(chromium, live.server.url, None, PHONE, PATIENT) as ann:
        for name, typed in (("code", live.server.code), ("name", "7"), ("pin", "1234")):
            ann.page.fill(f"[name={name}]", typed)
        ann.page.press("[name=pin]", "Enter")
        live.roster.send_everyone_to(TOWN, COP.kind, COP.id)
        ann.press("no")
        before = ann.page.locator(".host.right").inner_text()
        teacher.press("Eyes up")
        ann.page.wait_for_selector(".eyes-up")
        assert (ann.page.get_attribute(".page", "data-wait"), ann.faults()) == (None, [])
        teacher.press("Let them go on")
        assert ann.page.locator(".page[data-wait] .host.right").inner_text() == before

        teacher.do(teacher.session.nav.open, routes.Projector(TOWN, COP.id))
        assert teacher.is_in_sight(".bar .button")
        teacher.press("Ask the class")
        ann.page.get_by_role("heading", name="Question for the class").wait_for()
        ann.press("yes")
        ann.page.reload()
        assert ann.has(".waiting")
        teacher.page.wait_for_selector(".answered:has-text('1 of 1')")
        teacher.press("Show the tally")
        shares = teacher.page.locator(".votes progress").evaluate_all("(bars) => bars.map((bar) => bar.position)")
        assert (shares, teacher.is_in_sight(".votes li"), teacher.faults()) == ([1, 0], True, [])
        teacher.press("Play it out")
        ann.page.wait_for_selector(".host.wrong")
