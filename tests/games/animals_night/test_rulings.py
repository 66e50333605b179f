"""The rulings and switches that the worked cases leave out."""

import pytest

from tests.support import EN, file_text, night, play, read
from tutor.files.problems import InvalidFile
from tutor.games.animals_night.rules.animals import ANIMALS, BOX


@pytest.mark.parametrize("players", range(4, 13))
def test_a_new_game_draws_from_the_recommended_animals(players):
    for seed in range(8):
        game = play(file_text("animals-night", [{}] * players, seed=seed))
        roster, animals = game["table"]["roster"], game.column("animal")
        assert (len(roster), "fox" in roster, {"wolf", "rooster"} <= set(animals)) == (players + 2, True, True)
        assert all(ANIMALS[animal].fewest[roster.count(animal) - 1] <= players for animal in roster)
        assert game["waiting"] == ["ABCDEFGHIJKL"[animals.index("rooster")]]


def test_under_the_switch_any_animal_may_be_drawn():
    games = (play(file_text("animals-night", [{}] * 4, seed=seed, rulings={"roster": "any"})) for seed in range(30))
    assert {animal for game in games for animal in game["table"]["roster"]} == set(BOX)


def test_a_seed_gives_the_same_deal_in_every_release():
    assert play(file_text("animals-night", [{}] * 5, seed=7)).column("animal") == [
        "wolf",
        "pig",
        "mouse",
        "rooster",
        "fox",
    ]


def test_the_next_round_keeps_the_roster_and_the_scores_and_renews_the_rest():
    before = play(night("rooster", "wolf@forest", "goose", "pig"))
    after = play(night("rooster", "wolf@forest", "goose", "pig", until="choice"))
    assert (after["table"]["roster"], after.column("score")) == (before["table"]["roster"], before.column("score"))
    assert (after.column("place"), after.column("revealed").count(True)) == ([None] * 4, 1)


@pytest.mark.parametrize(
    ("ruling", "scores"), [("loses-power", [2, 2, 5, 3, 2, 2]), ("loses-bonus", [2, 2, 5, 2, 0, 0])]
)
def test_what_being_named_costs(ruling, scores):
    animals = ("rooster", "wolf@forest", "leopard", "goose", "fox", "cub@forest")
    moves = ["C guess D goose", "C guess E fox", "C guess F cub"]
    game = play(night(*animals, center=("pig@forest", "cow@forest"), moves=moves, rulings={"named-by-leopard": ruling}))
    assert (game.column("score"), "named-by-leopard" in game.fired) == (scores, True)


def test_a_named_owl_has_not_looked_and_a_revealed_one_has():
    named = play(night("rooster", "wolf", "leopard", "owl@forest", moves=["C guess D owl"]))
    revealed = play(night("rooster", "wolf", "leopard", {"animal": "owl", "place": "forest", "revealed": True}))
    assert (named.seat("D")["place"], revealed.seat("D")["place"]) == ("forest", "farm")


def test_a_sheepdog_that_is_face_up_still_answers():
    game = play(
        night(
            "rooster",
            "wolf",
            "sheep",
            {"animal": "sheepdog", "place": "forest", "revealed": True},
            moves=["C call", "C join"],
        )
    )
    assert game.seat("C")["place"] == "forest"


def test_a_lone_player_with_the_top_count_moves():
    animals = ("rooster", "wolf@forest", "goose@forest", "pig@forest")
    moves = ["B vote D", "C vote D", "D vote D", "D revote", "A vote sky", "D vote center-1"]
    assert (
        play(night(*animals, center=("mouse", "fox@forest"), phase="vote", moves=moves))["table"]["center"][0]["place"]
        == "forest"
    )
    moves = ["A vote sky", "B vote sky", "C vote sky", "D revote", "D vote D"]
    assert play(night("rooster", "wolf", "goose", "pig@forest", phase="vote", moves=moves)).seat("D")["place"] == "farm"


