"""The exit check, as a learner with no class sits it."""

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.engine.chance import Chance
from tutor.games import game_ids, load_game
from tutor.learning.content.course import course
from tutor.learning.play.drills import make_drill
from tutor.learning.progress.sittings import QUESTIONS, sittings_in
from tutor.presenters import routes
from tutor.presenters.pages.page import Use
from tutor.wording.rulebook import rulebook

TOWN, NIGHT = "zombie-town", "animals-night"


def at_the_check(game=TOWN):
    learner = Visitor()
    learner.session.change(learner.session.nav.open, routes.Practice(game))
    learner.press("Exit check")
    return learner


def sit(learner, missing=(), questions=QUESTIONS):
    for _ in range(questions):
        drill = learner.top.drill
        answers = [tile for tile in learner.body.tiles if tile.kind == "answer"]
        is_right = drill.rule not in missing
        learner.act(next(t.action for t, each in zip(answers, drill.options, strict=True) if each.right == is_right))
        learner.press("Continue")


def asked(learner):
    return learner.host, learner.labels, learner.top.drill.match.state


@pytest.mark.parametrize("game", game_ids("teaching"))
def test_it_asks_five_of_a_first_games_rules_and_always_how_to_score_or_win(game):
    rows, first_game = course(game).exit_check, course(game).first_game
    assert len(rows) == QUESTIONS
    assert {rule for row in rows for rule in row} <= {*first_game} <= {*rulebook(game)}
    assert ("winning",) in rows or ("safe-score",) in rows


def test_it_ends_in_what_needs_help_and_leads_to_drills_on_that():
    learner = at_the_check()
    assert set(learner.session.page().tools) == {Use.LANGUAGE, Use.BACK}
    sit(learner, missing=["bite"])
    score, missed = learner.body.blocks
    assert EN(score.words) == "That is all: 4 right out of 5."
    assert [EN(line).partition(":")[0] for line in missed.lines] == ["Bites"]
    learner.press("Practice: Bites")
    assert (learner.title, learner.top.drill.rule) == ("Drills", "bite")


@pytest.mark.sweep
def test_neither_a_reload_nor_leaving_draws_another_question_or_undoes_an_answer():
    learner = at_the_check(NIGHT)
    sit(learner, missing=["claim"], questions=2)
    before = asked(learner)
    assert asked(Visitor()) == before
    learner.use("back")
    learner.press("Exit check")
    assert asked(learner) == before
    sit(learner, questions=3)
    again = Visitor()
    assert EN(again.body.blocks[0].words) == "That is all: 4 right out of 5."
    again.press("Take it again")
    sit(again)
    assert again.title == "You are ready to play!"
    sittings = sittings_in(again.progress.attempts(NIGHT).all(), NIGHT)
    assert [EN(each.words) for each in sittings] == ["needs help with Claims and bluffs", "ready"]


@pytest.mark.sweep
def test_a_second_window_cannot_answer_a_question_again():
    first, second = at_the_check(), Visitor()
    stale = [tile for tile in second.body.tiles if tile.kind == "answer"]
    sit(first, missing=course(TOWN).first_game, questions=1)
    assert not second.act(stale[0].action)
    assert [each[1:3] for each in sittings_in(second.progress.attempts(TOWN).all(), TOWN)] == [(1, 0)]
    assert asked(second) == asked(first)


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids("teaching"))
def test_no_question_turns_on_a_special_card_under_any_house_rule(game_id):
    game = load_game(game_id)
    special = ("Skateboard", "Shopping", "Supermarket", "Nurse", "Biker", "Janitor", "Reporter", "Grocer", "Leopard")
    houses = [{}] * 6 + [{switch: value} for switch, values in game.switches.items() for value in values[1:]]
    for seed, rulings in enumerate(houses):
        for rule in (rule for row in course(game_id).exit_check for rule in row):
            drill = make_drill(game, rule, Chance(seed), rulings, is_basic=True)
            texts = [EN(option.words) for option in drill.options]
            assert len({*texts}) == len(texts) > 1
            assert [option.right for option in drill.options].count(True) == 1
            # A flipped card or a place to hide may be any, since its text does not matter.
            if rule != "hiding-test" and not rulings:
                assert not [name for name in special if name in " ".join([*texts, EN(drill.explanation)])]
