"""The drawings, the talk clock, the rematch and Correct."""

import time
from xml.etree import ElementTree

import pytest

from tests.box.test_changes import change, scored_night, seat
from tests.box.test_hosting import NIGHT, TOWN, Table, night, town
from tests.support import EN
from tutor.engine.chance import Chance
from tutor.engine.jobs.drawing import Sheet
from tutor.engine.position import Position
from tutor.games import load_drawings, load_game
from tutor.learning.play.hosted_game import HostedGame
from tutor.wording.pictures import picture


def asked_for(game_id, prompt, players):
    names = []
    sheet = Sheet(lambda name: names.append(name) or picture(f"{game_id}/{name}") or picture(name))
    load_drawings(game_id)[prompt.drawing](sheet, prompt, players)
    assert not "".join(ElementTree.fromstring(sheet.svg).itertext())
    assert all(picture(f"{game_id}/{name}") or picture(name) for name in names)
    return names


@pytest.mark.sweep
@pytest.mark.parametrize(("game_id", "players"), [(each, n) for each in (NIGHT, TOWN) for n in load_game(each).players])
def test_every_drawing_is_reached_has_no_words_and_shows_this_table(game_id, players):
    hosted, seen = HostedGame.begin(load_game(game_id), Position.new_game("ABCDEFGHIJKL"[:players], 1)), set()
    chance = Chance(players)
    while not hosted.is_over and len(hosted.path) < 200:
        if (prompt := hosted.prompt).drawing:
            seen.add(prompt.drawing)
            names = asked_for(game_id, prompt, players)
            if (game_id, prompt.drawing) == (NIGHT, "layout"):
                assert sum(name.startswith("faces/") for name in names) == players
                assert sorted(name for name in names if name in hosted.game.roles) == sorted(prompt.pictures)
            elif game_id == TOWN:
                assert len(set(names) & set(hosted.game.roles)) == players
        hosted.answer(chance.pick([each for each in prompt.choices if not each.refusal]).value)
    assert seen == set(load_drawings(game_id))


@pytest.fixture
def wind(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr("tutor.presenters.box.clock.time.time", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def left(table):
    return round(table.body.countdown.ends - time.monotonic())


def test_the_talk_clock_runs_on_behind_the_lookup_a_change_and_a_restart(wind):
    (table := night()).go_on_to("One minute")
    table.press("Start the clock")
    table.use("rules")
    wind(20)
    table.use("back")
    assert left(table) == 40
    change(table, "Set a total", "Kai", total="1")
    assert left(table) == left(Table()) == 40
    table.use("rules")
    wind(40)
    assert (table.session.poll(), EN(table.session.page().summons.label)) == (True, "Time is up.")
    table.act(table.session.page().summons.action)
    assert (EN(table.body.warning), table.body.calls, table.labels[0]) == ("Time is up.", (), "Vote now")
    table.press("Start the clock", "Stop")
    assert (table.body.countdown, table.labels[0]) == (None, "Start the clock")
    table.press("Start the clock", "Vote now")
    table.use("undo")
    assert table.body.countdown is None


def test_a_rematch_keeps_the_players_and_house_rules_and_asks_if_too_few_are_left():
    table = town()
    change(table, "House rules", "The hand limit", "Done")
    for name in ("Kai", "Mei"):
        table.session.change(table.top._kept.hosted.set_total, ["Ann", "Kai", "Mei"].index(name), 0)
        while not table.body.is_over and "'s turn" not in table.says:
            table.act(table.body.tiles[-1].action)
    table.press("Play again", "Next", "Firefighter", "Butcher", "Priest", "Next", "Next", "Mei")
    assert (Table().totals, table.top.table_context.rulings) == ([5, 4, 3], {"hand-limit": "printed-life"})
    seat(table, "Mei")
    table.go_on_to("wins")
    table.press("Play again")
    table.fill(names="Mei\r\nBo Li\nLin\n")
    table.press("Next", "Nurse")
    assert table.says == "Which character is Bo Li?"


def test_names_are_shown_one_to_a_line():
    (table := town()).use("correct")
    table.press("Change the players")
    assert (table.body.takes_rows, table.body.texts) == (True, {"names": "Ann\nKai\nMei"})


def test_correct_heads_each_turn_and_no_two_of_its_entries_look_alike():
    table = town()
    table.press("Zombies!", "Cop", "Cop", "That's all", "Nothing more", "That is what", "Next player", "No zombies")
    table.use("correct")
    groups = table.body.groups[1:]
    assert [EN(group.title) for group in groups] == ["Round 1: Kai's turn", "Round 1: Ann's turn", "Setting up"]
    assert all(len({EN(item.label) for item in group.items}) == len(group.items) for group in groups)


def test_going_over_ends_when_a_correction_takes_away_the_page_that_the_game_was_on():
    table = scored_night()
    table.press("Next round")
    change(table, "Set a total", "Kai", total="8")
    table.go_on_to("Dawn")
    table.press("Work out", "farm", "Wolf", "forest", "Goose", "forest", "Leopard", "farm", "Cow", "farm")
    table.press("farm", "forest", "That's all")
    assert table.body.is_over
    table.use("correct")
    table.press("Where did Mei, the Goose", "farm")
    assert (table.labels, table.body.warning) == (["Next round"], "")


def test_going_over_ends_when_the_fight_that_the_game_was_in_never_happened():
    table = town()
    table.press("Zombies!", "Cop", "That's all")
    table.use("correct")
    table.press("Ann's turn", "No zombies")
    assert table.body.warning == ""


def test_going_over_lasts_while_earlier_answers_are_still_to_be_used():
    table = town()
    table.press("No zombies", "Next player", "No zombies")
    table.use("correct")
    table.press("Ann's turn, as the Firefighter (2", "Placed")
    assert "going over" in EN(table.body.warning)
    table.press("Clinic")
    assert (table.says[:10], table.body.warning) == ("Kai's turn", "")
