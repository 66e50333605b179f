import pytest

from tests.presenters.friends import first_round, go_on, is_covered, on_show, sit_down
from tests.presenters.visitor import Visitor
from tests.rooms.inside import match_of, new_room, played
from tests.support import EN, night, read
from tutor.engine.moves import SEATS
from tutor.engine.viewers import PUBLIC
from tutor.games import game_ids
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.places import Kind
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters import routes

NIGHT, TOWN = "animals-night", "zombie-town"
#: By seed, the screens of a first round of seven when each person was shown every event behind the cover.
SCREENS_BEFORE = {1: 185, 2: 188, 3: 179, 4: 186, 5: 200, 6: 204, 7: 170, 8: 200, 9: 192, 10: 203}


def is_look(friends):
    return friends.top.sight.viewer is not PUBLIC


def four(*animals, phase, is_kept=False):
    return sit_down(Room(read(night(*animals, phase=phase)), Seating(SEATS[:4])), is_kept=is_kept, is_new=False)


def until(friends, label):
    while not any(each.startswith(label) for each in friends.labels):
        go_on(friends)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(2, 11))])
def test_a_round_of_seven_takes_a_third_of_the_screens_and_tells_each_event_once_to_all(seed):
    friends = sit_down(new_room(NIGHT, 7, seed, people=7))
    pages = [(is_look(friends), friends.body) for _ in first_round(friends)]
    assert 3 * len(pages) <= SCREENS_BEFORE[seed]
    tables = [(look, body) for look, body in pages if hasattr(body, "scene")]
    public = " ".join(EN(body.prompt) for look, body in tables if not look)
    room = friends.top.room
    records = [beat.record for beat in room.sight(PUBLIC).beats if not beat.record.quiet]
    events = [EN(room.narrator.text(record)) for record in records if friends.top.telling.is_told(record)]
    assert len(events) > 20
    assert all(public.count(event) == events.count(event) for event in events)
    assert not any(body.scene.phases[-1].is_now for look, body in tables if look)
    assert not any(body.scene.hand for look, body in tables if not look)
    assert {body.countdown.seconds for _, body in tables if body.countdown} == {60}


@pytest.mark.parametrize("game_id", game_ids())
def test_friends_type_their_names_once_and_the_game_keeps_them(game_id):
    friends = Visitor()
    friends.act(friends.session.nav.open, routes.NewSharedGame(game_id))
    friends.press("Start the game")
    friends.fill(names="小明")
    assert friends.title == "Who is playing?"
    friends.fill(names='小明，[b]"{x}、Mei')
    names = ["小明", '[b]"{x}', "Mei"]
    again = Visitor()
    assert [EN(name) for name in again.top.narrator.names][:3] == names
    assert (len(again.top.room.seating.people), "小明" in again.top.room.export()) == (3, True)
    again.use("back")
    again.act(again.session.nav.open, routes.NewSharedGame(TOWN))
    assert "小明" in EN(again.body.groups[0].rows[1].note)


def test_one_look_holds_the_card_the_night_and_the_choice():
    friends = four("rooster", "wolf", "sheepdog", "goose", phase="night")
    until(friends, "I am B")
    assert friends.body.groups[0].rows[0].picture == "faces/2"
    friends.press("I am B")
    assert ("C" in friends.host, EN(friends.body.scene.hand[0].label), friends.top.is_choosing()) == (
        True,
        "Wolf",
        True,
    )


def test_an_owl_who_first_sees_her_card_may_peek_before_she_hides():
    friends = four("rooster", "owl", "wolf", "goose", phase="night")
    until(friends, "I am B")
    friends.press("I am B", "C")
    assert ("Wolf" in friends.host, "The farm" in friends.labels) == (True, True)


def test_a_call_tells_nothing_whoever_holds_the_power_also_after_back_and_a_reload():
    def public_pages(*animals):
        friends = four(*animals, phase="night", is_kept=True)
        if "Throw it away and start the new one" in friends.labels:
            friends.press("Throw it away")
        until(friends, "I am B")
        for _ in range(2):
            friends.press("I am B")
            friends.use("back")
            yield on_show(friends)
            friends = Visitor()
            yield on_show(friends)
        friends.press("I am B")
        friends.press(*["Not now"] * ("Not now" in friends.labels), "The farm", '"')
        friends.press("I want to use it", "I am D")
        friends.use("back")
        yield on_show(friends)
        friends = Visitor()
        yield on_show(friends)

    seen = [list(public_pages("rooster", *animals)) for animals in (("owl", "wolf", "goose"), ("goose", "wolf", "owl"))]
    assert seen[0] == seen[1]


def test_a_claim_at_dawn_returns_to_the_same_call_whether_or_not_it_was_true():
    pages = []
    for animals in (("owl", "wolf", "goose"), ("goose", "wolf", "owl")):
        friends = four("rooster", *animals, phase="dawn")
        until(friends, "I want to use it")
        friends.press("I want to use it", "I am B")
        friends.press("Not now" if animals[0] == "owl" else "Hide my cards")
        friends.use("undo")
        pages.append(on_show(friends))
    assert pages[0] == pages[1]


def test_back_undo_a_reload_and_the_lookup_leave_no_hand_on_show():
    friends = sit_down(new_room(TOWN, 3, 7, people=3), is_kept=True)
    while not (is_look(friends) and friends.body.scene.hand):
        go_on(friends)
    assert not is_look(Visitor())
    friends.use("back")
    assert is_covered(friends)
    friends.use("rules", "back")
    assert is_covered(friends)
    go_on(friends)
    moves = len(match_of(friends.top.room).moves)
    while len(match_of(friends.top.room).moves) == moves:
        go_on(friends)
    friends.use("undo")
    assert is_covered(friends) or "a secret has been seen" in friends.host


def test_a_window_follows_another_from_a_game_alone_to_one_with_friends():
    ann = sit_down(played(TOWN, moves=5), is_kept=True)
    KeptGame.start(Visitor().progress, new_room(TOWN, 3, 7, people=3))
    ann.session.poll()
    assert is_covered(ann)


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.parametrize(("players", "people"), [(4, 2), (5, 5)])
def test_a_game_is_played_to_its_end_which_everyone_sees(game_id, players, people):
    friends = sit_down(new_room(game_id, players, 3, people=people))
    while "Review the game" not in friends.labels:
        go_on(friends)
    assert not is_look(friends)
    friends.press("Review the game")


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_that_was_saved_with_neither_names_nor_calls_goes_on(game_id):
    seats = "".join(f'[[seat]]\nname = "{name}"\n' for name in ("Ann", "Kai", "Mei", "Bo"))
    text = f'game = "{game_id}"\nseed = 1\npeople = ["Ann", "Kai"]\nmoves = []\n{seats}'
    friends = Visitor()
    friends.progress.place(game_id, Kind.GAME, "latest").save(text, replacing=True)
    friends.act(friends.session.nav.open, routes.Game(game_id))
    until(friends, "I am Kai")
