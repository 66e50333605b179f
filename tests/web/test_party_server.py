"""Who gets into a party, what they can reach, and how news comes to them."""

import asyncio
import re
import time

from tests.classroom.pupils import running_class, tablet, text_of, until
from tests.terminal.driving import in_event_loop
from tests.web.guests import phone, serving
from tutor.learning.rooms.party.party import KEPT_OUT, Party
from tutor.presenters import routes
from tutor.presenters.surroundings import Permit
from tutor.web.serving import base_server, guests
from tutor.web.serving.doors.gate import CODES_FROM_ONE_ADDRESS

GAME = "animals-night"


def names_at(party):
    return [each.name for each in party.sight("").members if each.kind == "person"]


async def held(server, device):
    """An asking for news that the server has taken, and has found nothing for."""
    await device.send()
    asking = asyncio.create_task(device.send(waits=True))
    await until(lambda: server._held)
    return asking


@in_event_loop
async def test_the_form_asks_for_a_code_and_a_name_in_the_guests_language():
    async with serving(party := Party(GAME)) as server, phone(server) as ann:
        _, page = await ann.request("GET", server.link, headers={"Accept-Language": "fr, zh-TW;q=0.9, en;q=0.8"})
        assert re.findall(r'<input name="(\w+)"', page) == ["code", "name"]
        assert (f'value="{party.code}"' in page, "你的暱稱" in page) == (True, True)
        assert party.code not in (await ann.get())[1]


@in_event_loop
async def test_guessing_is_bounded_and_then_even_the_right_code_waits():
    async with serving(party := Party(GAME)) as server, phone(server) as ann:
        statuses = {(await ann.join("Ann", code="x"))[0] for _ in range(CODES_FROM_ONE_ADDRESS)}
        status, page = await ann.join("Ann")
        assert (statuses, status, "Wait a minute" in page, names_at(party)) == ({403}, 429, True, [])
        assert await ann.send() == 401


@in_event_loop
async def test_a_nickname_stays_text_and_a_taken_one_is_refused():
    async with serving(Party(GAME)) as server, phone(server) as ann, phone(server) as kai:
        await ann.join('<b x="1">')
        await kai.join("Kai")
        await kai.send(action=kai.buttons[-1].number)
        assert ('<b x="1">' in kai.sees, "<b x=" in kai.html) == (True, False)
        async with phone(server) as late:
            status, page = await late.join('<b x="1">')
        assert (status, "already has that nickname" in text_of(page), "<b x=" in page) == (409, True, False)


@in_event_loop
async def test_joining_twice_takes_one_seat_even_if_the_first_reply_was_lost():
    async with serving(party := Party(GAME)) as server, phone(server) as ann:
        await ann.get()
        async with ann.another_tab() as lost:
            await lost.join("Ann")
        assert [(await ann.join("Ann"))[0] for _ in range(2)] == [200, 200]
        assert names_at(party) == ["Ann"]


@in_event_loop
async def test_each_code_leads_to_its_own_party_and_a_removed_guest_is_out():
    async with serving(one := Party(GAME), two := Party("zombie-town")) as server, phone(server, 1) as ann:
        await ann.join("Ann")
        assert (names_at(one), names_at(two)) == ([], ["Ann"])
        asking = await held(server, ann)
        two.remove(next(each.id for each in two.sight("").members if each.name == "Ann"))
        await asyncio.wait_for(asking, base_server.HOLD / 2)
        assert (await ann.send(), 'name="code"' in (await ann.get())[1]) == (401, True)


@in_event_loop
async def test_a_guest_whom_the_host_removes_must_wait_to_join_again_and_one_who_leaves_need_not():
    async with serving(party := Party(GAME)) as server, phone(server) as ann, phone(server) as bo:
        await ann.join("Ann")
        await bo.join("Bo")
        await asyncio.to_thread(server._tables[0]._ticker.stop)
        party.tick(now := time.monotonic())
        ids = {each.name: each.id for each in party.sight("").members}
        party.send_away(ids["Ann"])
        party.remove(ids["Bo"])
        assert ["removed you" in (await each.get())[1] for each in (ann, bo)] == [True, False]
        await bo.join("Bo")
        await ann.join("Not Ann")
        assert (ann.response.status, names_at(party)) == (403, ["Bo"])
        party.tick(now + KEPT_OUT)
        await ann.join("Ann")
        assert sorted(names_at(party)) == ["Ann", "Bo"]


