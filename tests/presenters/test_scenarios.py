import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.progress.mastery import Level, Mastery
from tutor.presenters import routes

TOWN = course("zombie-town")


def at_the_first_fight():
    ann = Visitor()
    ann.press("Play your first game")
    ann.play_scenario(until=Stage.CHOOSING)
    ann.catch_up()
    return ann


def levels(ann):
    return Mastery(ann.progress, TOWN.game).levels()


def test_a_card_that_cannot_be_played_is_only_looked_at():
    ann = at_the_first_fight()
    before, refused = levels(ann), next(tile for tile in ann.body.tiles if tile.refusal)
    assert refused.action is None
    ann.act(refused.why)
    assert (EN(ann.session.page().trail[1]), levels(ann)) == ("Why?", before)


def test_a_prediction_is_not_asked_again_while_it_is_played_out():
    ann = at_the_first_fight()
    ann.play_scenario(until=Stage.ASKED)
    ann.catch_up()
    ann.press("3")
    assert (ann.body.is_beat, ann.host) == (True, "Your answer: 3.")
    ann.catch_up()
    assert ann.host.startswith("Not quite. The answer: 1.")


@pytest.mark.parametrize("game_id", game_ids())
def test_a_guided_game_counts_at_its_last_verdict_and_its_rules_have_been_met(game_id):
    ann, opening = Visitor(), course(game_id).opening
    ann.act(ann.session.nav.open, routes.to(opening))
    ann.play_scenario()
    ann.use("undo", "back")
    assert ann.progress.done_in(course(game_id)) == {opening}
    assert Level.NEW not in {Mastery(ann.progress, game_id).levels()[rule] for rule in opening.scenario.teaches}
    assert not {Level.MASTERED, Level.WEAK} & set(Mastery(ann.progress, game_id).levels().values())


def test_trying_a_rule_out_leaves_the_guided_game_in_go_on():
    ann = at_the_first_fight()
    ann.act(ann.session.nav.open, routes.Rule(TOWN.game, "chainsaw"))
    ann.press("Try it")
    assert ann.top.material != TOWN.opening
    ann.use("back", "back", "back")
    assert ann.labels[0] == "Go on: One night in town"


def test_a_second_window_catches_up_and_its_stale_move_is_not_made():
    ann = at_the_first_fight()
    twin = Visitor()
    stale = twin.session.page()
    ann.follow_hint()
    ann.catch_up()
    ann.press("Continue")
    assert not twin.session.act(stale.revision, stale.tools["undo"].action)
    assert (twin.top.play.actions, "another window" in twin.host) == (ann.top.play.actions, True)


def test_a_hint_leaves_a_question_in_sight():
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.to(course("animals-night").opening))
    ann.play_scenario(until=Stage.ASKED)
    ann.catch_up()
    question = ann.host
    ann.use("hint")
    assert ann.host.startswith(f"{question}\nHint 1 of")


@pytest.mark.parametrize("game_id", game_ids())
def test_the_check_is_unaided_and_sends_the_learner_back_to_just_what_they_missed(game_id):
    ann, check = Visitor(), course(game_id).chapters[1].materials[-1]
    ann.act(ann.session.nav.open, routes.to(check))
    ann.play_scenario(until=Stage.ASKED)
    ann.catch_up()
    play = ann.top.play
    assert (ann.title, set(ann.session.page().tools)) == ("Ready to play?", {"language", "log", "pace", "back"})
    missed, wrong = play.step, next(at for at, option in enumerate(play.options) if option != play.right_answer)
    ann.act([tile for tile in ann.body.tiles if tile.kind == "answer"][wrong].action)
    ann.play_scenario()
    (back_to,) = [tile for tile in ann.body.tiles if tile.kind == "answer"]
    ann.act(back_to.action)
    assert ann.top.material.id == missed.revisit
    ann.use("back")
    ann.press("Try again")
    ann.play_scenario()
    assert (ann.host.endswith("You are ready to play!"), ann.body.mood) == (True, "triumph")


def test_the_board_keeps_its_conclusions_until_the_night_is_told_and_the_question_answered():
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Scenario("animals-night", "eyes-in-the-dark"))
    while ann.top.play.stage is not Stage.ASKED or ann.body.is_beat:
        assert not (ann.body.is_beat and ann.body.scene.is_dark and ann.body.scene.layout.known)
        ann.press("Next" if ann.body.is_beat else "Continue")
    assert ann.body.scene.layout.known == []
    ann.act(next(tile.action for tile in ann.body.tiles if tile.kind == "answer"))
    assert any("must be the Wolf" in EN(words) for words in ann.body.scene.layout.known)
