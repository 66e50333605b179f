"""The rule that a lost line is blamed on."""

from dataclasses import replace

import pytest

from tutor.engine.chance import Chance
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.tables.notation import Notation
from tutor.wording.rulebook import rulebook

TOWN, NIGHT = "zombie-town", "animals-night"
#: The app carries these out, so no move can get them wrong. A player does choose where to hide.
ENFORCED = {"hand-limit", "bite", "winning", "death", "setup", "turn-order", "hiding-order", "stomp", "wake"}


def blamed(scenario, step, line):
    play = Playthrough(scenario)
    play.skip_to([each.id for each in scenario.steps].index(step))
    names = scenario.table.position.names
    for move in line.split("; "):
        assert play.pick(Notation(scenario.table.game, names).parse(f"{names[scenario.you]} {move}")) is None
    assert play.stage is Stage.MISSED
    return play.mistake.rule


WHATEVER_IS_TAUGHT = [
    (TOWN, "pack-light", "keep-the-right-two", "discard keyboard; discard revolver", "resistance"),
    (TOWN, "pack-light", "keep-the-right-two", "discard revolver; discard hunting-rifle", "resistance"),
    (TOWN, "pack-light", "keep-the-right-two", "discard chainsaw; discard hunting-rifle", "weapon"),
    (TOWN, "four-at-the-fence", "lose-only-one", "play baseball-bat hotchick normal", "resistance"),
    (TOWN, "four-at-the-fence", "lose-only-one", "play revolver normal; play baseball-bat cop", "weapon"),
    (TOWN, "first-game", "resistance", "done", "resistance"),
    (TOWN, "first-game", "resistance", "play keyboard cop; done", "weapon"),
    (TOWN, "one-bullet-left", "pick-the-target", "play revolver normal", "infection-test"),
    (TOWN, "trouble-on-the-way", "two-turns", "play keyboard normal", "resistance"),
    (TOWN, "wrong-tool", "match-them", "deal counterclockwise cop animal fat", "resistance"),
    (TOWN, "one-more-bite", "pick-a-rival", "deal clockwise normal", "deal-zombies"),
    (TOWN, "slow-fuse", "outlive-the-fuse", "play molotov; done", "explosion-timing"),
    (TOWN, "one-kit-for-all", "let-it-fire", "play survival-kit; done", "kit-overkill"),
    (TOWN, "officer-two-with-one-shot", "three-with-two-cards", "play revolver animal; done", "police-officer"),
    (TOWN, "mind-the-janitor", "whole-turn", "play keyboard cop; play shotgun fat", "janitor"),
    (TOWN, "last-one-standing", "outlast-kai", "done", "shopping-cart"),
    (NIGHT, "bring-the-vote-to-the-forest", "make-a-tie", "put farm forest; hide forest", "voting-place"),
    (NIGHT, "bring-the-vote-to-the-forest", "make-a-tie", "put forest forest; hide farm", "voting-place"),
    (NIGHT, "the-host-sorts-the-spares", "place-them", "put forest farm", "animal-kinds"),
    (NIGHT, "point-at-the-clouds", "keep-everyone", "vote Kai", "ballot"),
    (NIGHT, "who-fibbed", "point", "vote Bo", "claim"),
    (NIGHT, "one-suspect-too-many", "vote-blind", "vote sky", "eaten"),
    (NIGHT, "cow-tips-the-scales", "break-the-tie", "vote Bo; done", "cow"),
    (NIGHT, "a-vote-from-afar", "keep-the-wolf-out", "vote sky", "voters"),
]


@pytest.mark.parametrize(("game", "name", "step", "line", "rule"), WHATEVER_IS_TAUGHT)
def test_the_rule_that_made_the_line_lose_is_blamed_whatever_the_step_teaches(game, name, step, line, rule):
    scenario = course(game).find("scenario", name).scenario
    mistaught = tuple(replace(each, teaches=("winning",)) if each.id == step else each for each in scenario.steps)
    assert [blamed(each, step, line) for each in (scenario, replace(scenario, steps=mistaught))] == [rule, rule]


def test_teaches_chooses_among_the_rules_at_fault():
    scenario = course(TOWN).find("scenario", "chainsaw-sweep").scenario
    untaught = replace(scenario, steps=tuple(replace(each, teaches=()) for each in scenario.steps))
    assert [blamed(each, "one-card", "done") for each in (scenario, untaught)] == ["chainsaw", "weapon"]


def lost_lines(play, chance):
    for _ in range(6):
        trial = Playthrough(play.scenario, play.actions)
        while trial.stage is Stage.CHOOSING:
            trial.pick(chance.pick(trial.match.legal_moves(trial.scenario.you)))
        if trial.stage is Stage.MISSED:
            yield trial


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_ids())
def test_no_shipped_task_blames_a_rule_that_the_app_enforces(game):
    chance, found = Chance(1), {}
    for material in (material for material in course(game).materials if material.kind == "scenario"):
        play = Playthrough(material.scenario)
        while play.stage is not Stage.FINISHED:
            for lost in lost_lines(play, chance) if play.stage is Stage.CHOOSING else ():
                found[lost.mistake.rule] = (material.id, lost.actions)
            play.solve_step()
            play.proceed()
    choices = {rule for rule in rulebook(game) if not rule.endswith("-phase") or rule == "hide-phase"} - ENFORCED
    assert len(found) > 15
    assert {rule: line for rule, line in found.items() if rule not in choices} == {}
