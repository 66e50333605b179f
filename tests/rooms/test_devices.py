"""Three sessions in one room, each with its own seat, on a clock that the test owns."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.presenters.visitor import Visitor
from tests.rooms.inside import make, match_of, reopened
from tests.support import EN, night, read
from tutor.engine.chance import Chance
from tutor.engine.moves import PASS, SEATS, Move
from tutor.engine.viewers import PUBLIC
from tutor.files.source import Source
from tutor.games import game_ids, load_game
from tutor.learning.play.new_table import new_table
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.rooms.calls import WINDOW_SECONDS
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters.pages.page import Use
from tutor.presenters.practice.game import GamePresenter

A, B, C, D, E = SEATS[:5]


@pytest.fixture(autouse=True)
def rules_are_known(monkeypatch):
    """The sessions share a store, so what one had met would change another's pauses."""
    levels = Mastery.levels
    monkeypatch.setattr(Mastery, "levels", lambda self: dict.fromkeys(levels(self), Level.MET))


def room_of(*animals, center, phase="vote", people=3):
    table = read(night("rooster", "wolf", *animals, center=center, phase=phase))
    return Room(table, Seating(SEATS[:people], has_devices=True))


def sit(room, seat):
    visitor = Visitor()
    visitor.open(GamePresenter, room, seat)
    visitor.catch_up()
    return visitor


def ballot(visitor):
    page = visitor.session.page()
    return page.revision, next(tile.action for tile in page.body.tiles if tile.is_final and tile.action)


def test_ballots_cast_from_the_same_moment_all_count_and_only_once():
    room = room_of("goose", "fox", center=("cub", "mouse"))
    friends = [sit(room, seat) for seat in (A, B, C)]
    taps = [ballot(friend) for friend in friends]
    room.tick(0)
    for friend, tap in zip(friends, taps, strict=True):
        friend.session.poll()
        assert [friend.session.act(*tap), friend.session.act(*tap)] == [True, False]
    assert [move.seat for move in match_of(room).moves if move.verb == "vote"] == [D, A, B, C]


def test_ballots_from_several_threads_all_count():
    room = room_of("goose", "fox", center=("cub", "mouse"), people=4)
    votes = [(seat, room.sight(seat).choice.decision, Move(seat, "vote", ("sky",))) for seat in (A, B, C, D)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda vote: (room.submit(*vote), room.sight(vote[0]), room.as_text()), votes * 2))
    assert sorted(match_of(room).moves[:4]) == [vote[2] for vote in votes]


def test_a_late_move_is_ignored_and_an_illegal_one_is_refused():
    room = room_of("goose", "fox", center=("cub", "mouse"))
    decision = room.sight(A).choice.decision
    assert room.submit(A, decision, Move(A, "vote", ("moon",))).rule == "ballot"
    assert room.submit(A, decision - 2, Move(A, "vote", (B,))) is None
    assert room.submit(A, decision, Move(B, "vote", (B,))) is None
    assert (match_of(room).moves, room.export(), Use.EXPORT in sit(room, A).session.page().tools) == ([], None, False)


def shown(visitor):
    page = visitor.session.page()
    body = page.body
    lines = [EN(body.log[index].text) for index in range(len(body.log))]
    scene = repr(body.scene)
    return page.revision, visitor.top.sight.version, scene, visitor.host, EN(body.prompt), visitor.labels, lines


def pages_until_the_reveal(room):
    """What A and B are shown each half second. C never uses a power, and says no to one as soon as it is offered."""
    friends, seen = [sit(room, seat) for seat in (A, B, C)], []
    for tick in range(200):
        room.tick(tick / 2)
        if any(beat.record.key == "reveals" for beat in room.sight(PUBLIC).beats):
            return seen
        for seat, friend in zip((A, B, C), friends, strict=True):
            has_changed = friend.session.poll()
            if seat != C:
                seen.append((tick, has_changed, shown(friend), room.sight(PUBLIC).version))
            friend.catch_up()
        for seat, friend in zip((A, B, C), friends, strict=True):
            if sight := friend.top.sight.choice and friend.top.sight:
                friend.act(friend.top.make, Move(seat, PASS) if sight.call else Move(seat, "vote", (B,)))
        if room.sight(D).choice and not room.sight(D).call:
            make(room, Move(D, "vote", (B,)))
    raise AssertionError


@pytest.mark.parametrize("power", ["cow", "mouse", "leopard", "owl"])
def test_twin_games_give_the_other_seats_the_same_pages_at_the_same_times(power):
    """A knows the center cards, so to A only the holder differs. To B, also whether anybody holds it."""
    held_by_c, held_by_d, vacant = (
        pages_until_the_reveal(room_of(third, fourth, center=(spare, "fox"), people=4))
        for third, fourth, spare in ((power, "goose", "pig"), ("goose", power, "pig"), ("pig", "goose", power))
    )
    assert held_by_c == held_by_d
    assert held_by_c[1::2] == vacant[1::2]
    assert held_by_c[-1][0] / 2 >= WINDOW_SECONDS


def test_a_window_closes_on_time_unless_its_holder_speaks_up():
    silent, spoken = (room_of("mouse", "goose", center=("cub", "fox"), phase="dawn") for _ in range(2))
    for room, speaker in ((silent, B), (spoken, C)):
        room.tick(10)
        room.speak_up(speaker)
        room.tick(9.9 + WINDOW_SECONDS)
        assert room.sight(C).choice
        room.tick(10 + WINDOW_SECONDS)
    assert (match_of(silent).moves[0], spoken.sight(A).waiting) == (Move(C, PASS), (C,))
    spoken.reseat(spoken.seating._replace(away=frozenset([C])))
    spoken.tick(11 + WINDOW_SECONDS)
    assert match_of(spoken).moves[0].seat == C


def test_the_owl_asks_at_any_time_and_nobody_waits():
    room = room_of("owl", "goose", center=("cub", "fox"), phase="hide")
    before = [room.sight(viewer) for viewer in (A, B, PUBLIC)]
    assert [(sight.call, sight.standing, sight.waiting) for sight in before] == [(None, None, (A,))] * 3
    standing = room.sight(C).standing
    assert room.submit(C, standing.decision, standing.picks(None).options[1].move) is None
    assert [room.sight(viewer) for viewer in (A, B, PUBLIC)] == before
    make(room, Move(A, "hide", ("farm",)))
    assert (room.sight(C).view.cards[B].animal, room.sight(C).standing) == ("wolf", None)


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_ends_though_people_come_and_go_and_is_saved_at_every_move(game_id):
    seating, chance = Seating(SEATS[:3], has_devices=True), Chance(5)
    room = Room(new_table(load_game(game_id), 5, 5, {}), seating)
    for now in range(0, 9000, 3):
        room.reseat(seating._replace(away=frozenset([chance.pick(SEATS[:6])])))
        room.tick(now)
        for seat in seating.people:
            if (choice := room.sight(seat).choice) and chance.below(3):
                make(room, choice.advice().move)
                if now < 150:
                    assert replace(reopened(room).sight(PUBLIC), beats=(), version=0, history=0) == replace(
                        room.sight(PUBLIC), beats=(), version=0, history=0
                    )
        if room.finished():
            break
    exported = Room.read(Source("", room.export()))
    assert exported.finished().match.log == room.finished().match.log
