"""Files in and out of the app's own server. test_site.py has homework's whole round trip."""

import pytest

from tests.classroom.at_home import handed_in, homework
from tests.classroom.worked import class_of
from tutor.files.zipping import unzipped
from tutor.folders import usual_pack
from tutor.presenters.teacher.classes.live_class import ClassPresenter

pytestmark = pytest.mark.browser


def test_a_colleagues_zip_is_picked_and_goes_out_again_as_a_download(device, tmp_path):
    teacher = device("en")
    teacher.press("Teacher", "Units and homework")
    teacher.choose("Import a zip", {"單元.zip": homework(tmp_path / "colleague")[1]})
    assert (usual_pack() / "fight.toml").is_file()
    teacher.tap("[data-back]")
    name, content = teacher.download("Export everything")
    assert (name in teacher.sees, "fight.toml" in unzipped(content, name)) == (True, True)


def test_an_opened_zips_unit_is_in_sight_though_the_home_page_had_been_scrolled(device, tmp_path):
    mei = device("en")
    mei.press("Homework")
    mei.choose("Open the teacher's zip", {"club.zip": homework(tmp_path / "teacher")[1]})
    mei.press("Guest")
    assert (mei.page.inner_text("h2"), mei.is_in_sight("section:first-of-type .item")) == ("Club", True)


def test_a_whole_class_is_collected_at_once_and_a_huge_file_is_refused_by_name(device):
    teacher, roster = device("en"), class_of()
    teacher.open(ClassPresenter, roster)
    teacher.press("Homework…", "Collect homework")
    files = {f"{seat}.json": handed_in(str(seat)) for seat in range(1, 31)}
    teacher.choose("Choose progress files", {"film.json": bytes(5 << 20), "empty.json": b"", **files})
    assert ("Taken: 30. Refused: 2." in teacher.sees, len(roster.pupils()), teacher.faults()) == (True, 30, [])
    assert "film.json\nThe file is larger than 4 MB" in teacher.sees
