"""Files as people type them, and files that are wrong."""

import json

import pytest

from tests.support import EN, ZH, file_text, play, read, run, town
from tutor.engine.chance import Chance
from tutor.files.problems import InvalidFile
from tutor.files.source import MAX_BYTES
from tutor.games import load_game
from tutor.tables.notation import MAX_MOVES, Notation

CLEAN = town({"hand": ["baseball-bat"], "zombies": ["cop", "fat"]}, moves=["A play baseball-bat cop fat"])


def error(text, say=EN):
    with pytest.raises(InvalidFile) as caught:
        read(text)
    return say(caught.value)


def explain_bytes(tmp_path, content):
    (tmp_path / "t.toml").write_bytes(content)
    return json.loads(run("explain", "--json", tmp_path / "t.toml")[1])


@pytest.mark.parametrize(
    "move",
    [
        "a PLAY Baseball Bat, Cop, Fat Zombie",
        "Ａ　ｐｌａｙ　球棒　警察殭屍，胖子",
        " A  打出 球棒、zombie cop、fat ",
        "A play baseball_bat cop fat",
    ],
    ids=["case", "full-width", "chinese", "underscore"],
)
def test_a_move_may_be_typed_in_many_ways(move):
    assert play(CLEAN.replace("A play baseball-bat cop fat", move)) == play(CLEAN)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("zombie-town", "殭屍小鎮"),
        ("zombie-town", "Zombie Town"),
        ('"survival"', '"生存"'),
        ("character", "Character"),
        ("butcher", "肉販"),
    ],
    ids=["game-zh", "game-en", "phase", "key", "character"],
)
def test_a_position_may_use_names(old, new):
    assert play(CLEAN.replace(old, new)) == play(CLEAN)


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\n\n", "  \n"])
def test_a_bom_and_line_endings_change_nothing(tmp_path, ending):
    assert explain_bytes(tmp_path, CLEAN.replace("\n", ending).encode("utf-8-sig")) == explain_bytes(
        tmp_path, CLEAN.encode()
    )


@pytest.mark.parametrize("encoding", ["big5", "utf-16", "utf-16-le"])
def test_another_encoding_gets_told_how_to_save(tmp_path, encoding):
    assert "Save As" in explain_bytes(tmp_path, CLEAN.replace("butcher", "肉販").encode(encoding))["error"]


def test_a_seats_name_wins_where_a_seat_is_wanted():
    a = {"name": "Mary Ann", "hand": ["shopping-cart"], "zombies": ["cop"]}
    game = play(town(a, {"name": "警察殭屍"}, moves=["mary ann play 購物車 警察殭屍 警察殭屍"]))
    assert game.seat("警察殭屍")["zombies"] == ["cop"]


