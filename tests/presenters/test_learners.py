"""Several people on one device: nobody's work is shown, handed in or erased as someone else's."""

import pytest

from tests.classroom.at_home import homework
from tests.classroom.worked import TOWN
from tests.presenters.test_handing_in import choose
from tests.presenters.test_units import said
from tests.presenters.visitor import Visitor, rows
from tests.support import EN
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.learning.progress.carried.progress_file import read_progress
from tutor.presenters.pages.lists import Option


def files(phone):
    return [read_progress(file.content, file.name) for file in phone.session.downloads]


@pytest.fixture
def phone(tmp_path):
    """Mei has done the first scenario of the homework."""
    choose(phone := Visitor(surroundings=IN_A_BROWSER), "Open", homework(tmp_path / "teacher")[1], "Mei")
    phone.press("Next")
    phone.play_scenario()
    phone.act(phone.session.nav.go_home)
    return phone


def who(visitor):
    visitor.act(visitor.session.nav.go_home)
    return EN(visitor.body.who.status)


def work(visitor):
    return len(visitor.progress.attempts(TOWN).all())


def hand_in(visitor, nickname, *answers):
    visitor.act(visitor.session.nav.go_home)
    visitor.press("Hand in")
    visitor.fill(nickname=nickname)
    visitor.press(*answers)


def add(visitor, name):
    visitor.act(visitor.session.nav.go_home)
    visitor.press("Change learner")
    visitor.act(visitor.body.field.send, name)


def test_home_and_the_list_show_who_is_learning(phone):
    hand_in(phone, "7", "The same person")
    assert who(phone) == "Mei (7)"
    phone.press("Change learner")
    assert [EN(each.item.label) for each in rows(phone.body, Option) if each.is_chosen] == ["Mei (7)"]
    assert Visitor().title == "Who is learning?"


def test_a_new_name_on_a_hand_in_starts_a_new_learner_and_relabels_nothing(phone):
    hand_in(phone, "Mei")
    hand_in(phone, "8", "Someone else")
    assert (len(files(phone)), "nothing to hand in yet" in said(phone)) == (1, True)
    assert (who(phone), work(phone), phone.labels[1]) == ("8", 0, "The whole unit (0/3)")
    hand_in(phone, "８")
    first, second = files(phone)
    assert (first.nickname, bool(first.attempts), second.attempts, first.ids == second.ids) == ("Mei", True, [], False)


def test_a_guest_is_asked_only_once_the_work_has_a_name(phone):
    phone.press("Change learner", "Guest", "Next")
    phone.play_scenario()
    hand_in(phone, "3")
    hand_in(phone, "4")
    assert (len(files(phone)), EN(phone.body.advice)) == (1, "This is the work of Guest (3). Is 4 someone else?")


def test_a_siblings_name_hands_in_the_siblings_work(phone):
    hand_in(phone, "7", "The same person")
    add(phone, "Bo")
    hand_in(phone, "7", "Hand in the work of Mei (7)")
    assert (files(phone)[1], who(phone)) == (files(phone)[0], "Mei (7)")
    add(phone, "Bo")
    add(phone, "７")
    assert (who(phone), phone.progress.learners()) == ("Mei (7)", ["Bo", "Mei"])


def test_a_renamed_learner_keeps_their_work_and_their_place_in_class(phone):
    hand_in(phone, "Mei")
    add(phone, "Bo")
    phone.press("Change learner", "Mei", "Change learner", "Rename")
    phone.fill(name="bo")
    assert "Someone else here is called bo" in EN(phone.body.problem)
    phone.fill(name="May")
    hand_in(phone, "Mei")
    assert (files(phone)[1], who(Visitor()), phone.progress.learners()) == (files(phone)[0], "May (Mei)", ["Bo", "May"])


def test_starting_afresh_makes_a_stranger_of_one_learner_only(phone):
    hand_in(phone, "Mei")
    add(phone, "Bo")
    phone.press("Next")
    phone.play_scenario()
    add(phone, "Mei")
    phone.press("Change learner", "Start afresh", "Cancel")
    assert work(phone)
    phone.press("Start afresh", "Erase it all")
    hand_in(phone, "Mei")
    first, second = files(phone)
    assert (second.attempts, second.places, second.ids == first.ids) == (
        [],
        [],
        False,
    )
    add(phone, "Bo")
    assert work(phone)


@pytest.mark.parametrize("change", ["Rename", "Start afresh", "Delete"])
def test_a_second_window_follows_and_brings_no_old_work_back(phone, change):
    window = Visitor()
    window.press("Play your first game")
    phone.session.poll()
    phone.press("Change learner", change)
    phone.fill(name="May") if change == "Rename" else phone.press(phone.labels[1])
    assert not window.act(window.body.tiles[0].action)
    assert (window.title, who(window)) == ("Tabletop Tutor", {"Rename": "May", "Delete": "Guest"}.get(change, "Mei"))
    assert Visitor().progress.store.read("SELECT 1 FROM place WHERE learner = 'Mei'") == []
    assert window.session.units()


def test_quitting_asks_while_progress_is_unsaved(home):
    mei = Visitor()
    (path := mei.progress.store.path).unlink(missing_ok=True)
    path.mkdir(parents=True)
    mei.press("Play your first game")
    mei.act(mei.session.quit)
    assert (mei.session.is_over, "will be lost" in EN(mei.body.advice)) == (False, True)
    mei.press("Cancel")
    path.rmdir()
    mei.act(mei.session.quit)
    assert (mei.session.is_over, mei.progress.store.is_behind) == (True, False)
