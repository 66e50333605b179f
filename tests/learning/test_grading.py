import json
import time
from datetime import UTC, datetime

import pytest

from tests.learning.keeping import answer, level, miss, mistakes, undo, window
from tests.support import EN, ZH, run, town
from tutor.engine.chance import Chance
from tutor.games import game_ids, load_game
from tutor.learning.authoring.checks.proving import scenario_problems
from tutor.learning.content.course import course
from tutor.learning.content.pack import Pack
from tutor.learning.play.drills import make_drill
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.learning.progress.attempts import Subject
from tutor.learning.progress.grading import Grader
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.scenario import KeptScenario, SavedScenario
from tutor.learning.progress.mastery import Level, Mastery
from tutor.wording.rulebook import rulebook

TOWN, HOUR, DAY = "zombie-town", 3600, 86400
NOON = datetime(2030, 1, 15, 12).timestamp()
COP = course(TOWN).find("scenario", "cop-at-the-door")


def at_step(name, step_id, game=TOWN):
    kept = KeptScenario(window(), course(game).find("scenario", name))
    while kept.play.step.id != step_id:
        answer(kept, go_on=True)
    return kept


def drilled(rule, *answers):
    """Each answer is a time, and whether it was right. Each is to a new question."""
    for at, is_right in answers:
        grader = Grader(window().attempts(TOWN), Subject("drills", rule, str(at)), at=at)
        grader.right([rule]) if is_right else grader.wrong(rule, "", "")


def test_an_answer_after_undo_relaunch_or_in_another_window_is_not_evidence():
    kept, other = KeptScenario(window(), COP), KeptScenario(window(), COP)
    miss(kept)
    for _ in range(2):
        undo(kept)
        answer(kept)
    undo(kept)
    answer(KeptScenario(window(), COP))
    answer(other)
    assert (level("resistance"), level("cop"), len(mistakes())) == (Level.WEAK, Level.HELPED, 1)


def test_trying_the_wrong_answers_afterwards_is_only_looking():
    kept = KeptScenario(window(), COP)
    answer(kept)
    undo(kept)
    miss(kept)
    assert (level("resistance"), mistakes()) == (Level.LEARNING, [])


def test_an_answer_after_a_hint_or_a_move_taken_back_is_not_evidence():
    kept = KeptScenario(window(), COP)
    kept.note_help()
    answer(kept, go_on=True)
    kept.play.pick(find_line(kept.play.attempt)[0])
    kept.played()
    undo(kept)
    answer(kept)
    assert (level("resistance"), level("weapon"), window().done_in(course(TOWN))) == (Level.HELPED, Level.HELPED, {COP})


def test_the_same_question_is_evidence_again_on_another_day(monkeypatch):
    for day, expected in enumerate((Level.LEARNING, Level.MASTERED)):
        monkeypatch.setattr(time, "time", lambda day=day: NOON + day * DAY)
        kept = KeptScenario(window(), COP)
        answer(kept)
        undo(kept)
        assert Mastery(window(), TOWN).levels(datetime.fromtimestamp(time.time(), UTC))["cop"] is expected


@pytest.mark.parametrize(
    ("hours", "expected"),
    [
        ([(0, True), (0.001, True), (9, True)], Level.LEARNING),
        ([(11.99, True), (12.01, True)], Level.LEARNING),
        ([(0, True), (24, True)], Level.MASTERED),
        ([(0, True), (24, True), (25, False)], Level.WEAK),
        ([(0, True), (24, False), (25, True)], Level.LEARNING),
    ],
    ids=["one day", "midnight", "two days", "then wrong", "wrong between"],
)
def test_mastery_needs_separate_days(hours, expected):
    drilled("bite", *((NOON + hour * HOUR, is_right) for hour, is_right in hours))
    assert Mastery(window(), TOWN).levels(datetime.fromtimestamp(NOON + 26 * HOUR, UTC))["bite"] is expected


def test_a_review_brings_back_the_weak_and_then_the_stale():
    now, mastery = time.time(), lambda: Mastery(window(), TOWN)
    long_ago = [(now - 300 * DAY, True), (now - 298 * DAY, True)]
    for each in long_ago:
        drilled("bite", each)
        drilled("cop", each)
    drilled("weapon", (now - 2 * DAY, True), (now, True))
    drilled("cop", (now, False))
    mastery().meet(["death", "no-such-rule"])
    levels = [mastery().levels()[rule].name for rule in ("cop", "bite", "weapon", "death", "fat")]
    assert (levels, mastery().to_review(3)) == (["WEAK", "STALE", "MASTERED", "MET", "NEW"], ["cop", "bite", "death"])


