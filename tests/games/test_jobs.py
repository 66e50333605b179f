"""Only a game's rules are required, and its other jobs are loaded when they are asked for."""

import json
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN, file_text
from tutor.cli import main
from tutor.engine.moves import SEATS
from tutor.games import game_ids
from tutor.learning.play.new_table import new_table
from tutor.learning.rooms.room import Room
from tutor.presenters.pages.page import Use
from tutor.translating.extract import seed_messages


def jobs_loaded(script):
    printed = subprocess.check_output(
        [sys.executable, "-c", f"{script}\nimport sys; print(*sys.modules)"], encoding="utf-8"
    )
    return set(re.findall(r"tutor\.games\.\w+\.(\w+)", printed))


def test_a_launch_and_what_it_makes_ready_load_only_rules():
    script = """
from tests.presenters.visitor import Visitor
from tutor.games import game_ids, load_game
Visitor().body, [*map(load_game, game_ids())]"""
    assert jobs_loaded(script) == {"rules"}


def test_a_rule_query_loads_only_rules():
    assert jobs_loaded("from tutor.cli import main; main(['rule', 'can a shotgun kill a cop'])") == {"rules"}


def test_a_game_that_teaches_has_a_coach():
    assert game_ids("teaching")
    assert set(game_ids("teaching")) <= set(game_ids("coach"))


def test_rules_alone_are_simulated(orchard, capsys):
    assert main(["simulate", "orchard", "--games", "10", "--json"]) == 0
    counted = json.loads(capsys.readouterr().out)
    assert (counted["decisions"], sum(counted["wins"])) == (200, pytest.approx(10))
    assert main(["simulate", "orchard", "--games", "10"]) == 0
    assert capsys.readouterr().out.count("random") == 4


def test_rules_alone_are_explained_looked_up_and_translated(orchard, tmp_path, capsys):
    (table := tmp_path / "table.toml").write_text(file_text("orchard", [{}, {}], until="choice"), "utf-8")
    assert main(["explain", str(table)]) == 0
    assert "Everyone is dealt a fruit." in capsys.readouterr().out
    assert main(["rule", "selling fruit"]) == 0
    assert "Sell one of your two fruits." in capsys.readouterr().out
    assert "Orchard" in [EN(found.message) for found in seed_messages("orchard")]


@pytest.mark.parametrize(
    "command", ["host orchard", "handout -o aid.html orchard", "simulate orchard --bots random,coach"]
)
def test_a_command_refuses_a_job_that_the_game_lacks(orchard, command, capsys):
    assert main(command.split()) == 2
    assert re.split("[ ,]", command)[-1] in capsys.readouterr().err


def test_a_person_plays_random_bots_in_a_room(orchard):
    room, me = Room(new_table(orchard, 3, 1, {})), SEATS[0]
    while choice := room.sight(me).choice:
        assert choice.advice() is None
        assert room.submit(me, choice.decision, choice.picks(None).options[0].move) is None
    sight = room.sight(me)
    assert (bool(sight.winners), sight.own_moves, [*map(len, sight.view.sold)]) == (True, 7, [7, 7, 7])


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_only_rules_is_played_from_home_and_offers_nothing_else(orchard, monkeypatch, seed):
    monkeypatch.setattr("tutor.learning.rooms.new_room.time", SimpleNamespace(time_ns=lambda: seed))
    ann = Visitor()
    offered, together = next(group.rows for group in ann.body.groups if EN(group.title) == "Orchard")
    assert EN(together.label) == "Play together"
    ann.act(offered.action)
    assert not any("role" in label for label in ann.labels)
    ann.press("Start the game")
    sales = 0
    while ann.catch_up() or (cards := [tile for tile in ann.body.tiles if tile.kind == "card" and tile.is_pickable]):
        assert not {Use.HINT, Use.CLUES} & set(ann.session.page().tools)
        assert "coach" not in ann.host
        ann.act(cards[0].action)
        sales += 1
    assert (sales, "and wins." in ann.host, "Review the game" in ann.labels) == (5, True, False)
    ann.use("why")
    assert ann.title == "Winning"


def test_a_teacher_is_offered_only_games_that_teach(orchard):
    ann = Visitor()
    ann.press("Teacher", "Make a handout")
    assert ann.labels == ["Zombie Town", "Animals Frightening Night"]
