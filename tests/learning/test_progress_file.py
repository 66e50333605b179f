import json
import random
from contextlib import suppress

import pytest

from tests.classroom.at_home import device_with_a_miss, handed_in
from tests.classroom.worked import COP, TOWN
from tests.learning.keeping import answer, undo
from tests.support import EN
from tutor.files.problems import InvalidFile
from tutor.learning.content.course import course
from tutor.learning.progress.carried import carrying
from tutor.learning.progress.carried.progress_file import MOST_BYTES, as_bytes, read_progress
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.mastery import Mastery
from tutor.learning.progress.store import Store


def refusal(content):
    with pytest.raises(InvalidFile) as caught:
        read_progress(content, "7.json")
    assert EN(caught.value).startswith("7.json: ")
    return EN(caught.value)


def carry(source, target):
    return carrying.take_over(read_progress(handed_in("7", source), ""), target)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_the_same_however_an_editor_has_saved_it(encoding):
    content = handed_in("小美")
    text = json.dumps(json.loads(content), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert read_progress(text.encode(encoding), "") == read_progress(content, "")


def test_no_cut_and_no_changed_byte_passes_for_other_work():
    content, chance = handed_in("7").strip(), random.Random(1)
    whole = read_progress(content, "")
    for end in range(0, len(content), 7):
        refusal(content[:end])
    for at in range(len(content)):
        with suppress(InvalidFile):
            assert read_progress(content[:at] + chance.randbytes(1) + content[at + 1 :], "") == whole


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "damaged"),
        (b"PK\3\4", "unzip it first"),
        (b'{"a": 1}', "not a progress file"),
        (b"[" * 100_000, "not a progress file"),
        (b'{"kind": "tabletop-tutor-progress", "format": 3}', "newer"),
        (b" " * (MOST_BYTES + 1), "larger than 4 MB"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_told_what_it_is(content, why):
    assert why in refusal(content)


@pytest.mark.parametrize(
    "change", [{"at": float("nan")}, {"times": 1 << 70}, {"outcome": "won"}, {"game": "../x"}, {"what": None}], ids=str
)
def test_a_good_checksum_does_not_let_a_bad_value_in(change):
    file = read_progress(handed_in("7"), "")
    assert "damaged" in refusal(as_bytes(file._replace(attempts=[file.attempts[0]._replace(**change)])))


def test_work_goes_to_and_fro_between_two_devices_and_is_counted_once():
    phone, tablet = device_with_a_miss(), Progress(Store(None))
    KeptDrills.start(tablet, TOWN, ["hand-limit"], 1).answer(0)
    assert carry(phone, tablet)
    kept = KeptScenario(tablet, COP)
    assert kept.play.stage is KeptScenario(phone, COP).play.stage
    undo(kept)
    for _ in COP.scenario.steps[1:]:
        answer(kept, go_on=True)
    phone.leave()
    assert carry(tablet, phone)
    assert (carry(phone, tablet), carry(tablet, phone)) == (0, 0)
    assert phone.attempts(TOWN).all() == tablet.attempts(TOWN).all()
    assert Mastery(phone, TOWN).levels() == Mastery(tablet, TOWN).levels()
    assert phone.done_in(course(TOWN)) == {COP}
    assert phone.go_on_with(course(TOWN)) != COP


def test_it_holds_one_learners_work_and_nothing_of_the_others_or_of_the_settings():
    progress = device_with_a_miss()
    progress.remember("theme", "light")
    progress.become("Bo")
    file = read_progress(content := handed_in("Bo", progress), "")
    assert (file.attempts, file.places, b"light" in content) == ([], [], False)


def test_when_not_all_fits_what_was_finished_and_the_latest_are_kept(monkeypatch):
    progress = Progress(Store(None))
    progress.finish(lesson := next(material for material in course(TOWN).materials if material.kind == "lesson"))
    for seed in range(6):
        KeptDrills.start(progress, TOWN, ["hand-limit"], seed).answer(0)
    everything = carrying.pack_up(progress, "7").attempts
    monkeypatch.setattr(carrying, "MOST_ROWS", 3)
    kept = carrying.pack_up(progress, "7").attempts
    assert (kept[0].material, kept[1:]) == (lesson.id, everything[-2:])
