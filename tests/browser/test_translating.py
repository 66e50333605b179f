import pytest

from tests.browser.device import PHONE, TABLET
from tutor.folders import usual_translations
from tutor.i18n import Message, translator
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.pieces import outline

pytestmark = pytest.mark.browser
GAME = outline("animals-night")[0]
TITLE = Message("The last night on the farm", "animals-night-course-opening")


@pytest.mark.parametrize("size", [PHONE, TABLET, PHONE[::-1]])
def test_quick_typing_is_all_saved_and_shows_on_the_learners_page(device, size):
    screen = device(size=size)
    screen.open(TranslatingPresenter, "ja", GAME)
    screen.press("Next to do")
    screen.page.keyboard.type("Saigo no yoru")
    screen.page.keyboard.press("Enter")
    screen.page.get_by_text("3/").wait_for()
    assert (translator("ja")(TITLE), screen.page.locator("[data-blanks] textarea").input_value()) == (
        "Saigo no yoru",
        "",
    )
    frame = screen.page.frame_locator("iframe")
    assert frame.locator("h1").inner_text() == "Saigo no yoru"
    assert frame.locator(".marked").inner_text().startswith("The Wolf is coming")
    assert (screen.is_in_sight(".translating > .bar button"), screen.faults()) == (True, [])


def test_a_placeholder_is_tapped_in_and_a_fault_outlasts_a_reload(device):
    screen = device(size=TABLET)
    screen.open(TranslatingPresenter, "ja", GAME)
    screen.press("All messages", "{card} goes to the {place}.", "{card} Center")
    screen.page.get_by_text("{place} is missing").wait_for()
    screen.page.reload()
    assert (screen.page.locator("[data-blanks] textarea").input_value(), "{place} is missing" in screen.sees) == (
        "{card}",
        True,
    )


def test_a_translation_is_downloaded_and_then_merged_where_it_was_not(device, home):
    screen = device(size=TABLET)
    screen.open(TranslatingPresenter, "ja", GAME)
    screen.press("Next to do")
    screen.page.locator("[data-blanks] textarea").fill("最後の夜")
    screen.page.get_by_text("Saved. This piece").wait_for()
    screen.do(screen.session.nav.go_home)
    screen.press("Language", "Translate the app", "ja", "Export it")
    screen.page.get_by_label("Your name").fill("Aoi")
    name, content = screen.download("Export")
    assert name in screen.sees
    (usual_translations() / "ja").rename(home / "away")
    screen.do(screen.session.nav.go_home)
    screen.press("Language", "Translate the app")
    screen.choose("Import someone's translation", {name: content})
    assert ("Credited to Aoi." in screen.sees, translator("ja")(TITLE), screen.faults()) == (True, "最後の夜", [])
