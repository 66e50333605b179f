"""A hand-in under the wrong name is asked about, and can be put right at any time."""

import pytest

from tests.classroom.at_home import device_with_a_miss, given, handed_in
from tests.classroom.test_collecting import collect, collecting, names
from tests.classroom.worked import COP, TOWN, class_of, drill, miss_the_cop, pass_the_cop, progress_of
from tests.learning.keeping import answer
from tests.presenters.visitor import offers
from tests.support import EN
from tutor.classroom.ledger import Ledger
from tutor.classroom.reports.report import Report
from tutor.files.problems import InvalidFile
from tutor.learning.progress.carried.progress_file import as_bytes, read_progress
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store, peek


def work(roster, name):
    store = roster.store_of(roster.find(name))
    places = "SELECT game, kind, unit, step, saved, under_way, at FROM place WHERE kind = 'scenario'"
    return sorted(peek(store, "SELECT * FROM attempt")), sorted(peek(store, places))


def hand_in(teacher, **files):
    teacher.act(teacher.body.groups[0].rows[0].wants.take, [given(*each) for each in files.items()])


def device_that_finished():
    kept = KeptScenario(phone := Progress(Store(None)), COP)
    for _ in COP.scenario.steps:
        answer(kept, go_on=True)
    return phone


@pytest.fixture
def roster():
    roster = class_of("12", "21")
    KeptScenario(progress_of(roster, roster.find("12")), COP).arrive()
    drill(roster, roster.find("12"), "hand-limit", right=False)
    return roster


@pytest.mark.parametrize("device", [device_with_a_miss, device_that_finished])
def test_a_new_device_under_a_name_with_work_waits_and_a_wrong_answer_is_put_right_later(roster, device):
    teacher, before, phone = collecting(roster), work(roster, "12"), device()
    hand_in(teacher, first=handed_in("12", phone))
    teacher.press("first")
    assert ("No. 12 already has work" in EN(teacher.body.advice), work(roster, "12")) == (True, before)
    teacher.press("It belongs to No. 12")
    KeptDrills.start(phone, TOWN, ["hand-limit"], 2).answer(0)
    hand_in(teacher, second=(latest := handed_in("12", phone)))
    assert work(roster, "12") != before

    teacher = collecting(roster)
    teacher.press("Files taken so far", "first", "Give it to another pupil", "It belongs to No. 21")
    replies = [EN(item.note) for item in offers(teacher.body) if item.has_reply]
    assert (work(roster, "12"), replies) == (before, ["first now belongs to No. 21."])
    assert {row[1] for row in work(roster, "21")[0]} == {row.id for row in read_progress(latest, "").attempts}
    assert [(each.pupil.name, each.has_news) for each in collect(roster, latest).taken] == [("21", False)]


def test_a_corrected_name_says_where_the_work_went_and_offers_to_move_it(roster):
    teacher, before, phone = collecting(roster), work(roster, "12"), device_with_a_miss()
    hand_in(teacher, first=handed_in("12", phone))
    teacher.press("first", "It belongs to No. 12")
    hand_in(teacher, second=handed_in("21", phone))
    teacher.press("second")
    assert EN(teacher.body.advice).startswith("It says 21, and seems to hold the work of No. 12.")
    teacher.press("It belongs to No. 21", "Move them to No. 21")
    assert (work(roster, "12"), {each.pupil.name for each in Ledger(roster).entries()}) == (before, {"21"})


def test_a_file_with_another_pupils_very_answers_waits_whatever_it_is_called(roster):
    collect(roster, original := handed_in("21"))
    copy = read_progress(original, "")._replace(nickname="30", ids=["a" * 24])
    (doubtful,) = collect(roster, as_bytes(copy)).doubtful
    assert EN(doubtful.why) == "It says 30, and seems to hold the work of No. 21."


def test_undoing_keeps_earlier_files_other_devices_and_what_the_pupil_did_since(roster):
    ledger, pupil, phone = Ledger(roster), roster.find("21"), device_that_finished()
    ledger.take("wrong", read_progress(handed_in("21", phone), ""), pupil)
    ledger.take("own", own := read_progress(handed_in("21"), ""), pupil)
    wrong, kept = ledger.entries()
    for _ in range(2):
        ledger.undo([wrong])
        assert {row[1] for row in work(roster, "21")[0]} == {row.id for row in own.attempts}
    ledger.undo([kept])
    assert (work(roster, "21"), ledger.senders()) == (([], []), [])

    ledger.take("wrong", read_progress(handed_in("21", phone), ""), pupil)
    pass_the_cop(roster, pupil)
    ledger.undo(ledger.entries())
    assert Report(roster).has_finished(pupil, COP)


def test_the_latest_file_is_undone_alone_and_a_pupil_who_was_only_a_file_goes_with_it(roster):
    teacher, phone = collecting(roster), device_with_a_miss()
    hand_in(teacher, first=handed_in("Mei", phone))
    before = work(roster, "Mei")
    KeptDrills.start(phone, TOWN, ["hand-limit"], 2).answer(0)
    hand_in(teacher, second=handed_in("Mei", phone))
    teacher.press("Files taken so far", "second", "Undo this hand-in")
    assert work(roster, "Mei") == before
    teacher.press("first", "Undo this hand-in")
    assert (names(roster), teacher.labels) == (["12", "21"], ["Back"])


def test_a_move_that_cannot_be_saved_loses_nothing(roster):
    ledger = Ledger(roster)
    ledger.take("a", read_progress(handed_in("12"), ""), roster.find("12"))
    before = work(roster, "12"), ledger.entries()
    roster.store_of(roster.find("21")).mkdir()
    with pytest.raises(InvalidFile):
        ledger.move(ledger.entries(), roster.find("21"))
    assert (work(roster, "12"), ledger.entries()) == before


def test_first_files_are_taken_together_but_not_two_that_claim_one_name():
    roster = class_of("1", "2", "3")
    for pupil in roster.pupils():
        miss_the_cop(roster, pupil)
    teacher = collecting(roster)
    hand_in(teacher, a=handed_in("1"), b=handed_in("2"), c=handed_in("3"), d=handed_in("3"))
    teacher.press("Trust the names on these: No. 1")
    assert EN(teacher.body.advice) == "Taken: 2. Refused: 0. Waiting for you: 2."
