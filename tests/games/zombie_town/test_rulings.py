"""The rulings and switches that the worked cases leave out."""

from collections import Counter

import pytest

from tests.support import ZH, file_text, play, town
from tutor.games.zombie_town.rules.cards import BOX, CARDS, CHARACTERS

# A seed gives the same game in every release, so these must never change.
SEED_SEVEN_OFFERS = [
    "A may be the Scientist or Janitor.",
    "B may be the Skate Boy or Nurse.",
    "C may be the Firefighter or Butcher.",
]
SEED_SEVEN_HAND = ["animal", "molotov", "chainsaw", "mutant"]


def test_the_box():
    assert Counter(CARDS[card].type for card in BOX) == {"zombie": 31, "weapon": 12, "item": 10, "location": 7}
    assert len(CHARACTERS) == 12


def test_a_new_game_deals_a_card_for_each_life():
    start = play(file_text("zombie-town", [{}] * 3, seed=7))
    assert start["waiting"] == ["A", "B", "C"]
    assert [event["text"] for event in start["events"]] == SEED_SEVEN_OFFERS
    moves = [f"{text[0]} choose {text.split(' or ')[1].rstrip('.')}" for text in reversed(SEED_SEVEN_OFFERS)]
    game = play(file_text("zombie-town", [{}] * 3, seed=7, moves=moves, until="draw"))
    assert [len(seat["hand"]) for seat in game["table"]["seat"]] == [seat["life"] for seat in game["table"]["seat"]]
    assert game.seat("A")["hand"] == SEED_SEVEN_HAND


def test_the_deck_is_reshuffled_without_the_cards_in_play():
    game = play(town({"hand": ["airdrop"]}, rest="discard", moves=["A play airdrop"], until="choice"))
    assert (game["table"]["in_play"], game["table"]["discard"], len(game["table"]["deck"])) == (["airdrop"], [], 56)


def test_with_no_cards_left_a_flip_is_not_a_zombie():
    rest = [card for card in BOX if card != "clinic"]
    game = play(town({"location": "clinic"}, {"hand": rest}, phase="hiding"))
    assert game.seat("A")["location"] == "clinic"


def test_the_discard_pile_is_in_time_order():
    a = {"hand": ["keyboard", "skateboard", "molotov"], "zombies": ["normal", "cop"]}
    moves = ["A play molotov", "A play keyboard normal", "A play skateboard"]
    game = play(town(a, deck=["revolver", "chainsaw"], moves=moves))
    assert game["table"]["discard"][::-1] == [
        "normal",
        "revolver",
        "keyboard",
        "skateboard",
        "chainsaw",
        "cop",
        "molotov",
    ]


def test_dodges_add_up():
    a = {"character": "skate-boy", "hand": ["skateboard", "revolver"], "zombies": ["normal", "cop", "fat"]}
    assert play(town(a, deck=["keyboard"], moves=["A play skateboard", "A skill revolver"])).seat("A")["life"] == 2


def test_explosives_are_tested_in_order_whatever_the_order_played():
    a = {"hand": ["bombardment", "molotov"], "location": "gas-station"}
    deck = ["keyboard", "revolver", "revolver", "shotgun", "chainsaw"]
    game = play(town(a, deck=deck, moves=["A play bombardment", "A use gas-station", "A play molotov"]))
    assert game["table"]["discard"][::-1] == [deck[0], "molotov", deck[1], "gas-station", *deck[2:], "bombardment"]


def test_a_dead_players_explosives_are_discarded_untested():
    a = {"life": 1, "hand": ["molotov"], "zombies": ["cop"], "location": "gas-station"}
    game = play(town(a, deck=["fat"], moves=["A play molotov", "A use gas-station", "A deal clockwise cop"]))
    assert (game["table"]["deck"][0], sorted(game["table"]["discard"])) == ("fat", ["gas-station", "molotov"])
    assert game["table"]["turn"] == "B"


def test_a_bombardment_goes_on_after_its_player_dies():
    a = {"life": 1, "hand": ["bombardment", "cop"]}
    game = play(town(a, deck=["fat", "keyboard", "fat"], moves=["A play bombardment", "A deal clockwise cop"]))
    assert (game.seat("B")["zombies"], game.seat("C")["life"], game["table"]["in_play"]) == ([], 3, [])


def test_a_kit_fires_on_another_players_turn():
    b = {"life": 1, "hand": ["survival-kit"]}
    game = play(town({"hand": ["bombardment"]}, b, deck=["keyboard", "fat", "revolver"], moves=["A play bombardment"]))
    assert (game.seat("B")["life"], game.seat("B")["hand"]) == (1, [])


def test_two_kits_cover_two_bites():
    game = play(town({"life": 1, "hand": ["survival-kit"] * 2, "zombies": ["cop", "fat"]}))
    assert (game.seat("A")["life"], game.seat("A")["hand"]) == (1, [])


def test_under_kill_first_a_bombardment_clears_everyone_at_once():
    text = town(
        {"hand": ["bombardment"]},
        {"zombies": ["mutant"]},
        rulings={"explosion-timing": "kill-first"},
        moves=["A play bombardment"],
        until="choice",
    )
    assert play(text).seat("B")["zombies"] == []


