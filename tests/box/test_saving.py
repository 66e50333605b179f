"""A game with the box that is closed, damaged, unsaved or open in two windows."""

import pytest

from tests.box.test_hosting import NIGHT, Table, night, play_round
from tutor.learning.progress.places import Kind


def test_closing_loses_nothing_and_a_second_window_never_rolls_the_game_back():
    table = night()
    table.go_on_to("Everyone hides")
    other = Table()
    assert other.says == table.says
    play_round(table)
    assert not other.act(other.body.tiles[0].action)
    assert other.totals == table.totals == Table().totals != [0] * 5


@pytest.mark.parametrize(
    "saved", ["", "[", '{"format": 2}', '{"format":1,"names":[1],"rulings":{},"seed":0,"answers":{}}']
)
def test_a_damaged_game_is_let_go(saved):
    night().progress.place(NIGHT, Kind.BOX, "latest").save(saved, replacing=True)
    assert Table().labels[0] == "Start a new game"


def test_a_clock_from_a_later_release_is_let_go_and_its_game_is_not():
    (table := night()).go_on_to("One minute")
    table.press("Start the clock")
    place = table.progress.place(NIGHT, Kind.BOX, "latest")
    place.save(place.saved.text, place.saved.step.replace('"format": 1', '"format": 2'))
    assert (Table().says, Table().labels[0]) == (table.says, "Start the clock")


def test_a_correction_that_another_window_has_overtaken_is_dropped():
    play_round(table := night())
    table.use("correct")
    table.press("Where did Mei")
    (other := Table()).press("Next round")
    table.press("farm")
    assert (table.title, Table().totals) == ("Correct an entry", other.totals)


def test_a_game_that_is_not_saved_says_so_and_is_not_dropped_unasked():
    table = night()
    table.progress.store.doubt("The disk is full.")
    table.press("Next")
    assert table.session.page().is_unsaved
    table.session.change(table.session.quit)
    assert (table.session.is_over, "Cancel" in table.labels) == (False, True)
