"""The static site the second time: offline, with progress to lose, and from inside LINE."""

from urllib.parse import unquote

import pytest

from tests.browser.device import IN_LINE
from tests.browser.static_host import live
from tests.browser.test_site import read_lesson, version_of
from tutor.learning.content.course import course
from tutor.presenters.home.keeping import WORTH_KEEPING

pytestmark = pytest.mark.browser
OFFER = "Save a copy of my progress"
LESSONS = [str(each.title.source) for each in course("zombie-town").materials if each.covers][:WORTH_KEEPING]
#: A browser that will promise nothing.
STORAGE = """
navigator.storage.persisted = async () => false;
navigator.storage.persist = async () => { window.wasAsked = true; return false; };
"""
#: Python is downloaded, and never starts.
NO_PYTHON = b"WebAssembly.instantiateStreaming = () => new Promise(() => {});"


def test_it_becomes_ready_for_offline_use_and_says_so_before_python_has_started(phone, host):
    files, worker = host.files, f"{version_of(host.files)}/worker.js"
    host.files = {**files, worker: NO_PYTHON + files[worker]}
    host.lets_python_through.clear()
    ann = phone()
    ann.page.wait_for_function("() => document.querySelector('#starting progress').value > 0")
    assert not ann.has("#offline")
    host.lets_python_through.set()
    ann.page.wait_for_selector("#offline")
    assert ann.page.get_attribute("#app", "data-page") == ""
    host.is_down = True
    ann.page.reload()
    assert "Zombie Town" in ann.sees


def test_a_returning_visitor_is_not_shown_a_newcomers_home_and_is_offered_a_copy(phone, host):
    ann = live(phone(script=STORAGE))
    for link in ann.page.locator("link:not([rel=stylesheet])").evaluate_all("(all) => all.map((each) => each.href)"):
        assert unquote(link).removeprefix(host.url) in host.files
    ann.page.wait_for_selector("#app :text('Ready to use with no network')")
    assert not ann.page.evaluate("window.wasAsked")
    for title in LESSONS:
        read_lesson(ann, title)
    assert (ann.page.evaluate("wasAsked"), ann.is_in_sight("section:first-of-type .item")) == (True, True)
    assert (OFFER in ann.sees, ann.faults()) == (True, [])

    ann.page.goto(host.url)
    assert (ann.has(".lead"), ann.is_in_sight('[data-key="rules"]'), ann.has("#offline")) == (False, True, False)
    assert "Welcome back" in ann.page.inner_text("#starting")
    name, _ = live(ann).download(OFFER)
    ann.press("Back")
    assert (name.startswith("Tabletop-Tutor-progress-"), OFFER in ann.sees) == (True, False)


def test_line_is_asked_for_the_real_browser_and_progress_made_inside_it_is_carried_out(phone, host):
    mei = phone(user_agent=IN_LINE, service_workers="block")
    mei.page.wait_for_url("**/?openExternalBrowser=1")
    read_lesson(live(mei), LESSONS[0])
    assert "no network" not in mei.sees
    mei.press("Save or load my progress", OFFER)
    assert ("LINE cannot save" in mei.sees, mei.faults()) == (True, [])
    way_out = mei.page.get_by_role("link", name="Go on in my browser").evaluate("(link) => link.href")
    assert "?openExternalBrowser=1#" in way_out

    host.lets_python_through.clear()
    outside = phone(unquote(way_out).removeprefix(host.url), service_workers="block")
    outside.page.wait_for_function("() => !location.hash")
    outside.page.reload()
    host.lets_python_through.set()
    live(outside).press("Add it to the progress of Guest")
    assert ("has been loaded" in outside.sees, outside.page.evaluate("history.state.carried")) == (True, "")
    outside.press("Back", "Course")
    assert outside.page.locator(".done").count() == 1
