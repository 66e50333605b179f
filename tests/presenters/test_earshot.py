"""What may be said aloud, on every page of a round among other people."""

import pytest

from tests.presenters.friends import go_on, sit_down
from tests.presenters.seats.evening import Evening
from tests.rooms.inside import new_room
from tests.support import EN
from tutor.engine.viewers import PUBLIC
from tutor.games import game_ids
from tutor.presenters.earshot import OPEN, SILENT, earshot

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def test_one_screen_is_silent_during_a_look_and_on_what_is_opened_from_it(game_id):
    friends, met = sit_down(new_room(game_id, 4, 7, people=4)), set()
    for _ in range(25):
        met.add(allowed := OPEN if friends.top.sight.viewer is PUBLIC else SILENT)
        assert earshot(friends.session) == allowed
        if "clues" in friends.session.page().tools:
            friends.use("clues")
            assert earshot(friends.session) == allowed
            friends.use("back")
        go_on(friends)
    assert met == {OPEN, SILENT}


@pytest.mark.sweep
def test_every_phone_may_say_just_what_the_tables_screen_shows(game_id):
    evening, said = Evening(game_id), []

    def has_heard_enough():
        assert {EN(earshot(phone.session).only) for phone in evening.players} == {evening.screen.prompt}
        said.append(evening.screen.prompt)
        return len(set(said)) > 25

    evening.play_until(has_heard_enough, 2)
    evening.players[0].use("rules")
    assert [earshot(each.session) for each in (evening.players[0], evening.screen)] == [SILENT, OPEN]
