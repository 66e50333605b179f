import pytest

from tests.browser.device import PHONE, TABLET
from tests.classroom.tables.teaching import LONG_NAMES, Taught
from tests.classroom.worked import COP, class_of_thirty, miss_the_cop
from tutor.games import game_ids
from tutor.presenters import routes
from tutor.presenters.teacher.classes.live_class import ClassPresenter

pytestmark = pytest.mark.browser
LAPTOP, PROJECTOR = (1366, 768), (1920, 1080)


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


def test_36_long_nicknames_fit_a_laptop_at_their_desks_and_at_their_tables(device):
    lesson = Taught(LONG_NAMES)
    lesson.roster.send_everyone_to(COP.game, *COP.key)
    for pupil in lesson.pupils[::6]:
        miss_the_cop(lesson.roster, pupil)
    teacher = device("en", size=LAPTOP, surroundings=lesson.surroundings)
    teacher.do(lesson.start, teacher.session)
    teacher.do(teacher.session.top.announce, COP.title)

    def fits(selector):
        overflow = "(each) => each.scrollHeight - each.clientHeight"
        for width, height in (TABLET, LAPTOP):
            teacher.page.set_viewport_size({"width": width, "height": height})
            assert (teacher.page.locator(selector).count() >= 36, teacher.is_in_sight(selector)) == (True, True)
            assert teacher.page.locator(".scroll").evaluate(overflow) == 0
        assert teacher.faults() == []

    fits(".wall li")
    assert teacher.page.locator(".wall b").evaluate_all(
        "(all) => all.every((b) => b.scrollHeight < b.clientHeight + 5)"
    )
    for game_id in game_ids():
        lesson.tables.make(game_id)
        teacher.do(teacher.session.nav.open, routes.Tables())
        fits(".class-tables p")


def test_a_tap_made_before_the_script_has_come_is_kept(device):
    pupil, held = device("en"), []
    pupil.page.route("**/app.js", lambda route: held.append(route))
    with pupil.page.expect_request("**/app.js"):
        pupil.page.reload(wait_until="commit")
    pupil.page.get_by_role("button", name="my album").tap()
    held[0].continue_()
    pupil.page.get_by_role("heading", name="my album").wait_for()
