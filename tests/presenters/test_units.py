import pytest

from tests.learning.test_pack import scenario
from tests.learning.test_pack_zips import zip_of
from tests.presenters.visitor import Visitor, offers, pupils_session
from tests.support import EN
from tutor.classroom.roster import Roster
from tutor.files.zipping import unzipped
from tutor.folders import documents_folder, usual_pack
from tutor.i18n import translator
from tutor.learning.content.unit_file import shipped_units
from tutor.presenters import routes
from tutor.presenters.library import SharedLibrary

ZH = translator("zh_Hant")
PO = "locale/zh_Hant/LC_MESSAGES/pack.po"


def po(**entries):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
    return header + "".join(f'\nmsgid "{source}"\nmsgstr "{text}"\n' for source, text in entries.items())


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def at_units(**options):
    teacher = Visitor(**options)
    teacher.act(teacher.session.nav.go_home)
    teacher.press("Teacher", "Units and homework")
    return teacher


def said(visitor):
    return " ".join(EN(block.words) for block in visitor.body.blocks)


def pupil_of(roster):
    roster.sign_in("7", "1234")
    pupil = Visitor()
    pupil.session = pupils_session(roster, roster.find("7"), SharedLibrary())
    return pupil


@pytest.fixture
def teacher():
    """Looking at a new unit, with a lesson of their own and drills in its first week."""
    lesson = "# Welcome\n\n![map](pictures/my%20map.png) [Try](scenario:fight)"
    others = {"pictures/my map.png": "1", "pictures/other.png": "2", "exam.md": "# Exam", ".deleted/old.md": "# Old"}
    write(usual_pack(), {"a.md": lesson, "fight.toml": scenario(), PO: po(Welcome="歡迎", Exam="考試"), **others})
    teacher = at_units()
    teacher.press("A new unit")
    teacher.fill(title="Club")
    teacher.press("Add lessons", "The teacher's", "Welcome", "Another chapter", "Drills")
    teacher.rule = next(label for label in teacher.labels if "Molotov" in label)
    teacher.press(teacher.rule, "Done")
    return teacher


def test_an_assigned_unit_reaches_a_pupil_who_is_signed_in_and_leads_them_through(teacher):
    pupil = pupil_of(Roster.named("3A"))
    assert not pupil.labels[0].startswith("Next")
    teacher.press("Assign to a class", "3A", "Done")
    assert pupil.session.poll()
    assert pupil.labels[:2] == ["Next: Welcome", "The whole unit (0/2)"]
    teacher.press("Name, due", "Name and due")
    teacher.fill(due="2/30")
    assert "not a date" in EN(teacher.body.problem)
    teacher.fill(due="2099/3/5")
    assert pupil.session.poll()
    assert EN(pupil.body.groups[0].about) == "Week 1, due Thu, Mar 5, 2099"
    pupil.press("Next", "On to the next")
    pupil.act(pupil.body.tiles[0].action)
    pupil.act(pupil.session.nav.go_home)
    pupil.press(f"Next: {teacher.rule}")
    assert pupil.top.run.count == 2
    for onward in ("Continue", "Back"):
        pupil.act(pupil.body.tiles[0].action)
        pupil.press(onward)
    assert EN(pupil.session.page().corner) == "2 of 2 done"
    pupil.use("back")
    teacher.press("Assign to a class", "3A")
    assert pupil.session.poll()
    assert not any("unit" in label for label in pupil.labels)


def test_a_pupil_reaches_neither_the_teachers_screens_nor_a_unit_that_is_not_assigned(teacher):
    session = pupil_of(Roster.named("3A")).session
    assert not session.nav.open(routes.Units())
    assert not session.nav.open(routes.Unit("pack/club"))


def test_reordering_undoing_deleting_and_bringing_back(teacher):
    teacher.press("Add a week", "Welcome", "Move to Week 2", "Name, due", "Move later")
    assert [EN(item.title) for item in teacher.top.unit.items] == ["Welcome", teacher.rule]
    teacher.press("Name, due", "Remove this week")
    assert "Welcome" not in teacher.labels
    teacher.press("Undo", "Rename")
    teacher.fill(title="Spring")
    teacher.press("Delete this unit")
    assert "Spring" not in teacher.labels
    teacher.press("Bring back Spring", "Spring")
    assert teacher.labels[0] == "Welcome"


def test_a_change_made_in_another_window_is_not_written_over(teacher):
    teacher.press("Welcome")
    at_units().press("Club", "Welcome", "Move later")
    teacher.press("Take out")
    assert "somewhere else" in said(teacher)
    assert len(teacher.session.library.units()[0].items) == 2