def test_the_cow_may_act_in_the_pigs_vote():
    moves = ["A vote sky", "B vote sky", "C revote", "C vote D", "D vote C", "D double"]
    game = play(night("rooster", "wolf", "pig@forest", "cow@forest", phase="vote", moves=moves))
    assert game.column("place") == ["farm", "farm", "farm", "forest"]


def test_equal_totals_share_the_win():
    game = play(night({"animal": "rooster", "score": 8}, "wolf@forest", {"animal": "pig", "score": 8}, "cow@forest"))
    assert game["winners"] == ["A", "C"]


@pytest.mark.parametrize(
    ("animal", "moves", "rule"),
    [
        ("cow", ["A vote B", "B vote A", "C vote sky", "C double"], "cow"),
        ("donkey", ["A vote B", "B vote A", "C vote A", "C swap B"], "donkey"),
        ("donkey", ["A vote C", "B vote A", "C vote sky", "C swap A"], "donkey"),
        ("donkey", ["A vote C", "B vote C", "C vote sky", "C swap center-1"], "donkey"),
        ("owl", ["A vote B", "C peek B"], "owl"),
        ("owl", ["C peek A", "C peek B"], "power"),
        ("owl", ["C peek center-1"], "owl"),
        ("goose", ["C flee"], "mouse"),
        ("goose", ["A vote B", "A vote C"], "ballot"),
        ("goose", ["A done"], "vote-phase"),
        ("goose", ["A hide forest"], "hide-phase"),
        ("leopard", ["A vote sky", "B vote sky", "C vote sky", "C guess A rooster"], "leopard"),
    ],
)
def test_a_refusal_names_the_most_specific_rule(animal, moves, rule):
    game = play(night("rooster", "wolf", animal, "pig@forest", phase="vote", moves=moves))
    assert (game["refused"]["move"], game.refused_by) == (len(moves), rule)


def test_a_move_too_late_for_its_round_is_refused_with_that_rounds_table():
    game = play(night("rooster", "wolf", "mouse", "pig", center=("cow", "fox"), moves=["C flee", "C flee"]))
    assert (game.refused_by, game.seat("C")["animal"], game.seat("C")["place"]) == ("power", "mouse", "forest")


def test_scoring_gives_the_sum():
    (goose,) = (
        event
        for event in play(night("rooster", "wolf@forest", "goose", "pig@forest"))["events"]
        if event["rule"].endswith("goose")
    )
    assert goose["text"] == "C, the Goose, scores 4 (0 → 4)."
    assert "There are 3 farm animals there: the Rooster, Goose, and Mouse." in goose["because"]
    assert goose["because"].endswith("The Goose adds 1.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (night("rooster", "pig", "goose", "cow", center=("wolf", "fox")), "The Wolf is always a player"),
        (night("rooster", "wolf", "goose", "cow", center=("pig", "mouse")), "Add the Fox"),
        (night("rooster", "wolf", "pig", "pig"), "2 of the Pig"),
        (night("rooster", "wolf", "pig", "cow", center=("fox",)), "two center cards"),
        (night("rooster", "wolf", "pig", "cow").replace('place = "farm"\n', "", 1), "(seat 1 place)"),
        (file_text("animals-night", [{}] * 4, roster=["wolf", "rooster", "fox"]), "need 6 animals"),
    ],
    ids=range(6),
)
def test_a_position_that_the_box_cannot_make(text, cause):
    with pytest.raises(InvalidFile) as caught:
        read(text)
    assert cause in EN(caught.value)


def test_chinese_names_in_a_position_and_a_move():
    english = night("rooster", "wolf", "goose", "pig", phase="vote", moves=["A vote center-1", "B vote sky"])
    chinese = (
        english.replace('"vote"', '"投票"')
        .replace("vote center-1", "投票 中央卡1")
        .replace("sky", "老天")
        .replace("wolf", "大餓狼")
    )
    assert play(chinese) == play(english)
