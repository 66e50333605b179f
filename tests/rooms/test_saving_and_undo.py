"""Saving, reopening and undoing a whole game."""

import pytest

from tests.rooms.inside import make, match_of, new_room, reopened, to_move
from tests.support import EN, ROOT, night, read, town
from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.engine.viewers import PUBLIC
from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.games import game_ids
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.learning.rooms.undo import last_choice
from tutor.tables.notation import Notation

each_game = pytest.mark.parametrize("game_id", game_ids())


def points(game_id, people, seed, most):
    """The game at each point of random play, which includes every way of answering a call."""
    game, chance = new_room(game_id, seed=seed, people=people), Chance(seed)
    for _ in range(most):
        yield game
        if game.finished():
            return
        if (seat := to_move(game)) is not None:
            make(game, chance.pick(match_of(game).legal_moves(seat)))
        elif chance.below(3):
            game.nobody_answers()
        else:
            game.speak_up(chance.pick(game.sight(PUBLIC).call.seats))


def point_of(game):
    match = match_of(game)
    return match.state.copy(), match.log[:], match.moves[:], game.sight(PUBLIC).call, to_move(game)


def undo_is_barred(game):
    return last_choice(game._play.table, match_of(game), game.seating, game._play.calls).is_barred


@each_game
@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_a_saved_game_reopens_at_the_same_point(game_id, people):
    for game in points(game_id, people, seed=people, most=120):
        twin = reopened(game)
        assert (point_of(twin), undo_is_barred(twin)) == (point_of(game), undo_is_barred(game))
        assert twin.as_text() == game.as_text()


def test_a_released_game_that_was_saved_finished_opens_finished():
    game = Room.read(Source.read(ROOT / "tests/tables/released/finished-hot-seat.toml"))
    sight = game.sight(PUBLIC)
    assert (bool(game.finished()), sight.history, bool(reopened(game).finished())) == (True, len(sight.beats), True)


def test_a_game_saved_at_its_last_calls_is_not_finished():
    text = (ROOT / "tests/tables/released/finished-hot-seat.toml").read_text("utf-8")
    game = Room(read(text), Seating(SEATS[:4]))
    assert game.sight(PUBLIC).call
    assert point_of(reopened(game)) == point_of(game)


def test_a_bad_count_of_calls_is_explained():
    with pytest.raises(InvalidFile) as error:
        Room.read(Source("g.toml", town(calls={"passed": -1})))
    assert "(calls passed): This should be a number" in EN(error.value)


def among(people, text, *actions):
    """An action is a move, "nobody", or the name of someone who answers a call."""
    game = Room(read(text), Seating(SEATS[:people]))
    for action in actions:
        if action == "nobody":
            game.nobody_answers()
        elif len(action) == 1:
            game.speak_up(SEATS["ABCD".index(action)])
        else:
            make(game, Notation(game.game, "ABCD").parse(action))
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
        before = point_of(each)
        assert (each.undo(), point_of(each)) == (False, before)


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
    assert game.undo()
    assert point_of(game) == point_of(among(people, text, *earlier))


def test_with_nothing_to_take_back_undo_is_not_barred():
    game = among(3, town(FIGHT))
    assert (game.undo(), point_of(game)) == (True, point_of(among(3, town(FIGHT))))


def test_undo_does_not_tell_whether_anyone_held_the_power():
    held, vacant = (
        among(4, night("rooster", "wolf", third, "goose", center=(center, "fox"), phase="vote"), "nobody")
        for third, center in (("owl", "cow"), ("cow", "owl"))
    )
    assert [held.undo(), vacant.undo()] == [False, False]


@each_game
@pytest.mark.parametrize("people", [2, 4])
def test_whoever_undoes_knows_no_card_that_they_did_not_know_before(game_id, people):
    def known(game, seat):
        view = game.sight(seat).view
        return view.unseen() if game_id == "zombie-town" else [card.animal for card in view.cards.values()]

    undone = barred = 0
    for seed in range(3):
        for game in points(game_id, people, seed, most=50):
            earlier, moves = reopened(game), match_of(game).moves
            barred += not earlier.undo()
            if undid := moves[len(match_of(earlier).moves) :]:
                mover, undone = undid[0].seat, undone + 1
                assert known(earlier, mover) == known(game, mover)
                assert mover in match_of(earlier).waiting()
    assert min(undone, barred) > 10
