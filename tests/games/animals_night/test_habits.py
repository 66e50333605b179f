import pytest

from tests.support import file_text, read
from tutor.engine.jobs.teaching import Habits
from tutor.engine.moves import SEATS
from tutor.games import load_teaching
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.knowledge import Deals
from tutor.tables.notation import Notation

NOTATION = Notation(GAME, "ABCD")
A, B, C, D = SEATS[:4]
HIDDEN = ["A hide farm", "B hide farm", "C hide farm", "D hide farm forest"]


def table(*moves):
    """B, the learner, speaks after the Rooster and before the Wolf."""
    seats = [{"animal": animal} for animal in ("rooster", "goose", "wolf", "pig")]
    center = [{"animal": "mouse", "place": "farm"}, {"animal": "fox", "place": "forest"}]
    match = read(file_text(GAME.id, seats, phase="hide", center=center)).start()
    match.run()
    for move in moves:
        assert match.make(NOTATION.parse(move)) is None
        match.run()
    return match.state


def by_habit(state, written, held):
    return load_teaching(GAME.id).by_habit(state, NOTATION.parse(written), Habits(B, held))


@pytest.mark.parametrize(
    ("held", "made"),
    [
        ({"wolf": ["follows-you"]}, "C hide forest"),
        ({"wolf": ["avoids-you"]}, "C hide farm"),
        ({"wolf": ["follows-rooster"]}, "C hide farm"),
        ({"wolf": ["avoids-rooster", "lies"]}, "C hide forest farm"),
        ({"pig": ["likes-forest"]}, "C hide farm"),
        ({"wolf": ["likes-forest"], "everyone": ["likes-farm", "lies"]}, "C hide forest farm"),
        ({C: ["likes-farm"], "wolf": ["likes-forest"]}, "C hide farm"),
    ],
)
def test_a_seat_goes_by_what_was_said_not_by_what_was_done(held, made):
    state = table("A hide forest farm", "B hide farm forest")
    assert by_habit(state, "C hide farm", held) == NOTATION.parse(made)


def test_a_seat_cannot_follow_someone_who_has_yet_to_speak():
    made = by_habit(table(), "A hide farm", {"everyone": ["follows-you", "likes-forest"]})
    assert made == NOTATION.parse("A hide forest")


@pytest.mark.parametrize(
    ("voter", "habit", "target"),
    [
        ("A", "blames-liars", "D"),
        ("D", "blames-liars", "sky"),
        ("C", "blames-you", "B"),
        ("C", "blames-rooster", "A"),
        ("A", "blames-rooster", "sky"),
    ],
)
def test_a_seat_blames_by_habit_but_never_itself(voter, habit, target):
    made = by_habit(table(*HIDDEN), f"{voter} vote center-1", {"everyone": [habit, "abstains"]})
    assert made == NOTATION.parse(f"{voter} vote {target}")


def test_a_liar_at_the_other_place_cannot_be_blamed():
    state = table(*HIDDEN[:3], "D hide forest farm")
    assert by_habit(state, "A vote C", {"everyone": ["blames-liars"]}) == NOTATION.parse("A vote C")


def test_every_deal_is_listed_once():
    deals = Deals(GAME.view(table(), B))
    # The Wolf is one of two players, and three cards fill the rest.
    assert len({tuple(deal.items()) for deal in deals.every()}) == deals.count == 2 * 6


def test_habits_rule_out_the_deals_that_go_against_them():
    state = table(*HIDDEN)
    guesses = list(load_teaching(GAME.id).lookalikes(state, Habits(B, {"wolf": ["lies"], "everyone": ["honest"]})))
    assert [guess.animals[D] for guess in guesses] == ["wolf"] * 6
    assert all(GAME.view(guess, B) == GAME.view(state, B) for guess in guesses)
