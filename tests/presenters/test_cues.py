"""What is acted out and heard is the same for every viewer, so a phone tells the room no secret."""

from typing import get_args

import pytest

from tests.games.test_contract import finished
from tests.presenters.friends import first_round, is_covered, sit_down
from tests.presenters.test_boards import ANIMALS, scenes
from tests.rooms.inside import new_room
from tests.support import night, read
from tutor.engine.chance import Chance
from tutor.engine.records import seen_by
from tutor.engine.viewers import ALL_SECRETS, PUBLIC
from tutor.games.seeds import read_seed
from tutor.presenters.boards import cues
from tutor.presenters.pages.cue import Kind
from tutor.wording.pictures import picture

GAMES = ("animals-night", "zombie-town")


@pytest.mark.parametrize("game", GAMES)
def test_every_viewer_gets_the_cues_of_the_public(game, monkeypatch):
    monkeypatch.setattr(cues, "LATEST", 10**6)
    for match in finished(game, range(4)):
        public = cues.Cues(game).latest(seen_by(match.log, PUBLIC))
        assert public[-1].kind == "win"
        assert all(picture(cue.card) for cue in public if cue.card)
        for viewer in (*match.state.seats, ALL_SECRETS):
            assert cues.Cues(game).latest(seen_by(match.log, viewer)) == public


@pytest.mark.parametrize("game", GAMES)
def test_each_cue_is_of_a_known_kind_for_a_real_event(game):
    told = read_seed(game, "explanations")
    for key, entry in read_seed(game, "cues").items():
        assert (key in told["event"] or key in told["sentence"], entry["kind"] in get_args(Kind)) == (True, True), key


@pytest.mark.parametrize("game", GAMES)
def test_a_table_has_the_same_cues_however_it_came_to_its_records(game):
    chance, kept = Chance(1), cues.Cues(game)
    logs = [seen_by(match.log, PUBLIC) for match in finished(game, range(4))]
    for log in logs:
        for end in [*range(0, len(log), 7), *(chance.below(len(log)) for _ in range(5))]:
            assert kept.latest(log[:end]) == cues.Cues(game).latest(log[:end])


def test_the_wolf_pounces_only_on_whom_it_eats():
    match = read(night(*ANIMALS, center=("mouse", "cow"))).start()
    match.run()
    found = cues.Cues("animals-night").latest(seen_by(match.log, PUBLIC))
    assert [(cue.kind, cue.who) for cue in found if cue.card] == [("howl", ("seat-1",)), ("pounce", ("seat-2",))]


def test_the_cards_turn_one_by_one():
    seen = scenes(night(*ANIMALS, center=("mouse", "cow")))
    assert {sum(who.is_revealed for who in each.layout.members) for each in seen} == set(range(1, 8))


def test_a_look_behind_the_cover_has_no_cues():
    friends = sit_down(new_room("animals-night", 5, 1, people=5))
    pages = [(friends.top.sight.viewer, friends.body) for _ in first_round(friends) if not is_covered(friends)]
    assert {(viewer is PUBLIC, body.cues is None) for viewer, body in pages} == {(True, False), (False, True)}
