"""Saving, reopening and undoing a whole game."""

import pytest

from tests.support import EN, ROOT, night, read, town
from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.games import game_ids, load_game
from tutor.learning.play.whole_game import WholeGame, new_table
from tutor.tables.notation import Notation

each_game = pytest.mark.parametrize("game_id", game_ids())


def points(game_id, people, seed, most):
    """The game at each point of random play, which includes every way of answering a call."""
    game, chance = WholeGame(new_table(load_game(game_id), 4, seed, {}), SEATS[:people]), Chance(seed)
    for _ in range(most):
        yield game
        if game.match.over:
            return
        if (question := game.open_question) and game.answering is None:
            game.nobody_answers() if chance.below(3) else game.answer_call(chance.pick(question[1]))
        else:
            game.make(chance.pick(game.match.legal_moves(game.to_move if game.answering is None else game.answering)))


def point_of(game):
    match = game.match
    return match.state.copy(), match.log[:], match.moves[:], game.open_question, game.to_move, game.answering


def reopened(game):
    return WholeGame.read(Source("", game.as_text()))


@each_game
@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_a_saved_game_reopens_at_the_same_point(game_id, people):
    for game in points(game_id, people, seed=people, most=120):
        twin = reopened(game)
        assert (point_of(twin), twin.undo_is_barred) == (point_of(game), game.undo_is_barred)
        assert twin.as_text() == game.as_text()


def test_a_released_game_that_was_saved_finished_opens_finished():
    game = WholeGame.read(Source.read(ROOT / "tests/tables/released/finished-hot-seat.toml"))
    assert (game.match.over, game.history, reopened(game).match.over) == (True, len(game.match.log), True)


def test_a_game_saved_at_its_last_calls_is_not_finished():
    text = (ROOT / "tests/tables/released/finished-hot-seat.toml").read_text("utf-8")
    game = WholeGame(read(text), SEATS[:4])
    assert game.open_question
    assert point_of(reopened(game)) == point_of(game)


def test_a_bad_count_of_calls_is_explained():
    with pytest.raises(InvalidFile) as error:
        WholeGame.read(Source("g.toml", town(calls={"passed": -1})))
    assert "(calls passed): This should be a number" in EN(error.value)


def among(people, text, *actions):
    """An action is a move, "nobody", or the name of someone who answers a call."""
    game = WholeGame(read(text), SEATS[:people])
    for action in actions:
        if action == "nobody":
            game.nobody_answers()
        elif len(action) == 1:
            game.answer_call(SEATS["ABCD".index(action)])
        else:
            move = Notation(game.table.game, "ABCD").parse(action)
            assert game.match.check(move) is None
            game.make(move)
    return game


def animals(third, phase):
    return night("rooster", "wolf", third, "goose", center=("cub", "fox"), phase=phase)


HIDES = [f"{name} hide farm" for name in "ABCD"]
VOTES = [f"{name} vote sky" for name in "ABCD"]
FIGHT = {"hand": ["keyboard", "shotgun"], "zombies": ["cop", "normal"]}
SEEN = {
    "peek": (animals("owl", "vote"), "C", "C peek B"),
    "answered call": (animals("cow", "vote"), *VOTES[:2], "C vote A", VOTES[3], "C"),
    "refused call": (animals("owl", "hide"), "nobody", HIDES[0], "B"),
    "silence": (animals("owl", "hide"), "nobody", HIDES[0], "nobody"),
    "waking": (animals("cow", "rooster"), "A put farm farm"),
    "places": (animals("cow", "hide"), *HIDES),
    "ballots": (animals("mouse", "vote"), *VOTES),
    "guess": (animals("leopard", "dawn"), "C", "C guess B wolf", "C guess D fox"),
    "new deal": (animals("leopard", "dawn"), "C", "C guess B wolf", "C done"),
    "steal": (town({"character": "reporter"}, {"hand": ["cop", "shotgun"]}, phase="draw"), "A steal B"),
    "draw": (town(phase="move"), "A done"),
    "flip": (town({"hand": ["molotov", "clinic"], "zombies": ["cop"]}), "A play molotov"),
}


@pytest.mark.parametrize("kind", SEEN)
def test_among_friends_undo_stops_where_a_secret_was_seen(kind):
    game = among(3 + SEEN[kind][0].count("animals-night"), *SEEN[kind])
    for each in (game, reopened(game)):
        assert each.undo_is_barred
        assert each.undone() is each


@pytest.mark.parametrize(
    ("people", "text", "earlier", "last"),
    [
        (3, town(FIGHT), [], "A play keyboard cop"),
        (4, animals("cow", "hide"), HIDES[:1], HIDES[1]),
        (4, animals("cow", "vote"), VOTES[:2], VOTES[2]),
        (4, night("rooster", "wolf", "cow", "goose", center=("owl", "fox"), phase="vote"), ["nobody"], VOTES[0]),
        (1, town(phase="move"), [], "A done"),
        (1, night("owl", "wolf", "rooster", "goose", phase="vote"), [], "A peek B"),
    ],
)
def test_undo_is_free_until_then_and_always_when_alone(people, text, earlier, last):
    game = among(people, text, *earlier, last)
    assert not game.undo_is_barred
    assert point_of(game.undone()) == point_of(among(people, text, *earlier))


def test_with_nothing_to_take_back_undo_is_not_barred():
    game = among(3, town(FIGHT))
    assert (game.undo_is_barred, game.undone()) == (False, game)


def test_undo_does_not_tell_whether_anyone_held_the_power():
    held, vacant = (
        among(4, night("rooster", "wolf", third, "goose", center=(center, "fox"), phase="vote"), "nobody")
        for third, center in (("owl", "cow"), ("cow", "owl"))
    )
    assert [(game.undo_is_barred, game.undone() is game) for game in (held, vacant)] == [(True, True)] * 2


@each_game
@pytest.mark.parametrize("people", [2, 4])
def test_whoever_undoes_knows_no_card_that_they_did_not_know_before(game_id, people):
    def known(game, seat):
        view = game.table.game.view(game.match.state, seat)
        return view.unseen() if game_id == "zombie-town" else [card.animal for card in view.cards.values()]

    undone = barred = 0
    for seed in range(3):
        for game in points(game_id, people, seed, most=50):
            barred += game.undo_is_barred
            if (earlier := game.undone()) is not game:
                mover, undone = game.match.moves[len(earlier.match.moves)].seat, undone + 1
                assert known(earlier, mover) == known(game, mover)
                assert mover in earlier.match.waiting()
    assert min(undone, barred) > 10