def test_the_scientist_skips_infection_and_may_have_four_life():
    game = play(town({"character": "scientist", "zombies": ["mutant"]}, deck=["fat"], rulings={"scientist-life": 4}))
    assert (game.seat("A")["life"], game["table"]["deck"][0]) == (3, "fat")
    assert {"scientist", "scientist-life", "infection-test"} <= game.fired


def test_dead_seats_are_skipped_when_their_turns_are_off():
    assert play(town({}, {"life": 0}, rulings={"dead-turns": "off"}))["table"]["turn"] == "C"


def test_the_deal_may_be_skipped_under_the_switch():
    game = play(town({"hand": ["cop", "clinic"]}, rulings={"dealing": "may"}, moves=["A place clinic"]))
    assert (game.seat("A")["hand"], "dealing" in game.fired) == (["cop"], True)


def test_the_hand_limit_may_be_printed_life():
    game = play(town({"life": 1, "hand": ["keyboard", "shotgun"]}, rulings={"hand-limit": "printed-life"}))
    assert (game["waiting"], "hand-limit" in game.fired) == ([], True)


def test_healing_stops_at_printed_life():
    game = play(town({"hand": ["survival-kit"]}, moves=["A play survival-kit"]))
    assert (game.seat("A")["life"], game["table"]["discard"], "healing" in game.fired) == (4, ["survival-kit"], True)


@pytest.mark.parametrize(
    ("a", "moves", "rule"),
    [
        ({"hand": ["clinic"]}, ["A place clinic", "A use clinic"], "use-location"),
        ({"hand": ["clinic", "warehouse"]}, ["A place clinic", "A place warehouse"], "place-location"),
        ({"hand": ["clinic", "cop"]}, ["A place clinic"], "deal-zombies"),
        ({"hand": ["cop", "fat"]}, ["A deal clockwise cop"], "deal-zombies"),
        ({"zombies": ["cop"]}, ["A deal clockwise cop"], "deal-zombies"),
        ({"zombies": ["cop"], "location": "meatshop"}, ["A done", "A use meatshop cop"], "use-location"),
        ({"zombies": ["cop"], "hand": ["keyboard"]}, ["A done", "A play keyboard cop"], "survival-phase"),
        ({"zombies": ["cop"], "hand": ["keyboard"]}, ["A play keyboard"], "weapon"),
        ({"zombies": ["cop"], "hand": ["shopping-cart"]}, ["A play shopping-cart cop A"], "shopping-cart"),
        ({"hand": ["keyboard"]}, ["A discard keyboard"], "hand-limit"),
        ({"character": "skate-boy", "hand": ["cop"]}, ["A skill cop"], "skate-boy"),
        ({"character": "skate-boy", "hand": ["revolver"] * 2}, ["A skill revolver"] * 2, "skate-boy"),
        ({}, ["A steal B"], "reporter"),
        ({}, ["B play keyboard cop"], "turn-order"),
    ],
)
def test_a_refusal_names_the_most_specific_rule(a, moves, rule):
    game = play(town(a, moves=moves))
    assert (game["refused"]["move"], game.refused_by) == (len(moves), rule)


def test_a_move_after_the_end_is_refused():
    game = play(town({"life": 1, "zombies": ["cop"]}, {"life": 0}, moves=["A done", "C done"]))
    assert (game.refused_by, game["winners"]) == ("winning", ["C"])


def test_a_refusal_says_what_would_work():
    text = town({"hand": ["shotgun", "fireaxe"], "zombies": ["cop"]}, moves=["A play shotgun cop"])
    assert play(text)["refused"]["text"].endswith("Your Fireaxe would work.")
    assert (
        play(text, say=ZH)["refused"]["text"]
        == "你不能用散彈槍打警察殭屍。散彈槍是射擊類武器，警察殭屍不怕。改用你的消防斧就可以。"
    )


def test_a_reason_has_this_tables_facts():
    (bite,) = (
        event for event in play(town({"zombies": ["normal", "cop", "cop"]}))["events"] if event["rule"].endswith("bite")
    )
    assert bite["text"] == "A is bitten and loses 3 life (4 → 1)."
    assert (
        bite["because"] == "A still faces a Normal Zombie and 2 Cops, and each bites once. Zombies stay after biting."
    )


@pytest.mark.parametrize("dealing", ["must", "may"])
def test_another_seat_learns_nothing_of_a_hand_or_the_deck(dealing):
    def seen(hand, deck):
        return play(
            town(
                {"hand": hand}, deck=deck, phase="draw", moves=["A done"], until="choice", rulings={"dealing": dealing}
            ),
            "B",
        )

    assert seen(["keyboard"], ["shotgun", "clinic"]) == seen(["cop"], ["fat", "airdrop"])


def test_only_the_two_players_see_a_stolen_card():
    text = town({"character": "reporter"}, {"hand": ["chainsaw"]}, phase="draw", deck=["keyboard"], moves=["A steal B"])
    assert ["Chainsaw" in str(play(text, seat)["events"]) for seat in "ABC"] == [True, True, False]


def test_another_seats_refusal_gives_no_reason():
    game = play(town({"hand": ["shotgun", "fireaxe"], "zombies": ["cop"]}, moves=["A play shotgun cop"]), "B")
    assert game["refused"]["move"] == 1
    assert "shotgun" not in str(game).lower()
