"""No typed word is lost or misplaced, however slow the server and whatever another tab does."""

import re
import time

import pytest

from tests.browser.device import TABLET
from tutor.folders import usual_pack
from tutor.presenters import routes
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.pieces import outline
from tutor.web.visit import Visit

pytestmark = pytest.mark.browser


@pytest.fixture
def slow_server(monkeypatch):
    answer = Visit.answer

    def slowly(visit, message):
        time.sleep("action" in message)
        return answer(visit, message)

    monkeypatch.setattr(Visit, "answer", slowly)


def writing(device):
    usual_pack().mkdir(parents=True)
    (path := usual_pack() / "votes.md").write_text("# Votes\n\n")
    screen = device(size=TABLET)
    screen.do(screen.session.nav.open, routes.Materials())
    screen.press("Votes", "Edit")
    return screen, path


def test_keys_typed_just_after_enter_go_to_the_next_message(device, slow_server):
    screen = device(size=TABLET)
    screen.open(TranslatingPresenter, "ja", outline("animals-night")[0])
    editor, words = screen.session.top, ["Ichi", "Ni 二", "San", "Yon"]
    screen.page.locator("textarea").first.focus()
    screen.page.keyboard.type("\n".join(words), delay=120)
    screen.page.locator(".saved").get_by_text("(4 of").wait_for()
    screen.settle()
    assert [editor._desk.reading(each).forms for each in editor._order[:5]] == [(word,) for word in (*words, "")]
    assert screen.page.evaluate("document.activeElement.value") == "Yon"


def test_each_tab_of_the_translator_keeps_to_its_own_message(device):
    screen = device(size=TABLET)
    screen.open(TranslatingPresenter, "ja", outline("animals-night")[0])
    editor, first = screen.session.top, screen.page
    (second := screen.context.new_page()).goto(screen.url)

    def type_in(tab, keys, shown):
        tab.locator("textarea").first.focus()
        tab.keyboard.type(keys)
        tab.wait_for_selector("#app:not([aria-busy]) [data-ahead][hidden]", state="attached")
        assert tab.locator("textarea").first.input_value() == shown

    type_in(second, "\n\nSan", "San")
    type_in(first, "Ichi", "Ichi")
    type_in(second, "!", "San!")
    for _ in range(2):
        with first.expect_response("**/act"):
            pass
    type_in(first, "\nNi", "Ni")
    assert [editor._desk.reading(each).forms for each in editor._order[:4]] == [("Ichi",), ("Ni",), ("San!",), ("",)]


def test_a_lesson_goes_on_when_a_second_tab_goes_back(device):
    screen, path = writing(device)
    screen.session.change(screen.session.top.back)
    screen.page.keyboard.type("Point at once.")
    screen.page.locator("[data-found]").get_by_text("Point at once.").wait_for()
    assert path.read_text() == "# Votes\n\nPoint at once."


def test_text_typed_while_the_app_is_stopped_is_called_unsaved_and_is_saved_after_a_restart(device):
    screen, path = writing(device)
    screen.page.route("**/act", lambda route: route.abort())
    screen.page.get_by_text("Your work is saved, and").wait_for()
    screen.page.keyboard.type("Point at once.")
    assert ("latest work is not saved" in screen.sees, re.search("is saved|Saved as", screen.sees)) == (True, None)
    screen.page.unroute("**/act")
    screen.page.route("**/act", lambda route: route.fulfill(status=401))
    with screen.page.expect_response("**/act"):
        pass
    assert screen.page.locator("textarea").input_value().endswith("Point at once.")
    screen.session.change(screen.session.nav.go_home)
    tab = screen.context.new_page()
    tab.goto(screen.url)
    tab.locator("[data-found]").get_by_text("Point at once.").wait_for()
    assert (path.read_text(), tab.evaluate("localStorage.length")) == ("# Votes\n\nPoint at once.", 0)
