"""The room among devices: its pace, its clocks, and people who come and go."""

from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import pytest

from tests.rooms.inside import follow_advice, make, match_of, reopened
from tests.rooms.on_the_clock import TICK, A, B, C, D, Ticker, room_of
from tutor.engine.chance import Chance
from tutor.engine.moves import PASS, SEATS, Move
from tutor.engine.viewers import PUBLIC
from tutor.files.source import Source
from tutor.games import game_ids, load_game
from tutor.learning.play.bots import BOTS
from tutor.learning.play.new_table import new_table
from tutor.learning.rooms.clock import AWAY_SECONDS, IDLE_SECONDS, ROUND_SECONDS, TALK_SECONDS, WINDOW_SECONDS
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating


def at_the_ballot(*animals, people=3):
    ticker = Ticker(room_of(*animals or ("goose", "goose"), people=people))
    ticker.until_asked(A)
    return ticker.room, ticker


def vote(room, *seats):
    for seat in seats:
        make(room, Move(seat, "vote", ("sky",)))


def away(room, *seats):
    room.reseat(room.seating._replace(away=frozenset(seats)))


def test_ballots_from_several_threads_all_count_and_only_once():
    room, _ = at_the_ballot(people=4)
    votes = [(seat, room.sight(seat).choice.decision, Move(seat, "vote", ("sky",))) for seat in (A, B, C, D)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda vote: (room.submit(*vote), room.sight(vote[0]), room.as_text()), votes * 2))
    assert sorted(match_of(room).moves) == [vote[2] for vote in votes]


def test_a_late_move_is_ignored_and_an_illegal_one_is_refused():
    room, _ = at_the_ballot(people=4)
    decision = room.sight(A).choice.decision
    assert room.submit(A, decision, Move(A, "vote", ("moon",))).rule == "ballot"
    assert room.submit(A, decision - 2, Move(A, "vote", (B,))) is None
    assert room.submit(A, decision, Move(B, "vote", (B,))) is None
    assert (match_of(room).moves, room.export()) == ([], None)


def test_dawn_comes_a_beat_at_a_time_to_every_screen_and_stays_until_all_are_ready():
    ticker, shown = Ticker(room := room_of("goose", "goose", phase="dawn")), []
    while not room.sight(A).clock:
        sights = [room.sight(viewer) for viewer in (A, B, C, PUBLIC)]
        (key,) = {sight.beats[sight.playing[0]].record[:2] for sight in sights}
        assert {sight.view.round for sight in sights} == {1}
        shown.append((key[1], sights[-1].cue))
        ticker.tick()
    beats = [(key, len(list(ticks)) * TICK) for (key, _), ticks in groupby(shown)]
    assert [key.removesuffix("-nothing") for key, _ in beats] == ["dawn-breaks", "wolf-found", *["scores"] * 4]
    assert min(seconds for _, seconds in beats) >= 2
    assert room.sight(A).clock == ("round", ticker.now + ROUND_SECONDS, ROUND_SECONDS)
    for seat in (A, B, C):
        assert room.sight(A).view.round == 1
        room.ready(seat)
    assert (room.sight(A).view.round, room.sight(A).ready) == (2, frozenset())


def test_talk_lasts_a_minute_or_until_all_who_are_here_are_ready():
    long, short = (Ticker(room_of("goose", "goose")) for _ in range(2))
    for ticker in (long, short):
        clock = ticker.until_clock("talk")
        ticker.room.ready(A)
        ticker.wait(5)
        assert (ticker.room.sight(B).clock, ticker.room.sight(B).ready, ticker.room.sight(B).choice) == (
            clock,
            {A},
            None,
        )
    short.room.ready(B)
    away(short.room, C)
    for ticker in (long, short):
        ticker.until_asked(A)
    assert (round(long.now - clock.ends + 0.4), clock.seconds) == (1, TALK_SECONDS)
    assert short.now < clock.ends - 50


def test_a_pause_stops_every_clock_and_every_move():
    ticker = Ticker(room := room_of("goose", "goose"))
    clock = ticker.until_clock("talk")
    room.pause(True)
    ticker.wait(100)
    assert (room.sight(A).is_paused, room.sight(A).clock) == (True, None)
    room.pause(False)
    assert room.sight(A).clock.ends == clock.ends + 100
    choice = ticker.until_asked(A)
    room.pause(True)
    room.submit(A, choice.decision, Move(A, "vote", (B,)))
    room.pause(False)
    assert room.sight(A).choice == choice


def test_a_window_closes_on_time_unless_its_holder_speaks_up():
    silent, spoken = (Ticker(room_of("mouse", "goose", phase="dawn")) for _ in range(2))
    for ticker, speaker in ((silent, B), (spoken, C)):
        ticker.until_clock("window")
        ticker.room.speak_up(speaker)
        ticker.wait(WINDOW_SECONDS - TICK)
        assert ticker.room.sight(C).choice
        ticker.tick()
    assert (match_of(silent.room).moves[0], spoken.room.sight(A).waiting) == (Move(C, PASS), (C,))
    away(spoken.room, C)
    spoken.wait(AWAY_SECONDS + 1)
    assert match_of(spoken.room).moves[0].seat == C


def peek(room):
    standing = room.sight(C).standing
    assert room.submit(C, standing.decision, Move(C, "peek", (B,))) is None


