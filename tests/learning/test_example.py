from tests.support import EN, file_text, town
from tutor.learning.content.lessons.example import read_example


def test_an_example_keeps_its_position_from_before_the_moves():
    text = town({"hand": ["keyboard"], "zombies": ["cop"]}, deck=["shotgun"], moves=["A play keyboard cop"])
    example = read_example("zombie-town", text, [], translated=False)
    first = example.view.players[0]
    assert (first.hand, first.zombies, example.view.deck[0]) == (("keyboard",), ("cop",), "shotgun")
    assert (example.view.phase, EN(example.narrator.names[0])) == ("survival", "A")
    assert [EN(part) for part in example.setting[0][:2]] == ["A", "Butcher"]


def test_a_center_card_with_no_place_yet_is_only_named():
    seats = [{"animal": animal} for animal in ("goose", "rooster", "wolf", "mouse")]
    text = file_text("animals-night", seats, center=[{"animal": "pig"}, {"animal": "fox"}])
    [[center]] = read_example("animals-night", text, [], translated=False).unseen
    assert EN(center).endswith(": Pig and Fox")


def test_a_new_game_has_no_view():
    example = read_example("zombie-town", file_text("zombie-town", [{}] * 3), [], translated=False)
    assert (example.view, example.setting) == (None, [["A", "B", "C"]])
