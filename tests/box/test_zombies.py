"""What the host of Zombie Town remembers, and how a table puts it right."""

import pytest

from tests.box.test_changes import QUIET_TURN, change
from tests.box.test_hosting import Table, town
from tests.support import ZH

pytestmark = pytest.mark.sweep


def faced(table):
    return [[picture.split("/")[1] for picture in total.cards] for total in table.body.totals]


def bitten_by(*zombies):
    """At Ann's second turn."""
    table = town()
    table.press("Zombies!", *zombies, "That's all", "Nothing more", "That is what", "Next player", *QUIET_TURN * 2)
    return table


def test_a_fight_starts_from_the_zombies_that_were_left():
    table = bitten_by("Cop", "Cop", "Fat")
    assert (faced(Table()), table.labels[0]) == ([["cop", "cop", "fat"], [], []], "Zombies! What happens?")
    table.press("Zombies!", "Take one away", "Fat", "Take one away", "That's all", "Nothing more")
    assert table.says == "Ann goes from 2 life to 1."
    table.press("We were only asking")
    assert faced(table)[0] == ["cop", "cop", "fat"]
    table.press("No zombies")
    assert faced(table) == [[], [], []]


def test_in_chinese_one_count_does_not_seem_to_cover_two_kinds():
    assert "2 隻警察殭屍和 1 隻胖子殭屍" in "".join(ZH(note.text) for note in bitten_by("Cop", "Cop", "Fat").body.notes)


def test_zombies_that_are_sent_or_entered_for_another_player_wait_for_their_turn():
    table = town()
    table.press("Zombies!", "Cop", "That's all", "Shopping Cart", "Cop", "Kai", "Nothing more", "That is what")
    table.press("Change zombies", "Mei", "Fat", "That's all", "Next player")
    assert (faced(table), "Still there" in table.notes) == ([[], ["cop"], ["fat"]], True)


def test_a_supermarket_sends_away_one_of_the_zombies_that_a_fight_left():
    table = town()
    table.press("No zombies", "Placed", "Supermarket", *QUIET_TURN * 2, "Not a zombie")
    table.press("Zombies!", "Cop", "Fat", "That's all", "Nothing more", "That is what")
    table.press("Use the Supermarket", "Cop", "Mei")
    assert faced(table) == [["fat"], [], ["cop"]]
    assert "Leave in front" not in table.notes
    assert "Use the Supermarket" not in table.labels


def test_a_correction_that_changes_what_was_remembered_asks_about_the_next_fight_again():
    table = bitten_by("Cop")
    table.press("Zombies!", "That's all", "Nothing more", "That is what")
    table.use("correct")
    table.act([item for group in table.body.groups for item in group.items if item.picture.endswith("/cop")][-1].action)
    table.press("Fat")
    assert (table.says, faced(table)[0]) == ("Which zombies are in front of Ann?", ["fat"])


def test_a_fight_that_the_table_settles_goes_on_to_the_move_phase():
    table = town()
    table.press("We settled", "4", "Cop", "That's all")
    assert (table.totals[0], faced(table)[0], table.labels[0]) == (4, ["cop"], "Next player")
    table.press("Next player", "We settled", "0", "No")
    assert table.says == "Kai is out."


@pytest.mark.parametrize(
    "taps",
    [
        ("Gas Station used",),
        ("Not a zombie", "Gas Station used"),
        ("Not a zombie", "We settled", "5", "That's all", "Gas Station used"),
    ],
)
def test_a_spent_gas_station_is_tested_no_more_and_can_be_placed_again(taps):
    table = town()
    table.press("No zombies", "Placed", "Gas Station", *QUIET_TURN * 2, *taps)
    assert not any(words in table.notes for words in ("found you", "Draw 2 cards", "Gas Station"))
    table.press(table.labels[0], "Placed", "Gas Station", "No zombies")
    assert table.says.startswith("Ann's turn")


@pytest.mark.parametrize("taps", [("Change a life", "Kai", "2", "Next player"), ("Next player", "Kai is not out", "2")])
def test_a_player_who_was_marked_out_comes_back_and_takes_their_turn(taps):
    table = town()
    table.press("No zombies", "Change a life", "Kai", "0", "No", "Next", *taps)
    assert (table.says, table.totals) == ("Kai's turn, as the Butcher", [5, 2, 3])


@pytest.mark.parametrize(
    ("answer", "says", "zombies"), [("Yes", "Then flip a card to keep the Clinic", ["cop"]), ("No,", "Ann's turn", [])]
)
def test_a_player_who_comes_back_keeps_what_was_in_front_of_them_unless_it_was_cleared(answer, says, zombies):
    table = town()
    table.press("We settled", "4", "Cop", "That's all", "Placed", "Clinic", *QUIET_TURN, "No zombies")
    table.press("Change a life", "Ann", "0", "No", "Next", "Next player", "Ann is not out", "4", answer)
    assert (says in table.says, faced(table)[0]) == (True, zombies)


def test_a_game_that_a_wrong_death_ended_goes_on():
    table = town()
    table.press("No zombies", "Change a life", "Kai", "0", "No", "Next", "Change a life", "Mei", "0", "No")
    assert table.body.is_over
    change(table, "Set a total", "Mei", total="1")
    assert (Table().says[:10], table.totals, table.notes[:11]) == ("Ann's turn", [5, 0, 1], "Mei is back")
