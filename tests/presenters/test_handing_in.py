import shutil

import pytest

from tests.classroom.at_home import given, handed_in, homework
from tests.classroom.worked import TOWN, class_of
from tests.learning.test_pack_zips import zip_of
from tests.presenters.test_units import pupil_of, said
from tests.presenters.visitor import Visitor, rows
from tests.support import EN
from tutor.classroom.hand_ins import HandIns
from tutor.classroom.reports.report import Report
from tutor.files.given import on_disk
from tutor.folders import documents_folder, usual_pack
from tutor.learning.progress.opened_zips import homework_folder
from tutor.presenters import routes
from tutor.presenters.pages.lists import FileChoice


def choose(visitor, label, content, name=""):
    visitor.act(visitor.session.nav.go_home)
    visitor.press("Homework")
    item = next(row for row in rows(visitor.body, FileChoice) if EN(row.item.label).startswith(label))
    visitor.act(item.wants.take, [given("chosen", content)])
    if visitor.title == "Who is learning?":
        visitor.act(visitor.body.field.send, name) if name else visitor.use("back")


def titles(visitor):
    return [EN(unit.title) for unit in visitor.session.units()]


def test_a_zip_heads_the_home_page_and_what_is_handed_in_matches_the_teachers_unit(home, tmp_path):
    pack, content = homework(tmp_path / "teacher")
    (home / "downloads").mkdir(parents=True)
    (home / "downloads/club.zip").write_bytes(content)
    Visitor().press("Homework", "Open the teacher's zip", "club.zip", "Guest")
    mei = Visitor()
    assert mei.labels[:3] == ["Next: The fight", "The whole unit (0/3)", "Hand in"]
    mei.press("Next")
    mei = Visitor()
    mei.play_scenario()
    mei.act(mei.session.nav.go_home)
    mei.press("Hand in")
    mei.fill(nickname="\u3000")
    assert EN(mei.body.problem) == "Type a name."
    mei.fill(nickname="../7")
    (path,) = documents_folder().glob("progress-7-*.json")
    assert (str(path) in said(mei), usual_pack().exists()) == (True, False)
    HandIns(roster := class_of(), [on_disk(path, 2000)])
    teacher = Visitor(pack_folder=pack.folder)
    report = Report(roster, teacher.session.library.courses(), pack.units[0])
    assert report.as_csv(EN).decode().splitlines()[-2].endswith(",done,not tried,not tried")


def test_a_newer_zip_replaces_its_unit_and_another_teachers_stays_beside_it(tmp_path):
    mei = Visitor()
    choose(mei, "Open", homework(tmp_path / "a", "First")[1])
    mei.press("Next")
    mei.play_scenario()
    choose(mei, "Open", other := homework(tmp_path / "b", "Other")[1])
    choose(mei, "Open", other)
    assert (titles(mei), mei.labels[1]) == (["Other", "First"], "The whole unit (0/3)")
    choose(mei, "Open", homework(tmp_path / "a", "Mended")[1])
    assert (titles(mei), mei.labels[1]) == (["Mended", "Other"], "The whole unit (1/3)")
    assert len(list(homework_folder().iterdir())) == 2


def test_a_zip_serves_every_learner_reaches_a_second_window_and_can_be_put_away(tmp_path):
    mei, window, content = Visitor(), Visitor(), homework(tmp_path / "a")[1]
    choose(mei, "Open", content)
    assert (window.session.poll(), titles(window)) == (True, ["Club"])
    mei.act(mei.progress.become, "Bo")
    assert titles(mei) == ["Club"]
    mei.press("Homework", "Club", "Put it away", "Put it away")
    assert (titles(mei), window.session.poll(), titles(window), list(homework_folder().iterdir())) == ([], True, [], [])


def test_each_siblings_own_zip_heads_their_home_page(tmp_path):
    choose(phone := Visitor(), "Open", homework(tmp_path / "a", "Third grade")[1], "Mei")
    choose(phone, "Open", homework(tmp_path / "b", "Fifth grade")[1], "Bo")
    assert titles(phone) == ["Fifth grade", "Third grade"]
    choose(phone, "Open", homework(tmp_path / "a", "Mended")[1], "Kai")
    phone.press("Change learner", "Mei")
    assert titles(phone) == ["Mended", "Fifth grade"]
    phone.press("Change learner", "Bo")
    assert titles(phone) == ["Fifth grade", "Mended"]


def test_a_zip_whose_folder_has_been_deleted_can_be_opened_again(tmp_path):
    choose(Visitor(), "Open", content := homework(tmp_path / "a")[1])
    shutil.rmtree(homework_folder())
    choose(mei := Visitor(), "Open", content)
    assert titles(mei) == ["Club"]


def test_a_zip_with_no_unit_is_a_course_and_its_broken_file_is_named_without_a_folder(home):
    choose(mei := Visitor(), "Open", zip_of({"a.md": "# Hello", "b.toml": "game ="}))
    assert ("b.toml: " in said(mei), str(home) in said(mei)) == (True, False)
    mei.use("back")
    mei.press("Guest", "Open", "Hello")
    assert Visitor().title == "Hello"


@pytest.mark.parametrize("content", [b"no", zip_of({"a.exe": ""}), zip_of({"b.toml": "game ="})], ids=range(3))
def test_a_useless_zip_is_refused_by_name_and_leaves_nothing(content):
    choose(mei := Visitor(), "Open", content)
    assert (EN(mei.body.warning).startswith("chosen: "), list(homework_folder().glob("*"))) == (True, [])


def test_a_teachers_own_materials_are_not_hidden_by_a_copy():
    content = homework()[1]
    choose(teacher := Visitor(), "Open", content)
    assert "your own materials" in EN(teacher.body.warning)


def test_a_file_goes_straight_into_a_fresh_device_and_twice_changes_nothing():
    choose(mei := Visitor(), "Load", content := handed_in("7"))
    assert (said(mei), bool(before := mei.progress.attempts(TOWN).all())) == (
        "The progress of 7 has been loaded.",
        True,
    )
    choose(mei, "Load", content)
    assert (said(mei), mei.progress.attempts(TOWN).all()) == ("All of this file is here already.", before)


def test_someone_elses_file_is_not_mixed_in_unasked():
    choose(mei := Visitor(), "Load", handed_in("7"))
    before = mei.progress.attempts(TOWN).all()
    choose(mei, "Load", handed_in("8"))
    mei.press("Keep it apart")
    assert (mei.progress.learner, len(mei.progress.attempts(TOWN).all())) == ("8", len(before))
    mei.act(mei.progress.become, "")
    assert mei.progress.attempts(TOWN).all() == before


def test_a_pupil_in_class_is_offered_no_file_of_the_teachers_computer():
    pupil = pupil_of(class_of())
    assert "Homework" not in pupil.labels
    assert not any(pupil.session.nav.open(route()) for route in (routes.Homework, routes.HandIn, routes.Learners))