@in_event_loop
async def test_a_browser_whose_seat_has_gone_to_another_is_told_so():
    async with serving(party := Party(GAME, people=1)) as server, phone(server) as first, phone(server) as second:
        await first.join("Ann")
        await second.join("Ann")
        (asker,) = [each for each in party.sight("").members if each.asks_for is not None]
        party.give_seat(asker.id, asker.asks_for)
        assert ["moved to another browser" in (await each.get())[1] for each in (first, second)] == [True, False]


@in_event_loop
async def test_one_browser_can_be_a_player_and_the_tables_screen():
    async with serving(party := Party(GAME, people=2)) as server, phone(server) as ann:
        await ann.join("Ann")
        await ann.request("POST", server.table_link, data={"code": party.code})
        assert ("the table's own screen" in ann.sees, party.room, names_at(party)) == (True, None, ["Ann"])
        await ann.get()
        assert "the table's own screen" not in ann.sees


@in_event_loop
async def test_a_guest_reaches_nothing_but_the_table_and_the_rules(home):
    async with serving(Party(GAME)) as server, phone(server) as ann:
        await ann.join("Ann")
        (device,) = server._tables[0].devices.values()
        session = device.visit.session
        assert {route.needs for route in routes.ROUTES.values() if session.may(route.needs)} == {
            Permit.LOOK_UP,
            Permit.PLAY_TOGETHER,
        }
        assert (session.surroundings.start_party, session.library.pack) == (None, None)
        for path in ("leave", "assets/%2e%2e/visit.py", "parties/", "table/assets/../../progress"):
            assert (await ann.get(path))[0] == 404
    assert [path.name for path in home.iterdir()] == ["parties"]


@in_event_loop
async def test_a_flood_is_refused_in_words_and_holds_up_nobody_else(monkeypatch):
    monkeypatch.setattr(guests, "BURST", 3)
    monkeypatch.setattr(guests, "RATE", 0)
    async with serving(Party(GAME)) as server, phone(server) as ann, phone(server) as kai:
        await asyncio.gather(ann.join("Ann"), kai.join("Kai"))
        assert [await ann.send() for _ in range(3)] + [await kai.send()] == [200, 200, 429, 200]
        assert "too many taps" in (await ann.get())[1]


@in_event_loop
async def test_a_held_poll_is_answered_only_by_what_its_viewer_can_see():
    async with serving(party := Party(GAME)) as server, phone(server) as ann, phone(server) as kai:
        await ann.join("Ann")
        await ann.send(action=ann.buttons[-1].number)
        asking = await held(server, ann)
        party.set_hints(False)
        await asyncio.sleep(0.2)
        assert not asking.done()
        await kai.join("Kai")
        assert (await asking, "Kai" in ann.sees) == (200, True)


@in_event_loop
async def test_a_held_poll_ends_at_its_time_and_when_the_party_does(monkeypatch):
    async with serving(party := Party(GAME)) as server, phone(server) as ann:
        await ann.join("Ann")
        with monkeypatch.context() as patch:
            patch.setattr(base_server, "HOLD", 0.05)
            before = ann.key
            assert (await ann.wait(), ann.key) == (200, before)
        asking = await held(server, ann)
        party.close(for_good=True)
        server._end_holds()
        await asyncio.wait_for(asking, base_server.HOLD / 2)
        assert await ann.wait() == 410


@in_event_loop
async def test_a_pupils_held_poll_follows_the_teacher(monkeypatch):
    monkeypatch.setattr(base_server, "GLANCE", 0.05)
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        asking = await held(server, ann)
        server.roster.send_everyone_to("zombie-town", "scenario", "first-game")
        assert (await asking, "step 1 of" in ann.sees) == (200, True)