def test_every_problem_is_listed_with_its_place():
    a = {"life": 9, "hand": ["molotov"] * 3, "zombis": []}
    text = town(a, {"life": 0, "hand": ["chansaw", "cop"]}, {"character": "worker", "name": "a"}, moves=["A plya cop"])
    assert error(text).splitlines() == [
        'test.toml: line 3 (moves 1): "plya" is not known here. Did you mean "play"?',
        "test.toml: line 7 (seat 1 life): The Butcher has at most 4 life, not 9. Lower it.",
        "test.toml: line 8 (seat 1 hand): The file has 3 of the Molotov, but the box holds 2. Remove the extra.",
        'test.toml: line 9 (seat 1 zombis): "zombis" is not known here. Did you mean "zombies"?',
        "test.toml: line 13 (seat 2 life): A player with 0 life is out, and holds no cards. "
        "Remove the hand, zombies and location, or raise the life.",
        'test.toml: line 14 (seat 2 hand 1): "chansaw" is not known here. Did you mean "chainsaw"?',
        'test.toml: line 16 (seat 3 name): Another seat is already called "a". Give each its own name.',
        "test.toml: line 17 (seat 3 character): Another seat is already the Worker, and the box holds one of each. "
        "Pick another character.",
    ]
    assert "第 7 行（seat 1 life）：肉販的生命值最多 4 點" in error(text, ZH)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN + 'until = "move"', "top-level key"),
        (CLEAN + '[expect]\nuntil = "move"', "top-level key"),
        (CLEAN.replace('"survival"', "“survival”"), "line 2: “ is a curly"),
        (CLEAN.replace("phase =", "phase ＝"), "line 2: ＝ is a full-width"),
        (CLEAN.replace("phase =", "phase\u3000="), "line 2: This line has a full-width"),
        (CLEAN.replace('"survival"', "survival"), "line 2: This is not valid TOML"),
        (CLEAN.replace('"survival"', '"survival'), "line 2: A piece of text is not closed"),
        (CLEAN.replace("[[seat]]", "[seat]"), "[[seat]]"),
        ("format = 2\n" + CLEAN, "reads format 1"),
        ("", "does not name its game"),
        (town({"name": "cop"}), "has its own meaning"),
        (town({"name": "A\x1b[2J"}), "control characters"),
        (town({"life": -1}), "from 0 to"),
        (town({"life": True}), "whole number"),
        (town({"zombies": ["keyboard"]}), '"keyboard" is not known here'),
        (town(rulings={"dealing": "mey"}), 'Did you mean "may"'),
        (file_text("zombie-town", [{}] * 2), "3 to 6 players"),
        (file_text("zombie-town", [{}] * 3, deck=["cop"]), "start a new game"),
        (town(moves=["A done"] * (MAX_MOVES + 1)), "10000 moves at most"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 50_000 + "a = 1", "nested too deeply"),
    ],
    ids=lambda value: value[:24] if value.isascii() and len(value) < 50 else "",
)
def test_the_cause_is_named(text, cause):
    assert cause in error(text)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    assert "larger than 512 KB" in explain_bytes(tmp_path, b"#" * (MAX_BYTES + 1))["error"]


def test_a_damaged_file_is_played_or_explained_but_never_crashes():
    chance, outcomes = Chance(1), set()
    junk = [
        '"',
        "[",
        "]",
        "=",
        "\n",
        "1",
        "-1",
        "true",
        "{}",
        "[[]]",
        "1.5",
        '""',
        "A",
        "cop",
        "，",
        "\0",
        "0x" + "f" * 5000,
    ]
    for _ in range(1500):
        words = CLEAN.replace("\n", " \n ").split(" ")
        words[chance.below(len(words))] = chance.pick(junk)
        try:
            outcomes.add(bool(play(" ".join(words))["events"]))
        except InvalidFile as problem:
            outcomes.add(ZH(problem)[:9])
    assert outcomes == {True, "test.toml"}


def test_optional_decisions_are_passed_on_the_way_to_a_move():
    game = play(town({}, {"hand": ["clinic"]}, deck=["keyboard", "shotgun"], moves=["A done", "B place clinic"]))
    assert (game.seat("B")["location"], game["table"]["turn"], game["table"]["phase"]) == ("clinic", "C", "draw")


def test_a_refusal_reports_the_table_before_anything_was_passed():
    game = play(town({"hand": ["cop"], "zombies": ["fat"]}, moves=["A deal clockwise fat"]))
    assert (game.seat("A")["life"], game["table"]["phase"], game["waiting"]) == (4, "survival", ["A"])


def test_play_stops_at_the_start_of_the_phase_asked_for():
    game = play(town({"zombies": ["animal"]}, until="explosion", deck=["fat"]))
    assert (game["table"]["phase"], game.seat("A")["life"], game["waiting"]) == ("explosion", 3, [])


def test_a_cards_chinese_name_wins_where_a_card_is_wanted():
    move = Notation(load_game("zombie-town"), ["A", "胖子", "C"]).parse("A play bat 胖子")
    assert move.pieces == ("baseball-bat", "fat")
