"""From the list to the door: importing, names, slips and a closed class."""

import re

import pytest

from tests.classroom.class_list.lists import NAMES, PASTED
from tests.classroom.pupils import running_class, tablet
from tests.classroom.worked import miss_the_cop
from tests.presenters.screens import class_without_a_server
from tests.presenters.visitor import Visitor
from tests.support import EN, run
from tests.terminal.driving import in_event_loop, learner
from tutor.classroom.class_list.enrolment import Enrolment
from tutor.classroom.class_list.reading import read_pasted
from tutor.classroom.printing.slips import slips_page
from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.learning.progress import results
from tutor.presenters import routes


def listed(text=PASTED, *, keeps_names=True):
    roster = Roster.named("3A")
    Enrolment(roster).take(read_pasted(text), keeps_names=keeps_names)
    return roster


def seats(pupils):
    return [pupil.name for pupil in pupils]


def is_on_disk(roster, name):
    return name.encode() in (roster.folder / "class.sqlite3").read_bytes()


def at_the_pupils(roster):
    teacher = Visitor()
    teacher.session.change(teacher.session.nav.open, routes.Class(roster.folder.name))
    teacher.press("Pupils…")
    return teacher


def test_the_command_keeps_names_only_when_asked_and_the_report_lists_everyone(tmp_path):
    (path := tmp_path / "名單.csv").write_bytes(PASTED.encode("cp950"))
    told = "3A\nThe list has 5 pupils: seats 1–3 and 21–22.\nNo names are kept.\n"
    assert run("roster", path, "--class", "3A") == (0, told, "")
    (roster,) = Roster.all()
    assert not is_on_disk(roster, NAMES[1])
    assert all(f"No. {seat}" in run("report")[1] for seat in NAMES)
    run("roster", path, "--names")
    assert [*roster.names().values()] == [*NAMES.values()]
    run("roster", path)
    assert not is_on_disk(roster, NAMES[1])


def test_a_bad_list_makes_no_class(tmp_path):
    (path := tmp_path / "a.csv").write_text("1\n2\n2")
    assert run("roster", path) == (2, "", "a.csv: Seat 2 is there more than once, in rows 2 and 3.\n")
    assert Roster.all() == []


def test_importing_again_keeps_work_and_pins_and_drops_only_seats_never_used():
    roster = Roster.named("3A")
    roster.sign_in("02號", "1234")
    listed()
    miss_the_cop(roster, worker := roster.find("21"))
    told = Enrolment(roster).take(read_pasted("1\n2\n4"), keeps_names=False)
    assert (seats(roster.pupils()), EN(told[-1])) == (
        ["1", "02", "4", "21"],
        "Not on the list, but kept with any work: No. 21.",
    )
    assert results.has_work(roster.store_of(worker))
    assert [bool(roster.sign_in("2", pin)) for pin in ("9999", "1234")] == [False, True]
    assert roster.names()[roster.find("1").id] == NAMES[1]


def test_a_list_that_overfills_the_class_changes_nothing(monkeypatch):
    roster = listed("1\n2")
    monkeypatch.setattr("tutor.classroom.roster.MOST_PUPILS", 3)
    with pytest.raises(InvalidFile):
        listed()
    assert (seats(roster.pupils()), len(roster.listed()), roster.names()) == (["1", "2"], 2, {})


def test_slips_stay_right_through_reprinting_and_lock_out_nobody_with_a_pin():
    enrolment = Enrolment(roster := listed())
    roster.sign_in("1", "own")
    enrolment.give_slips()
    pins = [enrolment.slips()[pupil.id] for pupil in roster.pupils()]
    listed(f"{PASTED}23\t<b>")
    enrolment.give_slips()
    page = slips_page(roster, ["en"])
    assert (re.findall(r"<dd>(\d{4})<", page)[:5], page.count("<section>"), "&lt;b&gt;" in page) == (pins, 6, True)
    tries = [("1", pins[0]), ("1", "own"), ("2", "own"), ("2", pins[1])]
    assert [bool(roster.sign_in(*each)) for each in tries] == [True, True, False, True]
    roster.reset_pin(roster.find("21"))
    assert not roster.sign_in("21", pins[3])
    enrolment.withdraw_slips()
    assert [bool(roster.sign_in(*each)) for each in (("2", "own"), ("2", pins[1]), ("3", "own"))] == [False, True, True]


def test_the_teacher_pastes_a_list_and_sees_who_has_not_joined():
    teacher = at_the_pupils(roster := Roster.named("3A"))
    teacher.press("Paste the class list")
    teacher.fill(rows=f"{PASTED}1\t張三")
    assert "Seat 1 is there more than once" in EN(teacher.body.problem)
    teacher.fill(rows=f"\t{PASTED}".replace("\n", "\n\t"))
    assert roster.pupils() == []
    teacher.press("Keep the names too", "Only those on the list")
    assert (Enrolment(roster).is_closed, "No. 1 王小明" in teacher.labels) == (True, True)
    teacher.session.nav.stack[-2].server = class_without_a_server(roster)
    roster.sign_in("2", "1234")
    assert teacher.top.poll()
    teacher.press("Forget the names", "Forget the names")
    assert [(EN(each.title), [EN(row.label) for row in each.rows]) for each in teacher.body.groups[:2]] == [
        ("Not joined yet: 4", ["No. 1", "No. 3", "No. 21", "No. 22"]),
        ("Joined: 1", ["No. 2"]),
    ]
    assert not is_on_disk(roster, NAMES[1])
    roster.begin_lesson()
    assert len(roster.not_joined()) == 5


@pytest.mark.sweep
@in_event_loop
async def test_a_closed_class_admits_its_list_and_tells_no_pupil_a_name():
    enrolment = Enrolment(roster := listed())
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        assert [(await ann.join(name))[0] for name in ("Ann", "０１")] == [200, 200]
        enrolment.set_closed(True)
        enrolment.give_slips()
        pin = enrolment.slips()[roster.find("2").id]
        assert "on your slip" in (await kai.get())[1]
        tries = [("Ann", "1234"), ("4", "1234"), ("2", f"{(int(pin) + 1) % 10_000:04}"), ("2", pin)]
        statuses, pages = zip(*[await kai.join(*each) for each in tries], strict=True)
        assert (statuses, "not on the class list" in pages[0]) == ((403, 403, 403, 200), True)
        assert not any(name in page for name in NAMES.values() for page in (*pages, ann.html))
        assert seats(roster.not_joined()) == ["3", "21", "22"]
        enrolment.put_on_list(roster.find("Ann"))
        assert (await kai.join("Ann"))[0] == 200


@pytest.mark.sweep
@pytest.mark.parametrize("is_typed", [False, True])
@in_event_loop
async def test_rows_are_pasted_in_a_terminal_at_once_or_as_keys(is_typed):
    from textual.events import Paste

    roster = Roster.named("3A")
    async with learner() as ann:
        await ann.do(ann.session.nav.open, routes.Class(roster.folder.name))
        for text in ("Pupils…", "Paste the class list"):
            await ann.click(text)
        if is_typed:
            await ann.press("1", "tab", "A", "enter", "2", "tab", "B", "down", "enter")
        else:
            ann.app.post_message(Paste("1\tA\r2\tB\r"))
            await ann.press()
            await ann.press("f3")
        await ann.click("Keep the names too")
    assert [*roster.names().values()] == ["A", "B"]
