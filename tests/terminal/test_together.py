"""The host's lobby in a terminal."""

import pytest

from tests.presenters.test_parties import Host
from tests.terminal.driving import in_event_loop, learner
from tutor.learning.rooms.party.members import HOST
from tutor.presenters import routes


@pytest.mark.sweep
@in_event_loop
async def test_a_note_is_set_apart_from_its_name_and_is_never_cut_short():
    host = Host()
    async with learner("en", surroundings=host.session.surroundings) as ann:
        await ann.do(ann.session.nav.open, routes.PlayTogether("animals-night"))
        await ann.press("enter")
        assert "Host · that's you" in ann.sees
        host.party.rename(HOST, "Grandmother")
        await ann.do(host.party.set_seats, 12)
        assert [each in ann.sees for each in ("Mei · a bot", "Grandmother", "Grandmother ·")] == [True, True, False]
