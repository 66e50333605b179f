"""Whatever a teacher deletes or replaces can be got back, by its title and time."""

import re

from tests.presenters.test_materials import BY_HAND, Teacher
from tests.presenters.test_units import at_units, write
from tests.presenters.visitor import offers
from tests.support import EN
from tutor.classroom.importing import Import
from tutor.classroom.roster import Roster
from tutor.files.zipping import zipped
from tutor.folders import usual_pack
from tutor.learning.authoring.lesson_file import LessonFile
from tutor.learning.authoring.versions import MOST_KEPT, keep_version, versions_of

UNIT = 'title = "Spring"\n[[week]]\nitems = [{ file = "cop.toml" }]\n'


def notes(visitor):
    return [EN(item.note) for item in offers(visitor.body)]


def test_a_deleted_step_comes_back_after_a_restart_and_that_can_be_taken_back():
    teacher = Teacher(cop=BY_HAND)
    teacher.press("A cop", "Edit", "2.", "Delete this step")
    later = Teacher()
    later.press("A cop", "Earlier versions")
    assert later.labels == ["A cop"]
    assert re.search(r"\d\d:\d\d\sSteps: 2\.", notes(later)[0])
    later.press("A cop")
    assert (usual_pack() / "cop.toml").read_text("utf-8") == BY_HAND
    later.press("Back", "Earlier versions")
    assert [note[-9:] for note in notes(later)] == ["Steps: 1."]


def test_a_lesson_typed_and_wiped_a_letter_at_a_time_is_kept_whole_and_once():
    teacher, text = Teacher(), "# Votes\n\n" + "Everyone points at once, and a tie sends nobody away. " * 2
    teacher.add_lesson("Votes")
    file = LessonFile(usual_pack() / "lesson-votes.md")
    for length in (*range(10, len(text) + 1), *range(len(text), -1, -1)):
        file.rewrite(text[:length])
    file.rewrite("x")
    later = Teacher()
    later.press("lesson-votes", "Earlier versions")
    assert ["Everyone points" in note for note in notes(later)] == [True, False]
    later.press("Votes")
    assert LessonFile(file.path).body == text


def test_only_the_latest_versions_are_kept():
    write(usual_pack(), {"a.md": "now"})
    for number in range(MOST_KEPT + 3):
        keep_version(usual_pack() / "a.md", str(number).encode())
    kept = [int(each.path.read_text()) for each in versions_of(usual_pack() / "a.md")]
    assert kept == list(range(MOST_KEPT + 2, 2, -1))


def test_what_an_import_replaced_comes_back():
    mine = {"a.md": "# Mine", "spring.unit.toml": UNIT, "map.png": "mine"}
    write(usual_pack(), mine)
    theirs = {"a.md": b"# Theirs", "spring.unit.toml": b'title = "Autumn"', "map.png": b"theirs"}
    Import(zipped(theirs, ""), "theirs.zip", usual_pack()).carry_out(replacing=True)
    Teacher().press("Theirs", "Earlier versions", "Mine")
    Teacher().press("Bring back", "map.png")
    at_units().press("Autumn", "Earlier versions", "Spring")
    assert {name: (usual_pack() / name).read_text() for name in mine} == mine


def test_deleting_asks_first_if_a_unit_or_a_class_would_lose_it():
    teacher = Teacher(cop=BY_HAND, **{"spring.unit": UNIT})
    teacher.press("A cop", "Delete")
    assert EN(teacher.body.advice).endswith("Spring")
    teacher.press("Cancel")
    assert teacher.titles == ["A cop"]
    teacher.press("Delete", "Delete it anyway")
    assert not (usual_pack() / "cop.toml").exists()
    Roster.named("5B").assign_unit("pack/spring")
    teacher = at_units()
    teacher.press("Spring", "Delete this unit")
    assert "5B" in EN(teacher.body.advice)
    teacher.press("Delete it anyway")
    assert (teacher.labels[-1], bool(re.search(r"\d\d:\d\d", notes(teacher)[-1]))) == ("Bring back Spring", True)
