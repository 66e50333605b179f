"""What can be said before a vote, what it changes, and what it may never change."""

from statistics import mean

import pytest

from tests.benchmarks.talk import at_the_talk, measure
from tests.support import EN, ZH, night, play, read
from tutor.engine.chance import Chance
from tutor.engine.jobs.talking import Manner
from tutor.engine.moves import SEATS
from tutor.engine.picking import playable_openings
from tutor.engine.viewers import PUBLIC
from tutor.games import load_coach, load_game
from tutor.games.animals_night.rules.state import KNOWN_LIAR
from tutor.games.animals_night.rules.talk import lines_for, remark_words
from tutor.learning.rooms.talk import bot_remark
from tutor.tables.playing import play_table
from tutor.wording.narrator import Narrator

GAME, COACH = load_game("animals-night"), load_coach("animals-night")
A, B, C, D = SEATS[:4]


def table(*moves, **top):
    return night("rooster", "wolf", "goose", "pig", center=("cow", "fox"), phase="vote", moves=[*moves], **top)


def everyone_points_at(name):
    return [f"{voter} vote {name}" for voter in "ABCD"]


def talking(*lines):
    return play_table(read(table(*lines, until="choice")))[0]


def test_talk_changes_no_rule():
    lines = ["B claim goose", "C accuse B", "D vouch C", "A propose center-1", "A doubt B", "A ready"]
    assert play(table(*lines, *everyone_points_at("C")))["table"] == play(table(*everyone_points_at("C")))["table"]


@pytest.mark.parametrize(
    ("moves", "key"),
    [
        (["A vote B", "C accuse B"], "no-talk-now"),
        (["A ready", "C accuse B"], "no-talk-now"),
        (["C accuse B", "C accuse B"], "say-what"),
        (["C accuse A"], "say-what"),
        (["C claim owl"], "say-what"),
        (["C accuse"], "say-what"),
        (["C accuse B", "C vouch D", "C claim pig", "C doubt B"], "said-enough"),
    ],
)
def test_a_line_that_cannot_be_said_is_refused_with_its_reason(moves, key):
    refusal = play_table(read(table(*moves)))[1]
    assert (refusal.number, refusal.record.key) == (len(moves), key)


@pytest.mark.parametrize(
    ("line", "sent", "verdict", "credit"),
    [
        ("B claim goose", "C", "bluff-worked", -3),
        ("B accuse C", "C", "bluff-worked", -3),
        ("B claim goose", "B", "bluff-caught", -3),
        ("B accuse C", "D", "fibbed", -3),
        ("C accuse B", "B", "believed", 1),
        ("C accuse B", "D", None, 1),
        ("C accuse D", "D", None, -1),
        ("C propose D", "D", None, 0),
    ],
)
def test_dawn_tells_how_a_line_stood_up(line, sent, verdict, credit):
    match, _ = play_table(read(table(line, *everyone_points_at(sent))))
    told = [each.key for each in match.log if each.key in ("bluff-worked", "bluff-caught", "fibbed", "believed")]
    assert (told, [*match.state.credit.values()]) == ([verdict] if verdict else [], [credit])


def share_against_b(credit, manner):
    match = talking("C accuse B", "C propose B")
    match.state.credit = {C: credit}
    view, openings = GAME.view(match.state, A), playable_openings(match, A)
    return mean(COACH.advise(view, openings, Chance(seed), manner).move.pieces == (B,) for seed in range(12))


def test_trust_and_memory_can_be_set():
    deaf = share_against_b(0, Manner(trust=0))
    assert share_against_b(KNOWN_LIAR, Manner()) == deaf < share_against_b(0, Manner())
    assert share_against_b(KNOWN_LIAR, Manner(remembers=False)) > deaf


def test_honesty_can_be_set_and_only_a_role_that_gains_by_it_lies():
    def answers(seat, honesty):
        match = talking(f"A accuse {'ABCD'[seat]}")
        return {bot_remark(match, seat, Chance(seed), Manner(honesty))[1:] for seed in range(20)}

    assert {verb for verb, _ in answers(B, 0)} == {"claim"}
    assert ("claim", ("wolf",)) not in answers(B, 0)
    assert answers(B, 1) == {("doubt", (A,))}
    assert answers(C, 0) == {("claim", ("goose",))}


def test_a_bot_calls_out_a_known_liar():
    match = talking("C accuse B")
    match.state.credit = {C: KNOWN_LIAR}
    assert bot_remark(match, D, Chance(0))[1:] == ("doubt", (C,))


@pytest.mark.parametrize("seed", range(12))
def test_a_bot_says_the_same_whatever_it_cannot_see_and_anyone_may_say_the_same(seed):
    match = at_the_talk(seed)
    for seat in match.state.seats:
        twin = match.fork(GAME.reguess(match.state, seat, Chance(seed)))
        line = bot_remark(match, seat, Chance(seed))
        assert line == bot_remark(twin, seat, Chance(seed))
        assert line in lines_for(GAME.view(match.state, PUBLIC), seat)


@pytest.mark.parametrize("say", [EN, ZH])
def test_every_line_has_words(say):
    match, narrator = talking(), Narrator(GAME.id, "ABCD")
    for line in lines_for(GAME.view(match.state, C), C):
        said = match.fork()
        said.make(line)
        words = narrator.phrase(remark_words(said.state.said[0]))
        assert say(words) in say(narrator.in_full(said.log[0]))
        assert "{" not in say(words) + say(narrator.phrase(GAME.describe(line)))


@pytest.mark.sweep
def test_a_trusted_accusation_moves_votes_a_liars_does_not_and_talking_pays():
    shares, silent, talked = measure(range(30))
    assert shares["trusted"] > shares["silent"] + 0.1
    assert shares["liar"] <= shares["silent"]
    assert mean(talked) > mean(silent)
