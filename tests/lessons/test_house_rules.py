"""A pack's house rules reach drills, worksheets, examples and the lookup."""

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN, run, town
from tutor.classroom.printing.handout import handout
from tutor.engine.chance import Chance
from tutor.games import load_game
from tutor.learning.content.pack import Pack
from tutor.learning.play.drills import make_drill
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.presenters import routes
from tutor.presenters.rules.table_in_hand import table_in_hand
from tutor.wording.rulebook import rulebook

TOWN, NIGHT = "zombie-town", "animals-night"
HOUSE = {"hand-limit": "printed-life", "center-cards": "ignored"}
PRINTED = "The limit is always your character's printed life."


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "pack.toml").write_text("[rulings]\n" + "".join(f'{key} = "{value}"\n' for key, value in HOUSE.items()))
    return folder


@pytest.mark.parametrize(("game", "switch"), [(TOWN, "hand-limit"), (NIGHT, "center-cards")])
def test_a_worksheets_drills_are_played_by_them(folder, monkeypatch, game, switch):
    drills = []

    def noted(*arguments):
        drills.append(make_drill(*arguments))
        return drills[-1]

    monkeypatch.setattr("tutor.classroom.printing.worksheet.make_drill", noted)
    page = handout(load_game(game), ["en"], Pack(folder))
    assert [drill.match.state.rulings[switch] for drill in drills] == [HOUSE[switch]] * 7
    assert "At this table: " in page
    assert EN(rulebook(game)[switch].text)[:40] not in page


def test_a_run_of_drills_keeps_those_that_it_began_with(folder):
    ann = Visitor(pack_folder=folder)
    begun = KeptDrills.start(ann.progress, TOWN, ["hand-limit"], 1, rulings=ann.session.library.rulings)
    resumed = KeptDrills.resume(ann.progress, TOWN, is_review=False)
    assert EN(resumed.drill.question) == EN(begun.drill.question)
    assert EN(resumed.drill.question).startswith(f"At this table: {PRINTED}")


def test_a_units_drills_are_played_by_them(folder):
    (folder / "club.unit.toml").write_text('[[week]]\nitems = [{ game = "zombie-town", drills = ["hand-limit"] }]')
    ann = Visitor(pack_folder=folder)
    ann.act(ann.session.nav.go_home)
    ann.press("Next")
    assert ann.top.run.drill.match.state.rulings["hand-limit"] == "printed-life"


def test_no_wrong_answer_takes_away_center_cards_that_were_never_counted():
    drills = (make_drill(load_game(NIGHT), "center-cards", Chance(seed), HOUSE) for seed in range(12))
    assert [EN(each.words) for drill in drills for each in drill.options if "scores -" in EN(each.words)] == []


def test_a_rule_that_they_do_away_with_is_drilled_as_usual_and_says_so():
    drill = make_drill(load_game(TOWN), "dead-turns", Chance(1), {"dead-turns": "off"})
    assert EN(drill.question).startswith("At this table: Players who are out flip cards")


def test_an_example_follows_them_and_opens_even_if_it_cannot(folder):
    (folder / "pack.toml").write_text('rulings = { explosion-timing = "kill-first" }')
    table = town({"hand": ["molotov"], "zombies": ["cop"]}, moves=["A play molotov"])
    (folder / "a.md").write_text(f"```example\n{town()}```\n\n```example bite\n{table}```")
    first, second = Pack(folder).course.opening.lesson.parts
    assert EN(first.setting[0][0]).startswith("At this table: Zombies die as")
    assert EN(second.setting[0][0]) == "At this table: Zombies bite, then explosives are tested."
    assert "does not work under the pack's house rules" in run("check", "--pack", folder)[1]


def test_the_lookup_answers_by_them(folder):
    ann = Visitor(pack_folder=folder)
    ann.use("rules")
    ann.act(ann.top._type, "hand limit")
    assert PRINTED in EN(ann.body.answer)
    ann.press("The hand limit")
    assert [EN(words) for words in ann.body.blocks[0].paragraphs] == [PRINTED]
    question, text, *_ = run("rule", "hand limit", "--pack", folder)[1].splitlines()
    assert question == "How does this table play “The hand limit”?"
    assert text.startswith("This table has a house rule")


def test_an_open_table_keeps_its_own_readings(folder):
    ann = Visitor(pack_folder=folder)
    ann.act(ann.session.nav.open, routes.Scenario(TOWN, "cop-at-the-door"))
    rulings = table_in_hand(ann.session).rulings
    assert (rulings["hand-limit"], rulings["center-cards"]) == ("current-life", "ignored")


@pytest.mark.parametrize("seed", [5, 12])
def test_one_that_seldom_comes_up_is_still_drilled_by_them(seed):
    drill = make_drill(load_game(TOWN), "hand-limit", Chance(seed), {"hand-limit": "printed-life"})
    assert drill.match.state.rulings["hand-limit"] == "printed-life"
