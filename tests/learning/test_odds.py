"""Choices that are judged on what could be known. Each expected share is counted over the suspects."""

from fractions import Fraction

import pytest

from tests.support import EN, ZH, toml, town
from tutor.files.problems import InvalidFile
from tutor.learning.authoring.checks.proving import scenario_problems
from tutor.learning.content.course import course
from tutor.learning.content.scenario import load_scenario
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.tables.notation import Notation

COURSE = course("animals-night")


def shipped(name):
    return COURSE.find("scenario", name).scenario


def edited(tmp_path, name, *changes):
    text = shipped(name).path.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "s.toml").write_text(text, "utf-8")
    return load_scenario(tmp_path / "s.toml")


def move(scenario, text):
    return Notation(scenario.table.game, scenario.table.position.names).parse(text)


def at_the_choice(scenario):
    play = Playthrough(scenario)
    while not play.step.by_odds:
        play.solve_step()
        play.proceed()
    return play


def after(scenario, text):
    play = at_the_choice(scenario)
    assert play.pick(move(scenario, text)) is None
    return play


@pytest.mark.parametrize(
    ("name", "shares"),
    [
        ("two-out-of-three", {"hide farm": "2/3", "hide forest": "1/3"}),
        ("go-for-broke", {"hide farm": "1/3", "hide forest": "0"}),
        ("a-crowd-of-friends", {"flee": "2/3", "done": "1/3"}),
        ("all-the-same-story", {"hide forest": "1", "hide farm": "0"}),
        ("nobody-trusts-a-wolf", {"hide forest farm": "1", "hide farm forest": "1/2", "hide forest": "0"}),
        ("shake-off-the-wolf", {"hide farm forest": "1", "hide farm": "0"}),
        # A tie takes the Rooster away with the Wolf. That still scores 5 if the Fox is the card in the forest.
        ("who-fibbed", {"vote Lin": "1", "vote Mei": "0", "vote sky": "1/4"}),
    ],
)
def test_the_odds_are_counted_over_the_deals_that_fit(name, shares):
    scenario = shipped(name)
    odds = at_the_choice(scenario).attempt.odds
    assert {text: odds.of(move(scenario, f"Ann {text}")) for text in shares} == {
        text: Fraction(share) for text, share in shares.items()
    }


def test_the_best_choice_is_right_even_when_it_fails():
    play = after(shipped("two-out-of-three"), "Ann hide farm")
    assert (play.stage, play.match.state.scores[0]) == (Stage.RIGHT, 0)
    assert "You were unlucky this time. From what you could know, that works in 2 of every 3" in EN(play.verdict)
    assert "每 3 次有 2 次會成功" in ZH(play.verdict)


def test_a_worse_choice_is_wrong_even_when_it_works():
    play = after(shipped("two-out-of-three"), "Ann hide forest")
    assert (play.stage, play.match.state.scores[0]) == (Stage.MISSED, 4)
    assert "You were lucky this time." in EN(play.verdict)
    assert play.mistake.rule == "claim"
    play.retry()
    play.pick(move(play.scenario, "Ann hide farm"))
    assert Playthrough(play.scenario, play.actions, play.fingerprints).stage is Stage.RIGHT


def test_neither_the_odds_nor_the_hints_depend_on_the_real_deal(tmp_path):
    swap = ('"Mei", animal = "mouse"', '"Mei", animal = "wolf"'), ('"Bo", animal = "wolf"', '"Bo", animal = "mouse"')
    real, other = (at_the_choice(s) for s in (shipped("two-out-of-three"), edited(tmp_path, "two-out-of-three", *swap)))
    assert real.attempt.odds == other.attempt.odds
    assert [EN(hint.words) for hint in real.hints()] == [EN(hint.words) for hint in other.hints()]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (('["Ann hide farm"]', '["Ann hide forest"]'), "not the best choice"),
        (('">= 1"', '">= 9"'), "nothing to judge"),
        (('"cow"', '"owl"'), "would not have this card: Owl"),
    ],
)
def test_a_faulty_step_is_found(tmp_path, change, told):
    scenario = edited(tmp_path, "two-out-of-three", change)
    found = "\n".join(EN(problem.what) for problem in scenario_problems(scenario, strict=True))
    assert told in found


def test_opening_moves_must_fit_the_habits(tmp_path):
    opening = 'phase = "hide"\nmoves = ["Kai hide forest"]'
    changes = ('phase = "hide"', opening), ('["honest",', '["likes-farm", "honest",')
    problems = scenario_problems(edited(tmp_path, "two-out-of-three", *changes), strict=False)
    assert "gone against their habits" in "\n".join(EN(problem.what) for problem in problems)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (('"honest"', '"honets"'), 'Did you mean "honest"'),
        (("everyone =", "evryone ="), 'Did you mean "everyone"'),
        (('["Ann hide farm"]', '["Ann hide farm", "Ann vote sky"]'), "of one move"),
    ],
)
def test_a_faulty_file_is_refused(tmp_path, change, told):
    with pytest.raises(InvalidFile) as refusal:
        edited(tmp_path, "two-out-of-three", change)
    assert told in "\n".join(EN(problem.what) for problem in refusal.value.problems)


def test_zombie_town_has_no_habits(tmp_path):
    text = town(you="A", habits={"everyone": ["honest"]}) + f"[[step]]\nsay = {toml('Hello.')}\n"
    (tmp_path / "s.toml").write_text(text, "utf-8")
    with pytest.raises(InvalidFile) as refusal:
        load_scenario(tmp_path / "s.toml")
    assert "no habits in this game" in EN(refusal.value.problems[0].what)
