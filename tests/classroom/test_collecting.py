import pytest

from tests.classroom.at_home import device_with_a_miss, given, handed_in
from tests.classroom.test_who_needs_help import headlines, signs
from tests.classroom.worked import TOWN, class_of
from tests.presenters.visitor import Visitor, offers
from tests.support import EN
from tests.web.reader import Reader
from tutor.classroom import roster as rosters
from tutor.classroom.hand_ins import HandIns
from tutor.learning.progress.carried.carrying import take_over
from tutor.learning.progress.carried.progress_file import as_bytes, read_progress
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters import routes
from tutor.presenters.practice.mastery import MasteryPresenter
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter


def collect(roster, *contents):
    return HandIns(roster, [given(f"{at}.json", content) for at, content in enumerate(contents)])


def names(roster):
    return [pupil.name for pupil in roster.pupils()]


def on_disk(roster):
    return {path: path.read_bytes() for path in roster.folder.rglob("*.sqlite3")}


def collecting(roster):
    teacher = Visitor()
    teacher.open(ClassPresenter, roster)
    teacher.press("Homework…", "Collect homework")
    return teacher


def test_a_folder_is_taken_at_once_a_damaged_file_is_named_and_a_mistake_can_be_replayed(tmp_path):
    folder, roster = tmp_path / "收件", class_of("7", "8")
    folder.mkdir()
    files = {"a.json": handed_in("０７號"), "b.JSON": handed_in("小美"), "cut.json": handed_in("8")[:-40], "x.txt": b""}
    for name, content in files.items():
        (folder / name).write_bytes(content)
    teacher = collecting(roster)
    teacher.press("Choose progress files", "It is somewhere else")
    teacher.fill(path=f'"{folder}"')
    assert {EN(item.label): EN(item.note) for item in offers(teacher.body)[2:]} == {
        "cut.json": "This progress file is damaged, or has been edited. Save a new one.",
        "a.json": "Added to the work of No. 7.",
        "b.JSON": "小美 is new to the class.",
    }
    teacher.press("a.json")
    assert {name: row[0] for name, row in signs(teacher.body).items()} == {"7": "✗1", "8": "·", "小美": "✗1"}
    teacher.act(teacher.body.rows[0].cells[0].action)
    assert headlines(teacher)[1] == "Someone chose: End the phase."


def test_importing_again_or_an_older_file_changes_not_a_byte():
    roster, phone = class_of(), device_with_a_miss()
    older = handed_in("7", phone)
    KeptDrills.start(phone, TOWN, ["hand-limit"], 1).answer(0)
    newer = handed_in("7", phone)
    assert [each.has_news for each in collect(roster, older, newer, newer).taken] == [True, True, False]
    before = on_disk(roster)
    assert [each.has_news for each in collect(roster, newer, older).taken] == [False, False]
    assert (on_disk(roster), names(roster)) == (before, ["7"])


def test_a_learner_who_has_moved_to_another_device_is_the_same_pupil():
    roster, tablet = class_of(), Progress(Store(None))
    collect(roster, first := handed_in("7"))
    handed_in("7", tablet)
    take_over(read_progress(first, ""), tablet)
    assert [each.pupil.name for each in collect(roster, handed_in("7", tablet)).taken] == ["7"]


@pytest.mark.parametrize(("answer", "pupils"), [("It belongs to No. 7", ["7"]), ("Add a new pupil", ["7", "7 (2)"])])
def test_a_second_device_with_the_same_name_waits_for_the_teacher_who_is_asked_once(answer, pupils):
    roster, other = class_of(), [given("other.json", handed_in("7"))]
    collect(roster, handed_in("7"))
    teacher, before = collecting(roster), on_disk(roster)
    teacher.act(teacher.body.groups[0].rows[0].wants.take, other)
    teacher.press("other.json", "Cancel")
    assert (EN(teacher.body.advice), on_disk(roster)) == ("Taken: 0. Refused: 0. Waiting for you: 1.", before)
    teacher.press("other.json", answer)
    assert names(roster) == pupils
    assert [(each.pupil.name, each.has_news) for each in HandIns(roster, other).taken] == [(pupils[-1], False)]


def test_two_files_that_claim_one_seat_both_wait_and_so_does_a_changed_name():
    roster, phone = class_of("7"), device_with_a_miss()
    assert len(collect(roster, handed_in("7"), handed_in("7")).doubtful) == 2
    collect(roster, handed_in("8", phone))
    (doubtful,) = collect(roster, handed_in("9", phone)).doubtful
    assert EN(doubtful.why) == "It says 9, and seems to hold the work of No. 8."


def test_a_pupil_who_came_by_file_can_join_and_leaves_nothing_when_deleted():
    roster = class_of()
    collect(roster, handed_in("Meimei"))
    assert not roster.sign_in("Meimei", "1234")
    assert roster.sign_in("Meimei", "1234", *roster.tickets().values())
    assert not roster.sign_in("Meimei", "4321")
    roster.delete_pupil(*roster.pupils())
    assert not any(b"meimei" in content.lower() for content in on_disk(roster).values())


def test_a_full_class_refuses_a_new_name_and_still_takes_the_rest(monkeypatch):
    monkeypatch.setattr(rosters, "MOST_PUPILS", 1)
    batch = collect(class_of("7"), handed_in("8"), handed_in("7"))
    assert ([each.file for each in batch.refused], [each.name for each in batch.taken]) == (["0.json"], ["1.json"])


def test_work_that_could_not_be_saved_is_not_said_to_be_taken():
    roster = class_of("7")
    roster.store_of(*roster.pupils()).mkdir()
    batch = collect(roster, handed_in("7"))
    assert (batch.taken, "could not be saved" in EN(batch.refused[0])) == ([], True)


ODD = ["", "[", "null", '{"en": 1}', '{"en": "{x}<b>"}', '{"actions": [1, "move"], "seed": "x"}', '{"seed": 1e999}']


@pytest.mark.parametrize(
    "change",
    [
        *({"what": text, "detail": text, "saved": text} for text in ODD),
        *({"outcome": outcome, "detail": '{"card_id": 1}'} for outcome in ("was-right", "was-wrong")),
        {"game": "chess"},
        {"rules": "no-such-rule", "unit": "gone", "step": "<b>"},
        {"kind": "", "day": "9999-99-99", "at": 1e10, "times": 0},
        {"outcome": "right", "day": "9999-99-99", "at": 0},
    ],
    ids=str,
)
def test_a_forged_file_breaks_no_page_of_the_teachers_or_the_learners(change):
    def changed(rows):
        return [row._replace(**{key: change[key] for key in change if key in row._fields}) for row in rows]

    phone, roster = device_with_a_miss(), class_of()
    KeptDrills.start(phone, TOWN, ["hand-limit"], 1).answer(0)
    file = read_progress(handed_in("7", phone), "")
    places = changed(file.places) if "kind" not in change else []
    file = file._replace(attempts=changed(file.attempts), places=places)
    assert collect(roster, as_bytes(file)).taken
    reader = Reader()
    take_over(file, reader.session.progress)
    for route in (routes.Practice(TOWN), routes.Course(TOWN), routes.Scenario(TOWN, "cop-at-the-door")):
        reader.do(reader.session.nav.open, route)
    reader.open(MasteryPresenter, TOWN)
    reader.open(ClassPresenter, roster)
    reader.press("Report", "Save for Excel", "Back", "Who needs help")
    for at in range(len(reader.find("sign"))):
        if (cell := reader.find("sign")[at]).tag == "button":
            reader.tap(cell)
            reader.do(reader.session.nav.pop)
    assert isinstance(reader.session.top, NeedsPresenter)