@pytest.mark.parametrize(
    ("game", "name", "step", "rule", "quote"),
    [
        (TOWN, "special-delivery", "keep-one-back", "deal-zombies", 'The wrong answer was "yes".'),
        ("animals-night", "the-fibbing-rooster", "follow-bo", "claim", "Hide at the farm."),
        (TOWN, "first-game", "resistance", "resistance", "End the phase."),
        (TOWN, "first-game", "mutant", "shopping-cart", "End the phase."),
    ],
)
def test_a_mistake_has_one_rule_and_quotes_where_the_line_was_lost(game, name, step, rule, quote):
    miss(at_step(name, step, game))
    ((blamed, what, times),) = mistakes()
    assert (blamed, what.endswith(quote), times, level(rule, game)) == (rule, True, 1, Level.WEAK)


def test_a_good_first_move_is_not_quoted_and_a_mistake_can_be_replayed():
    kept = at_step(COP.id, "unhurt")
    kept.play.pick(find_line(kept.play.attempt)[0])
    miss(kept)
    (stored,) = window().attempts(TOWN).at(Subject(*COP.key, "unhurt"))
    again = SavedScenario.read(stored.detail).resumed(COP, "unhurt")
    assert (mistakes()[0][1], again.stage, again.match.state) == ("End the phase.", Stage.MISSED, kept.play.match.state)


def test_a_teachers_task_with_no_teaches_is_checked_blamed_and_counted_at_well_done(tmp_path):
    step = '[[step]]\nsay = "Go"\ngoal = { A = { life = 4 } }\nsolution = ["A play keyboard cop"]\n'
    (tmp_path / "door.toml").write_text(town({"hand": ["keyboard"], "zombies": ["cop"]}, you="A") + step)
    assert json.loads(run("check", "--pack", tmp_path, "--json")[1])["problems"] == []
    lessons = Pack(tmp_path).course
    kept = KeptScenario(window(), lessons.opening)
    miss(kept)
    assert (mistakes(), window().done_in(lessons)) == ([("weapon", "End the phase.", 1)], set())
    undo(kept)
    answer(kept)
    assert (kept.play.stage, window().go_on_with(lessons)) == (Stage.RIGHT, None)


def test_check_names_a_shipped_step_that_shows_no_rule(tmp_path):
    step = '[[step]]\nsay = "Look"\nuntil = "choice"\n'
    ask = 'ask = { seat = "A", about = "life" }\n'
    (tmp_path / "a.toml").write_text(town({"hand": ["keyboard"], "zombies": ["cop"]}, you="A") + step + step + ask)
    bare = Pack(tmp_path).course.opening.scenario
    assert ["no rule" in EN(each.what) for each in scenario_problems(bare, strict=True)] == [True]
    assert list(scenario_problems(bare, strict=False)) == []


@pytest.mark.parametrize("game", game_ids())
def test_a_guided_game_counts_at_you_win_and_its_rules_are_met(game):
    material = course(game).opening
    kept = at_step(material.id, material.scenario.steps[-1].id, game)
    kept.play.solve_step()
    kept.played()
    assert kept.play.stage in (Stage.TOLD, Stage.RIGHT)
    assert window().go_on_with(course(game)) == course(game).short_path[1]
    assert Level.NEW not in {Mastery(window(), game).levels()[rule] for rule in material.scenario.teaches}


def test_only_a_drills_first_unaided_answer_counts():
    kept = KeptDrills.start(window(), TOWN, ["bite", "cop"], 1)
    for wanted in (False, True, False):
        kept.take_back()
        kept.answer([option.right for option in kept.drill.options].index(wanted))
    kept.go_on()
    kept.note_help()
    kept.answer([option.right for option in kept.drill.options].index(True))
    assert (kept.rights, level("bite"), level("cop")) == (1, Level.WEAK, Level.HELPED)
    assert [(rule, times) for rule, _, times in mistakes()] == [("bite", 1)]


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_ids())
def test_a_drill_gives_a_reason_once(game):
    for rule in rulebook(game):
        drill = make_drill(load_game(game), rule, Chance(1))
        for index, option in enumerate(drill.options):
            for say in (EN, ZH) if option.why_not else ():
                assert say(drill.verdict(index)).count(say(option.why_not)) == 1, rule