def test_the_owl_is_answered_at_once_during_the_talk():
    ticker = Ticker(room := room_of("owl", "goose"))
    clock = ticker.until_clock("talk")
    ticker.wait(10)
    peek(room)
    assert (room.sight(C).view.cards[B].animal, room.sight(C).standing, room.sight(A).clock) == ("wolf", None, clock)


def test_the_owl_asks_unseen_while_her_ballot_is_open_and_the_ask_survives_a_restart():
    room, _ = at_the_ballot("owl", "goose")
    before = [room.sight(viewer) for viewer in (A, B, PUBLIC)]
    peek(room)
    assert [room.sight(viewer) for viewer in (A, B, PUBLIC)] == before
    ticker = Ticker(room := reopened(room))
    assert (room.sight(C).asked, room.sight(C).standing) == (Move(C, "peek", (B,)), None)
    ticker.until_asked(C)
    vote(room, A, B, C)
    sight = ticker.until(lambda sight: sight.clock or not sight.asked, C)
    assert [sight.beats[at].record.key for at in sight.playing] == ["peeks", "sees"]


@pytest.mark.parametrize("is_away", [True, False])
def test_after_a_visible_wait_a_bot_plays_until_its_person_is_back(is_away):
    room, ticker = at_the_ballot()
    vote(room, A, B)
    away(room, *[C] * is_away)
    began, clock = ticker.now, ticker.until_clock("away")
    assert (clock.ends - began - TICK, room.sight(A).waiting) == (AWAY_SECONDS + IDLE_SECONDS * (not is_away), (C,))
    assert ticker.until(lambda sight: sight.view.votes or sight.playing).covered == {C}
    assert ticker.now - clock.ends < 1
    away(room) if is_away else room.ready(C)
    while not room.sight(C).choice:
        follow_advice(room) if room.sight(PUBLIC).waiting else ticker.tick()
    assert room.sight(A).covered == frozenset()


def test_nobody_is_hurried_who_keeps_nobody_waiting_and_a_deserted_table_stands_still():
    room, ticker = at_the_ballot()
    sight, changes = room.sight(A), room.changes
    ticker.wait(200)
    assert (room.sight(A) is sight, room.changes) == (True, changes)
    away(room, A, B, C)
    ticker.wait(200)
    assert (room.sight(A).choice, room.sight(A).covered) == (sight.choice, frozenset())


def test_a_latecomer_takes_over_a_bot_under_their_own_name():
    ticker = Ticker(room := room_of("goose", "goose"))
    ticker.until_clock("talk")
    room.reseat(Seating(SEATS[:4], has_devices=True, names=("", "", "", "小安")))
    assert ticker.until_asked(D)
    assert Room.read(Source("", room.as_text())).seating == room.seating._replace(has_devices=False)


def test_bots_think_only_in_a_tick_and_leave_the_room_free(monkeypatch):
    room, coach, thoughts = room_of("goose", "goose", phase="hide", people=1), BOTS["coach"], []

    def thinking(*given):
        with ThreadPoolExecutor(1) as other:
            thoughts.append(other.submit(room._lock.acquire, blocking=False).result())
            other.submit(room._lock.release)
        return coach(*given)

    monkeypatch.setitem(BOTS, "coach", thinking)
    (ticker := Ticker(room)).until_asked(A)
    make(room, Move(A, "hide", ("farm",)))
    assert thoughts == []
    ticker.until_clock("talk")
    assert thoughts == [True] * 3


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_under_awkward_names_is_saved_at_every_move_and_replays(game_id):
    names = ("done", "Kai", '<b>#2 "x"', "", "ｋａｉ", "- -")
    seating, chance = Seating(SEATS[:3], has_devices=True, names=names), Chance(5)
    ticker = Ticker(room := Room(new_table(load_game(game_id), 6, 5, {}), seating))
    while not room.finished():
        ticker.tick(10)
        for seat in seating.people:
            if room.sight(seat).choice:
                make(room, chance.pick(match_of(room).legal_moves(seat)))
                if len(match_of(room).moves) < 25:
                    sight, again = room.sight(seat), reopened(room).sight(seat)
                    assert [beat.record for beat in again.beats] == [beat.record for beat in sight.beats]
    exported = Room.read(Source("", room.export()))
    assert (exported.finished().match.log, exported.seating.names) == (room.finished().match.log, names)
    assert exported.narrator.names[:3] == names[:3]


def test_no_round_of_five_spends_long_in_windows():
    assert 3 * WINDOW_SECONDS < max(seconds_in_windows(5, range(6))) < 15


def seconds_in_windows(players, seeds):
    """For each round, with people in every seat who move at random."""
    for seed in seeds:
        room = Room(new_table(load_game("animals-night"), players, seed, {}), Seating(SEATS[:players], True))
        ticker, chance, rounds = Ticker(room), Chance(seed), {}
        while not room.finished():
            sight = room.sight(PUBLIC)
            rounds.setdefault(sight.view.round, set()).update([sight.clock] * bool(sight.call))
            asked = match_of(room).waiting() if sight.call else sight.waiting
            for seat in asked:
                make(room, chance.pick(match_of(room).legal_moves(seat)))
            if not sight.waiting and room.sight(PUBLIC) is sight:
                ticker.tick(TALK_SECONDS)
        yield from (sum(clock.seconds for clock in windows) for windows in rounds.values())
