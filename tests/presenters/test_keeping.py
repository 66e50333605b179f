"""On the site, progress lives in a browser that may clear it."""

from dataclasses import replace
from functools import partial

import pytest

from tests.classroom.at_home import given
from tests.presenters.visitor import Visitor
from tutor.classroom.qr import qr_code
from tutor.learning.content.course import course
from tutor.learning.progress import people
from tutor.presenters.home.keeping import WORTH_KEEPING
from tutor.presenters.surroundings import ON_THE_SITE, SiteBrowser, in_a_class

OFFER = "Save a copy of my progress"


def on_the_site(**facts):
    return Visitor(surroundings=replace(ON_THE_SITE, site_browser=SiteBrowser(**facts)))


def finish(visitor, count):
    lessons = course("zombie-town")
    for material in [each for each in lessons.materials if each not in visitor.progress.done_in(lessons)][:count]:
        visitor.session.change(visitor.progress.finish, material)


def test_a_copy_is_offered_when_it_is_worth_it_until_one_has_really_been_taken():
    mei = on_the_site()
    finish(mei, WORTH_KEEPING - 1)
    assert OFFER not in mei.labels
    finish(mei, 1)
    mei.press(OFFER, "Back")
    assert mei.labels[0] == OFFER
    mei.press(OFFER)
    mei.session.downloads[-1].on_taken()
    mei.press("Back")
    assert OFFER not in mei.labels
    finish(mei, WORTH_KEEPING)
    assert OFFER in mei.labels
    assert OFFER not in on_the_site(keeps_storage=True).labels
    assert OFFER not in Visitor(surroundings=in_a_class(None)).labels + Visitor().labels
    mei.session.change(mei.progress.become, "Kai")
    assert OFFER not in mei.labels


def test_a_guests_copy_needs_no_name_and_gives_none_where_it_is_loaded():
    mei = on_the_site()
    finish(mei, 1)
    mei.press("Save or load my progress", OFFER)
    (file,) = mei.session.downloads
    assert file.name.startswith("Tabletop-Tutor-progress-2")
    mei.session.change(people.start_afresh, mei.progress)

    app = on_the_site(is_installed=True)
    app.session.change(app.session.nav.go_home)
    app.press("Bring my progress here")
    app.act(app.top.load, [given(file.name, file.content)])
    app.press("Back")
    assert ("Bring my progress here" in app.labels, len(app.progress.done_in(course("zombie-town")))) == (False, 1)
    assert people.nickname_of(app.progress, app.progress.learner) == ""


def test_home_says_so_once_the_site_works_offline():
    mei, ready = on_the_site(), "Ready to use with no network."
    assert ready not in mei.labels
    mei.session.surroundings = replace(ON_THE_SITE, site_browser=SiteBrowser(works_offline=True))
    assert (mei.session.poll(), ready in mei.labels, mei.session.poll()) == (True, True, False)


@pytest.mark.parametrize(("address", "joint"), [("http://10.0.0.2:8000/", "?"), ("http://10.0.0.2:8000/?code=1", "&")])
def test_a_qr_code_asks_line_for_the_real_browser(address, joint):
    import segno

    assert qr_code(address) == segno.make(f"{address}{joint}openExternalBrowser=1", error="l", micro=False)


def test_progress_that_came_in_a_link_is_not_loaded_unasked_even_where_it_is_known():
    mei = on_the_site()
    finish(mei, 1)
    mei.press("Save or load my progress", OFFER, "Back")
    link = [given("LINE", mei.session.downloads[-1].content)]
    mei.session.change(mei.progress.become, "Kai")
    mei.session.change(partial(mei.top.load, link, was_picked=False))
    assert mei.labels[:3] == ["Cancel", "Add it to the progress of Guest", "Add it to the progress of Kai"]
    assert mei.labels[3] == "Keep it apart, as a new learner: Guest (2)"
    mei.press("Cancel")
    assert (mei.progress.learner, len(mei.progress.done_in(course("zombie-town")))) == ("Kai", 0)
