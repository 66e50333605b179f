import pytest

from tests.browser.device import PHONE, TABLET
from tests.classroom.worked import class_of_thirty
from tutor.presenters.teacher.classes.live_class import ClassPresenter

pytestmark = pytest.mark.browser
PROJECTOR = (1920, 1080)


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (TABLET, "dark"), (PROJECTOR, "light")])
def test_a_class_of_thirty_from_the_wall_to_a_replay_and_back(device, size, scheme):
    teacher = device("en", size=size, color_scheme=scheme)
    teacher.open(ClassPresenter, class_of_thirty())
    assert (size == PHONE or teacher.is_in_sight(".wall li"), teacher.faults()) == (True, [])
    teacher.press("Who needs help")
    assert teacher.faults() == []
    cell, scrolled = teacher.page.locator("td button").last, "(each) => [each.scrollTop, each.scrollLeft]"
    cell.scroll_into_view_if_needed()
    before = teacher.page.locator(".scroll").evaluate(scrolled)
    teacher.tap(cell)
    assert (teacher.has(".slide"), teacher.faults()) == (True, [])
    teacher.tap("[data-back]")
    assert (teacher.page.locator(".scroll").evaluate(scrolled), before[0] > 0) == (before, True)


def test_a_tap_made_before_the_script_has_come_is_kept(device):
    pupil, held = device("en"), []
    pupil.page.route("**/app.js", lambda route: held.append(route))
    with pupil.page.expect_request("**/app.js"):
        pupil.page.reload(wait_until="commit")
    pupil.page.get_by_role("button", name="my album").tap()
    held[0].continue_()
    pupil.page.get_by_role("heading", name="my album").wait_for()
