"""A game with the box that was saved in any format goes on from the same page."""

from pathlib import Path

import pytest

from tests.box.test_hosting import Table
from tutor.learning.progress.places import Kind
from tutor.presenters import routes


def opened(game_id, file):
    table, saved = Table(), Path(__file__).parent / file
    table.progress.place(game_id, Kind.BOX, "latest").save(saved.read_text("utf-8"), replacing=True)
    table.session.change(table.session.nav.open, routes.Host(game_id))
    return table


@pytest.mark.parametrize(
    ("game_id", "name", "says", "totals"),
    [
        ("animals-night", "animals-night", "Everyone hides.", [2, 2, 0, 0, 2]),
        ("zombie-town", "zombie-town", "Bo's turn, as the Nurse", [5, 0, 1, 3, 4]),
        # What was answered before the host remembered anything means the same.
        ("zombie-town", "zombies-entered-twice", "Kai's turn, as the Butcher", [3, 4, 3]),
        ("animals-night", "votes-that-disagree", "Deal the cards. Who is the Rooster?", [2, 2, 0, 3, 2]),
    ],
)
def test_a_saved_game_goes_on(game_id, name, says, totals):
    table = opened(game_id, f"box-1/{name}.json")
    assert (table.says, table.totals) == (says, totals)
    table.act(table.body.tiles[0].action)
    table.use("undo")
    assert (Table().says, Table().totals) == (says, totals)


def test_a_game_of_format_2_keeps_its_changes_and_can_undo_them():
    table = opened("animals-night", "box-2/animals-night.json")
    assert (table.totals, table.top.table_context.rulings) == ([2, 0, 7, 2, 0], {"center-cards": "ignored"})
    table.use("undo")
    assert table.totals == [2, 0, 0, 2, 0]


def test_a_hand_that_was_dealt_out_in_a_fight_is_not_asked_about_again():
    table = opened("zombie-town", "box-1/bombardment.json")
    assert (table.says, table.totals) == ("Kai is out, but still takes a turn", [5, 0, 3])
