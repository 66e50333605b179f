"""The lookup finds the written question that was meant, and says yes or no only to the words that were typed."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.support import EN, run
from tutor.games import game_ids
from tutor.i18n import translator
from tutor.learning.authoring.answer_checking import answer_problems
from tutor.learning.search.lookup import look_up
from tutor.learning.search.written.cases import answer_to, fillings
from tutor.learning.search.written.entries import entries
from tutor.learning.search.written.replying import mended

CASES = tomllib.loads((Path(__file__).parent / "questions" / "answers.toml").read_text("utf-8"))


def answer(query, game=None):
    return look_up(query, game_ids(), game).answer


def outcome(query):
    found = answer(query)
    reply = {True: "yes", False: "no", None: "neither"}[found.yes]
    return found.entry, reply if found.basis in ("rules", "ruling") else found.basis


@pytest.mark.parametrize("kind", CASES)
def test_a_question_gets_its_answer(kind):
    assert {query: outcome(query) for query in CASES[kind]} == {
        query: (name, kind) for query, name in CASES[kind].items()
    }


@pytest.mark.parametrize(
    ("query", "other_way_round"),
    [
        ("鵝會吃狼嗎", "role-eaten"),
        ("can the wolf send the donkey in its place", "donkey-sends"),
        ("can the cop kill the biker with a gun", "role-kind-on-zombie"),
    ],
    ids=range(3),
)
def test_a_question_with_its_names_swapped_does_not_get_the_answer(query, other_way_round):
    found = answer(query)
    assert not found or (found.entry != other_way_round and found.yes is not True)


@pytest.mark.parametrize(
    "query", ["is the wolf eaten by the goose", "狼會被鵝吃嗎", "can the goose eat me"], ids=range(3)
)
def test_who_does_it_to_whom_is_not_lost_with_the_small_words(query):
    assert answer(query).yes is not True


def test_a_word_that_is_right_is_not_mended():
    assert mended("那隻電鋸只能用一次嗎", "zombie-town", "zh_Hant") == "那隻電鋸只能用一次嗎"
    assert look_up("how do i castle", ["animals-night"]).rules == []


@pytest.mark.parametrize("query", ["感染", "貓頭", "bites"], ids=range(3))
def test_one_word_gets_its_rule_and_no_guess_at_a_question(query):
    found = look_up(query, game_ids())
    assert (bool(found.rules), found.answer) == (True, None)


def test_an_answer_that_serves_several_rules_goes_under_the_one_asked_about():
    found = [answer(f"{dodge}閃掉的那隻殭屍算死掉嗎") for dodge in ("滑板", "滑板客")]
    assert [each.rule for each in found] == ["skateboard", "skate-boy"]
    assert {each.entry for each in found} == {"dodged-stays"}


def test_the_game_in_hand_gives_its_own_advice():
    assert answer("I saw my neighbour's card by accident", "animals-night").entry == "seen-card"


def test_what_the_rules_do_not_cover_is_marked_in_the_json():
    def first(query):
        return json.loads(run("rule", query, "--json")[1])[0]["answer"]

    assert first("can zombies swim") == {
        "question": "Do the rules of Zombie Town cover this?",
        "text": "They do not seem to say. The nearest rules may not answer it.",
        "yes": None,
        "basis": "unsaid",
    }
    assert (first("can the owl peek again")["yes"], first("can the owl peek again")["basis"]) == (False, "ruling")


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_ids())
def test_every_position_proves_its_answer(game):
    assert [(path.name, EN(problem)) for path, problem in answer_problems(game)] == []


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "zh_Hant"])
@pytest.mark.parametrize("game", game_ids())
def test_every_question_as_it_is_shown_gets_its_own_answer(game, language):
    say, wrong = translator(language), []
    for entry in entries(game).values():
        shown = next(filter(None, (answer_to(game, entry.id, slots, {}) for slots in fillings(entry))))
        found = look_up(say(shown.question), [game]).answer
        # The engine answers some word by word, under no entry's name.
        if not found or found.entry not in (entry.id, "") or found.yes not in (shown.yes, None):
            wrong.append((entry.id, found and found.entry))
    assert wrong == []
