"""A teacher's unit on the static site, and its way back to her."""

import shutil

import pytest

from tests.browser.static_host import EVERY_FEATURE, live
from tests.classroom.at_home import homework
from tests.classroom.worked import class_of
from tests.learning.test_pack_zips import zip_of
from tests.support import EN
from tutor.classroom.exporting import unit_zip
from tutor.classroom.reports.replays import replay_of
from tutor.classroom.reports.report import Report
from tutor.folders import usual_pack
from tutor.learning.content.pack import Pack
from tutor.learning.progress.results import Results
from tutor.presenters.teacher.classes.live_class import ClassPresenter

pytestmark = pytest.mark.browser


@pytest.fixture
def zipped():
    pack = Pack(shutil.copytree(EVERY_FEATURE, usual_pack()))
    assert pack.broken == []
    return unit_zip(pack.units[0], pack)


def open_zip(device, zipped, name):
    device.press("Homework")
    device.choose("Open the teacher's zip", {"作業.zip": zipped})
    device.page.get_by_role("textbox").fill(name)
    device.press("Save")


def go_home(device):
    while device.has("[data-back]"):
        device.tap("[data-back]")


@pytest.mark.parametrize("is_built_in", [True, False])
def test_a_learner_reaches_every_feature_of_a_pack(phone, host, versions, zipped, is_built_in):
    host.files = versions[is_built_in]
    mei = live(phone())
    if not is_built_in:
        open_zip(mei, zipped, "Mei")
    assert "due Thu, Mar 5, 2099" in mei.sees
    mei.press("The whole unit", "Our")
    assert (mei.has("main img"), mei.has("main table"), "Ann is bitten" in mei.sees) == (True, True, True)
    mei.press("中文")
    assert "歡迎大家" in mei.sees
    mei.tap('[data-key="language"]')
    mei.tap('[data-key="language"]')
    mei.page.get_by_role("link", name="bite").tap()
    mei.page.wait_for_selector("h1:has-text('Bites')")
    mei.press("Back", "Back", "The fight")
    mei.play_through()
    go_home(mei)
    mei.press("The whole unit", "Drills")
    mei.tap(".answers .button")
    assert mei.has(".bar .main")


def test_two_siblings_on_one_phone_each_hand_in_their_own_work(phone, device, zipped):
    family, files = live(phone()), {}
    for name, first_discard in (("7", "Keyboard"), ("8", None)):
        open_zip(family, zipped, name)
        assert (family.page.inner_text(".account b"), "The whole unit (0/" in family.sees) == (name, True)
        family.press("Next: Pack light")
        if first_discard:
            family.press("Skip ahead", first_discard, "Skip ahead", "Revolver")
        family.play_through()
        go_home(family)
        family.press("Hand in")
        files |= [family.download("Save my progress file")]
        go_home(family)

    teacher = device("en")
    library, roster = teacher.session.library, class_of("7", "8")
    roster.assign_unit(library.pack.units[0].id)
    teacher.open(ClassPresenter, roster)
    teacher.press("Homework…", "Collect homework")
    teacher.choose("Choose progress files", files)
    rows = Report(roster, library.courses(), library.pack.units[0]).as_csv(EN).decode()
    assert ('7,"done, 1 wrong",' in rows, "8,done," in rows) == (True, True)
    blamed = [[wrong.rule for wrong in Results(roster.store_of(pupil)).wrong_attempts()] for pupil in roster.pupils()]
    assert blamed == [["resistance"], []]
    teacher.press("Back", "Who needs help")
    heading, seven, eight = (" ".join(row.split()) for row in teacher.page.locator("tr").all_inner_texts())
    assert ("Resistance" in heading, "Hand limit" in heading, "✗ 1" in seven, "✗" in eight) == (
        True,
        False,
        True,
        False,
    )


def test_homework_goes_from_the_teachers_zip_to_their_grid_and_to_a_second_device(phone, device):
    pack, zipped = homework()
    mei = live(phone())
    mei.press("Homework")
    mei.choose("Open the teacher's zip", {"mixed.zip": zip_of({"a.md": "# Hello", "b.toml": "game ="})})
    assert ("b.toml: " in mei.sees, "/tabletop-tutor" in mei.sees) == (True, False)
    mei.press("Back", "Guest", "Homework")
    mei.choose("Open the teacher's zip", {"作業.zip": zipped})
    mei.page.reload()
    live(mei).press("Guest")
    assert mei.page.inner_text("section h2") == "Club"
    mei.press("Next: The fight", "End")
    mei.play_through()
    mei.press("On to the next", "On to the next")
    for _ in range(3):
        mei.tap(".answers .button")
        mei.tap(".bar .main")
    while mei.has("[data-back]"):
        mei.tap("[data-back]")
    mei.press("Hand in")
    mei.page.get_by_role("textbox").fill("7")
    name, content = mei.download("Save my progress file")
    assert (name in mei.sees, "/" in mei.sees, len(content) < 5000) == (True, False, True)

    teacher = device("en")
    teacher.open(ClassPresenter, roster := class_of("7"))
    teacher.press("Homework…", "Collect homework")
    for news in ("Added to the work of No. 7", "Nothing new from No. 7"):
        teacher.choose("Choose progress files", {name: content, "cut.json": content[:-30]})
        assert (news in teacher.sees, "cut.json\nThis progress file is damaged" in teacher.sees) == (True, True)
    teacher.press(name, "7 · Weapons")
    assert teacher.has(".slide")
    # The drills were dealt by the browser's Python, and must come out the same in this one.
    fight = pack.course.find("scenario", "fight")
    assert all(replay_of(wrong, fight).slides for wrong in Results(roster.store_of(*roster.pupils())).wrong_attempts())
    library = teacher.session.library
    report = Report(roster, library.courses(), library.pack.units[0])
    assert '7,"done, 1 wrong",done,' in report.as_csv(EN).decode()
    # The drills are dealt at random, so they may have gone well or badly.
    assert [each.unfinished for each in report.items] == [[], [], []]

    tablet = live(phone())
    for label, file in (("Load my progress file", content), ("Open the teacher's zip", zipped)):
        tablet.press("Homework")
        assert tablet.faults() == []
        tablet.choose(label, {"chosen": file})
        if tablet.has("[data-back]"):
            tablet.tap("[data-back]")
    assert "The whole unit (3/3)" in tablet.sees
