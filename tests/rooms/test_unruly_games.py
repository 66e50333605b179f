"""Whole games through several sessions, with people who drop, return, tap twice and tap late."""

import json
from collections import Counter

import pytest

from tests.rooms.evening import session_at, started_party
from tests.support import run
from tutor.engine.chance import Chance
from tutor.engine.viewers import ALL_SECRETS, PUBLIC
from tutor.games import game_ids, load_game
from tutor.learning.rooms.party.party import Party

#: Longer than any beat, and too short for anyone to seem away.
STRIDE = 7.5


class Player:
    def __init__(self, party, member, chance, mishaps):
        self.party, self.member, self.chance, self.mishaps = party, member, chance, mishaps
        self.session, self.back_at, self.old_tap = session_at(party, member), 0, None

    def _happens(self, mishap, one_in):
        happens = not self.chance.below(one_in)
        self.mishaps[mishap] += happens
        return happens

    def take_a_turn(self, now):
        if now < self.back_at:
            return
        self.mishaps["takes the seat back"] += self.session.top.seat in self.party.room.sight(PUBLIC).covered
        self.party.seen(self.member, now)
        if self._happens("drops", 60):
            self.back_at = now + self.chance.pick([10, 40, 200])
        for _ in range(12):
            sight = self.party.room.sight(self.session.top.seat)
            is_gathering = sight.clock and sight.clock.kind in ("talk", "round") and sight.viewer not in sight.ready
            if not (sight.choice or sight.standing or is_gathering or sight.viewer in sight.covered):
                return
            if not self._tap():
                return

    def _tap(self):
        """Whether they go on tapping."""
        session = self.session
        session.poll()
        page = session.page()
        if not (actions := [tile.action for tile in page.body.tiles if tile.is_pickable]):
            return False
        tap = page.revision, self.chance.pick(actions)
        if self.old_tap:
            session.act(*self.old_tap)
            self.old_tap = None
        elif self._happens("taps late", 12):
            self.old_tap = tap
            return False
        elif session.act(*tap) and self._happens("taps twice", 4):
            assert not session.act(*tap)
        return True


def play_and_replay(game_id, seeds, path):
    game, mishaps = load_game(game_id), Counter()
    for seed in seeds:
        seats, chance = game.players[seed % len(game.players)], Chance(seed)
        party, members = started_party(game_id, seats, 2 + chance.below(2), seed)
        players, room = [Player(party, member, chance, mishaps) for member in members], party.room
        for tick in range(20_000):
            party.tick(tick * STRIDE)
            if finished := room.finished():
                break
            for player in players:
                player.take_a_turn(tick * STRIDE)
        assert finished, seed
        for player in players:
            player.session.poll()
            assert player.session.top.sight.winners == room.sight(PUBLIC).winners
            player.session.close()
        path.write_text(room.export(), encoding="utf-8")
        status, out, _ = run("explain", path, "--json")
        told, table = json.loads(out), game.table(game.view(finished.match.state, ALL_SECRETS))
        names = [each["name"] for each in told["table"]["seat"]]
        assert (status, told["winners"]) == (0, [names[seat] for seat in finished.match.state.winners]), seed
        assert told["table"]["seat"] == json.loads(json.dumps(table["seat"])), seed
        rules = [f"{game_id}.{record.rule}" for record in finished.match.log]
        assert [event["rule"] for event in told["events"]] == rules, seed
    return mishaps


@pytest.fixture(autouse=True)
def nothing_is_saved(monkeypatch):
    """Other tests reopen a game at every move, and writing the files would take most of the time here."""
    monkeypatch.setattr(Party, "save", lambda _: None)


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_ends_and_replays_to_the_same_result(game_id, tmp_path):
    assert play_and_replay(game_id, [1], tmp_path / "game.toml").total()


@pytest.mark.sweep
@pytest.mark.parametrize("first", range(0, 200, 25))
@pytest.mark.parametrize("game_id", game_ids())
def test_two_hundred_games_at_every_table_size(game_id, first, tmp_path):
    mishaps = play_and_replay(game_id, range(first, first + 25), tmp_path / "game.toml")
    assert set(+mishaps) == {"drops", "takes the seat back", "taps late", "taps twice"}
