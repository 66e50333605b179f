"""A verdict answers the words that were typed, says what it understood, and knows who is asking."""

import tomllib
from pathlib import Path

import pytest

from tests.presenters.friends import go_on, is_covered
from tests.presenters.visitor import Visitor
from tests.rooms.inside import match_of
from tests.support import EN
from tutor.engine.moves import SEATS
from tutor.files.typed_text import split_list
from tutor.games import game_ids, load_game
from tutor.i18n import translator
from tutor.learning.play.new_table import new_table
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.learning.search.answers import TableContext, verdict
from tutor.learning.search.asking import question_words
from tutor.learning.search.lookup import look_up
from tutor.presenters import routes
from tutor.presenters.practice.game import GamePresenter
from tutor.presenters.practice.passing import PassingPresenter

TOWN, NIGHT = "zombie-town", "animals-night"
ZH = translator("zh_Hant")
CASES = tomllib.loads((Path(__file__).parent / "questions" / "verdicts.toml").read_text("utf-8"))


def answer(query, game=None, table=None):
    return look_up(query, game_ids(), game, table).answer


def outcome(query, game=None, table=None):
    found = answer(query, game, table)
    return {True: "yes", False: "no", None: "neither"}[found.yes] if found else "no-verdict"


@pytest.mark.parametrize("expected", ["yes", "no", "neither"])
def test_questions_that_are_easily_misread(expected):
    assert {query: outcome(query) for query in CASES[expected]} == dict.fromkeys(CASES[expected], expected)


def test_what_could_be_misread_is_not_played_word_by_word():
    asked = [(query, game) for query in CASES["no-verdict"] for game in game_ids()]
    assert [each for each in asked if verdict(*each, ["en", "zh_Hant"], TableContext())] == []


def test_what_is_not_understood_gets_no_wrong_verdict():
    assert [query for query in CASES["never-yes"] if outcome(query) == "yes"] == []


@pytest.mark.parametrize("game", game_ids())
def test_no_dropped_word_can_turn_a_meaning(game):
    turning = "not no only need must should still have had has was when left all more again and or"
    turning += " 不 沒 只 要 才 還 該 再 都 過 跟 最"
    for say in (EN, ZH):
        for word in split_list(say(question_words(game)["ignored"])):
            parts = word.split() if word.isascii() else word.replace("要是", "").replace("最後", "")
            assert not {*parts} & {*turning.split()}, word


@pytest.mark.parametrize(
    ("query", "question", "reply"),
    [
        ("胖子怕不怕槍", "胖子殭屍怕不怕射擊類武器？", "怕。"),
        ("老人怕斧頭嗎", "老人殭屍怕不怕消防斧？", "不怕。"),
        ("斧頭對老人有沒有用", "消防斧對老人殭屍有用嗎？", "沒用。"),
        ("斧頭砍得死老人嗎", "用消防斧打得死老人殭屍嗎？", "打不死。"),
        ("老人會被斧頭砍死嗎", "老人殭屍會被消防斧打死嗎？", "不會。"),
        ("可以用球棒打老人嗎", "可以用球棒打老人殭屍嗎？", "可以。"),
        ("要用球棒才能打警察殭屍嗎", "一定要用球棒才打得死警察殭屍嗎？", "不用。"),
    ],
    ids=range(7),
)
def test_the_reply_is_in_the_verb_of_the_question_shown(query, question, reply):
    found = answer(query)
    assert ZH(found.question) == question
    assert ZH(found.text).startswith(reply)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("Does the goose still have points if it is with the wolf?", "It keeps the points that it already had."),
        ("How do I get rid of the mutant?", "It can also be passed to another player, with a Shopping Cart"),
        ("Can I shoot the cop?", "use melee weapons, blades, or explosives. The Biker can also use guns."),
        ("can the bombardment kill the mutant", "The Bombardment is an item"),
        ("can I use the police station on the fat zombie", "once it has passed that turn's hiding test"),
    ],
    ids=range(5),
)
def test_an_answer_leaves_out_nothing_that_would_mislead(query, words):
    assert words in EN(answer(query).text)


def test_with_the_box_a_character_who_is_an_exception_leaves_it_open():
    table = TableContext(roles={"Ann": "police-officer", "Mei": "janitor"}, lives={"police-officer": 4, "janitor": 4})
    assert [outcome(f"can I shoot the {zombie}", TOWN, table) for zombie in ("hotchick", "cop")] == ["neither", "no"]


def ask(visitor, query):
    """The question and the answer, as the lookup shows them when it is opened from this screen."""
    visitor.use("rules")
    visitor.act(visitor.body.field.send, query)
    shown = f"{EN(visitor.body.question)}\n{EN(visitor.body.answer)}".strip()
    visitor.use("back")
    return shown


def test_a_scenario_tells_the_lookup_who_is_asking():
    ann = Visitor()
    ann.session.change(lambda: ann.session.nav.open(routes.Scenario(TOWN, "officer-two-with-one-shot")))
    question, text = ask(ann, "我可以用左輪打辣妹嗎？").splitlines()
    assert question == "Can the Police Officer kill the Hotchick with a Revolver?"
    assert (text[:4], text.endswith("You are the Police Officer.")) == ("Yes.", True)
    assert "\nNo. The Hotchick usually resists guns. But the Police Officer" in ask(ann, "辣妹怕不怕槍")
    assert "At 4 life, the hand limit is 4." in ask(ann, "how many cards can I keep")
    for name in ann.top.narrator.names[1:]:
        assert all(f"At this table, {say(name)} is" in ask(ann, f"can {say(name)} shoot the cop") for say in (EN, ZH))


def test_a_game_tells_the_lookup_its_size_and_only_the_animals_that_the_asker_knows():
    ann, game = Visitor(), Room(new_table(load_game(NIGHT), 7, 1, {}, "goose"))
    ann.open(GamePresenter, game)
    ann.catch_up()
    assert "is 15 points." in ask(ann, "要幾分才贏")
    assert ask(ann, "can I score with the wolf").endswith("You are the Goose.")
    roles = dict(zip(match_of(game).state.names, game.game.roles_held(match_of(game).state), strict=True))
    replies = {name: ask(ann, f"what does {name} score with the wolf") for name in roles}
    known = [role for name, role in roles.items() if f"{name} is the" in replies[name]]
    assert len({replies[name] for name, role in roles.items() if role not in known}) == 1
    assert sorted(known) == ["goose", "rooster"]


def test_a_covered_screen_tells_the_lookup_nobody_s_animal():
    ann = Visitor()
    ann.open(PassingPresenter, Room(new_table(load_game(NIGHT), 7, 1, {}, "goose"), Seating(SEATS[:2])))
    while not is_covered(ann):
        go_on(ann)
    assert not any("Goose" in ask(ann, f"can {who} score with the wolf") for who in ("I", "Ann"))
    assert ask(ann, "how many points to win").endswith("is 15 points.")
