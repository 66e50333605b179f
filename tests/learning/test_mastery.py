"""Levels after lucky guesses, help and wrong clocks, and what a review asks."""

import time
from datetime import UTC, datetime

import pytest

from tests.learning.keeping import answer, level, miss, undo, window
from tests.support import EN
from tutor.engine.chance import Chance
from tutor.games import game_ids, load_game
from tutor.learning.content.course import course
from tutor.learning.play.drills import make_drill
from tutor.learning.progress.attempts import Outcome, Subject
from tutor.learning.progress.grading import Grader
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.progress.store import Store, unique_id

TOWN, DAY, MINUTE = "zombie-town", 86400, 1 / 1440
NOON = datetime(2030, 1, 15, 12).timestamp()
WEAK, LEARNING, MASTERED = Level.WEAK, Level.LEARNING, Level.MASTERED


@pytest.fixture
def set_clock(monkeypatch):
    """To so many days after NOON."""
    return lambda days: monkeypatch.setattr(time, "time", lambda: NOON + days * DAY)


def drill(progress, is_right, rule="bite"):
    grader = Grader(progress.attempts(TOWN), Subject("drills", rule, unique_id()))
    grader.right([rule]) if is_right else grader.wrong(rule, "", "")


def level_now(progress, rule="bite"):
    return Mastery(progress, TOWN).levels(datetime.fromtimestamp(time.time(), UTC))[rule]


def pick(run, *, right=True):
    run.answer([option.right for option in run.drill.options].index(right))


@pytest.mark.parametrize(
    ("answers", "expected"),
    [("xxxxo", WEAK), ("oxxxx", WEAK), ("xxoxo", WEAK), ("xo", LEARNING), ("xxxxooo", LEARNING), ("oooox", WEAK)],
)
def test_a_lucky_guess_leaves_a_rule_weak(answers, expected):
    progress = window()
    for mark in answers:
        drill(progress, mark == "o")
    assert level("bite") is expected


def test_a_wrong_answer_counts_even_after_a_hint():
    run = KeptDrills.start(window(), TOWN, ["bite"], 1)
    run.note_help()
    pick(run, right=False)
    assert level("bite") is WEAK


CLOCKS = {
    "wrong a year ahead": ([(365, False), (0, True), (1, True)], 1, MASTERED),
    "ahead in between": ([(0, True), (365, False), (1, True), (2, True), (3, True)], 3, MASTERED),
    "and a year on": ([(0, True), (365, False), (1, True), (2, True), (3, True), (364, True)], 366, MASTERED),
    "the last word, a year ahead": ([(0, True), (1, True), (365, False)], 1, WEAK),
    "ahead and put right": ([(0, True), (365, True)], 5 * MINUTE, LEARNING),
    "ahead, then right": ([(365, True), (0, True)], 0, LEARNING),
    "set back": ([(0, True), (-2, True)], -2, LEARNING),
    "set back and put right": ([(0, True), (-2, True)], 5 * MINUTE, LEARNING),
    "there and back": ([(0, True), (-365, True), (5 * MINUTE, True)], 5 * MINUTE, LEARNING),
    "back day by day": ([(0, True), (-1, True), (-2, True)], 0, LEARNING),
    "wrong while set back": ([(0, True), (1, True), (-365, False)], 1, WEAK),
    "mastery outlasts it": ([(0, True), (1, True), (-365, True)], 1, MASTERED),
    "always a year behind": ([(-365, True), (-364, True)], -364, MASTERED),
}


@pytest.mark.parametrize(("answers", "today", "expected"), CLOCKS.values(), ids=CLOCKS)
def test_a_wrong_clock_neither_keeps_a_rule_weak_nor_masters_it(set_clock, answers, today, expected):
    progress = window()
    for day, is_right in answers:
        set_clock(day)
        drill(progress, is_right)
    set_clock(today)
    assert level_now(progress) is expected
    # As after a merge, which may store the rows in any order.
    elsewhere = Progress(Store(None))
    for row in progress.store.read("SELECT * FROM attempt ORDER BY rowid DESC"):
        elsewhere.store.write((f"INSERT INTO attempt VALUES ({', '.join('?' * len(row))})", row))
    assert level_now(elsewhere) is expected


@pytest.mark.parametrize("outcome", [Outcome.WRONG, Outcome.RIGHT])
def test_an_answer_that_a_release_stored_a_year_ahead_holds_nothing_up(set_clock, outcome):
    progress = window()
    progress.attempts(TOWN).add(Subject("drills", "bite", "1"), outcome, ["bite"], at=NOON + 365 * DAY, id=unique_id())
    for day, expected in enumerate((LEARNING, MASTERED)):
        set_clock(day)
        drill(progress, True)
        assert level_now(progress) is expected


def test_a_question_that_was_missed_a_year_ahead_can_be_answered_again(set_clock):
    for day, act in ((365, miss), (0, answer), (1, answer), (2, answer)):
        set_clock(day)
        kept = KeptScenario(window(), course(TOWN).find("scenario", "cop-at-the-door"))
        act(kept)
        undo(kept)
    assert level_now(window(), "resistance") is MASTERED


def test_perfect_reviews_move_on_to_other_rules_and_come_back_the_next_day(set_clock):
    progress, asked = window(), []

    def review():
        return Mastery(progress, TOWN).to_review(10, datetime.fromtimestamp(time.time(), UTC))

    for minutes in (0, 5, 10):
        set_clock(minutes * MINUTE)
        for rule in review():
            asked.append(rule)
            drill(progress, True, rule)
    assert len(set(asked)) == 30
    drill(progress, False, asked[15])
    assert review()[0] == asked[15]
    set_clock(1)
    assert review() == [asked[15], *asked[:9]]


@pytest.mark.parametrize("seed", range(4))
def test_a_review_asks_no_question_twice_even_when_it_is_resumed(seed):
    run, asked = KeptDrills.start(window(), TOWN, ["setup", "components", "turn-order"], seed, is_review=True), []
    for _ in range(run.count):
        asked.append((EN(run.drill.question), *(EN(each.words) for each in run.drill.options if each.right)))
        pick(run)
        run.go_on()
        shown, run = run.drill, KeptDrills.resume(window(), TOWN, is_review=True)
        assert EN(run.drill.question) == EN(shown.question)
    assert len(set(asked)) == 3


@pytest.mark.parametrize("game", game_ids())
def test_a_verdict_refuses_only_the_option_that_was_picked(game):
    rules = ("resistance", "weapon", "use-location") if game == TOWN else ("ballot", "hiding-order", "power")
    drills = [make_drill(load_game(game), rule, Chance(seed)) for rule in rules for seed in range(3)]
    assert any(option.why_not for drill in drills for option in drill.options)
    for drill in drills:
        reasons = [EN(option.why_not) for option in drill.options]
        for picked, own in enumerate(reasons):
            assert {each for each in reasons if each and each in EN(drill.verdict(picked))} <= {own}