def test_a_copy_of_ours_keeps_its_chinese_and_can_be_changed():
    teacher = at_units()
    teacher.press("Zombie Town in two", "Make a copy")
    teacher.fill(**teacher.body.texts)
    teacher.press("A cop at the door", "Take out")
    unit = teacher.top.unit
    assert (EN(unit.title), ZH(unit.weeks[0].title)) == ("Zombie Town in two periods (copy)", "第一節：學規則")
    assert ZH(unit.weeks[0].activities[0].say).startswith("掃描")
    assert len(unit.items) == len(shipped_units()[0].items) - 1


def test_ours_is_exported_as_it_is_and_opens_for_a_pupil_at_home_and_for_a_colleague(tmp_path):
    at_units().press("Zombie Town in two", "Export as a zip")
    (path,) = documents_folder().glob("zombie-town-in-two-periods-*.zip")
    assert not usual_pack().exists()
    colleague = at_units(pack_folder=tmp_path / "theirs")
    colleague.press("Import a zip", path.name)
    child = Visitor(pack_folder=tmp_path / "at home")
    child.act(child.session.nav.go_home)
    child.press("Homework", "Open", path.name)

    def plan(unit):
        parts = [each for week in unit.weeks for each in week.activities]
        return ZH(unit.title), [(each.way, each.item, each.minutes, EN(each.say), ZH(each.say)) for each in parts]

    assert plan(colleague.session.library.units()[0]) == plan(child.session.units()[0]) == plan(shipped_units()[0])
    child.act(child.session.nav.go_home)
    assert child.labels[0] == "Next: One night in town"


def test_a_teacher_plans_her_own_period_and_is_told_of_a_question_that_comes_too_early(teacher):
    teacher.press("Add joining", "Exit check: Zombie", "Welcome", "In class: On the projector", "Welcome", "Minutes")
    teacher.fill(minutes="soon", say="")
    assert "a number from 0 to 120" in EN(teacher.body.problem)
    teacher.fill(minutes="５", say='Say "hello"')
    first, _, last = teacher.top.unit.weeks[0].activities
    assert (first.way, first.minutes, EN(first.say)) == ("projector", 5, 'Say "hello"')
    assert (last.way, last.game) == ("exit-check", "zombie-town")
    assert "nothing before it teaches" in EN(offers(teacher.body)[2].note)
    teacher.press("Exit check", "Move earlier", "Add lessons", "Drills", teacher.rule, "Done")
    assert [each.way for each in teacher.top.unit.weeks[0].activities] == ["projector", "exit-check"]


def test_a_units_zip_holds_just_what_it_needs_and_opens_at_home(teacher, tmp_path):
    teacher.press("Export as a zip")
    (path,) = documents_folder().glob("club-*.zip")
    files = unzipped(path.read_bytes(), "")
    assert {*files} == {"club.unit.toml", "a.md", "fight.toml", "pictures/my map.png", PO, "pack.toml", "pack-id.txt"}
    assert "考試" not in files[PO].decode()
    child = at_units(pack_folder=tmp_path / "at home")
    child.press("Import a zip", path.name)
    child.act(child.session.nav.go_home)
    assert ZH(offers(child.body)[0].label) == "下一個：歡迎"


def test_a_whole_packs_zip_leaves_out_what_was_deleted(teacher):
    teacher.use("back")
    teacher.press("Export everything")
    files = unzipped(next(documents_folder().glob("*.zip")).read_bytes(), "")
    assert "exam.md" in files
    assert b"old.md" not in next(documents_folder().glob("*.zip")).read_bytes()


@pytest.mark.parametrize(
    ("answer", "kept"), [("Cancel", "# Exam"), ("Keep mine", "# Exam"), ("Use the zip's", "# New")]
)
def test_an_import_asks_before_it_replaces_anything(teacher, tmp_path, answer, kept):
    theirs = {"EXAM.md": "# New", "b.md": "# B", "pack.toml": 'title = "Theirs"', PO: po(B="乙", Welcome="別的")}
    (tmp_path / "my pack.zip").write_bytes(zip_of(theirs))
    teacher.use("back")
    teacher.press("Import a zip", "It is somewhere else")
    teacher.fill(path="nowhere")
    assert "no such file" in EN(teacher.body.problem)
    teacher.fill(path=f'"{tmp_path / "my pack.zip"}"')
    assert "EXAM.md" in EN(teacher.body.advice)
    teacher.press(answer)
    pack = usual_pack()
    assert (pack / "exam.md").read_text() == kept
    assert not (pack / "pack.toml").exists()
    assert "# Exam" in [path.read_text() for path in pack.rglob("*.md")]
    titles = [ZH(material.title) for material in teacher.session.library.pack.course.materials]
    assert "歡迎" in titles
    assert ("乙" in titles) == (answer != "Cancel")


def test_a_pack_of_too_many_files_is_said_to_be_that():
    write(usual_pack(), {f"{number}.md": "# A" for number in range(501)})
    teacher = Visitor()
    assert "this makes 501" in EN(teacher.body.warning)
    teacher.press("Teacher", "Check my")
    assert "this makes 501" in said(teacher)
