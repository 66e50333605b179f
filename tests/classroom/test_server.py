import asyncio

import aiohttp
import pytest
from tutor.classroom.gate import GUESSES

from tests.classroom.pupils import Tablet, running_class
from tests.terminal.driving import in_event_loop
from tutor.classroom import server as serving
from tutor.classroom import terminal
from tutor.classroom.report import Report


def tablet(server):
    return Tablet(server.url, server.gate.code)


async def refused_socket(pupil, **headers):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await pupil.connect(**headers)
    return refusal.value.status


@in_event_loop
async def test_no_code_no_process_and_wrong_guesses_are_limited():
    async with running_class() as server, tablet(server) as ann:
        assert await refused_socket(ann) == 403
        assert [(await ann.join("7", code="x"))[0] for _ in range(GUESSES + 1)] == [403] * GUESSES + [429]
        assert (await ann.join("7"))[0] == 429
        assert (server.terminals, server.roster.pupils()) == ({}, [])


@in_event_loop
async def test_a_name_keeps_its_pin_until_the_teacher_resets_it():
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        assert (await ann.join("07"))[0] == 200
        assert [(await kai.join("７", pin))[0] for pin in ("9999", "12", "１２３４")] == [403, 400, 200]
        (pupil,) = server.roster.pupils()
        server.roster.reset_pin(pupil)
        assert await refused_socket(kai) == 403
        assert (await kai.join("7", "9999"))[0] == 200


@in_event_loop
async def test_other_origins_and_hosts_are_refused_and_names_stay_text():
    async with running_class() as server, tablet(server) as ann:
        assert (await ann.join("7", Origin="http://elsewhere.test"))[0] == 403
        assert (await ann.join("7", Host="elsewhere.test"))[0] == 403
        _, page = await ann.join("<b>$(x)</b>")
        assert ("&lt;b&gt;$(x)" in page, "https://" in page) == (True, False)
        assert await refused_socket(ann, Origin="http://elsewhere.test") == 403


@in_event_loop
async def test_the_cap_on_clients_is_explained(monkeypatch):
    monkeypatch.setattr(serving, "MOST_CLIENTS", 1)
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        await ann.join("1")
        await ann.connect()
        status, page = await kai.join("2")
        assert (status, "The class is full" in page, await refused_socket(kai)) == (503, True, 503)


@in_event_loop
async def test_a_pupil_is_sent_watched_resumed_and_deleted(monkeypatch):
    monkeypatch.setattr(serving, "PATROL", 0.05)
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        await ann.connect()
        home = await ann.wait_for("Look up a rule")
        assert ("Teacher" in home, "Change learner" in home) == (False, False)
        server.roster.send_everyone_to("zombie-town", "scenario", "first-game")
        await ann.wait_for("step 1 of")
        await ann.press("\r")
        await ann.wait_for("step 2 of")
        (pupil,), (first,) = server.roster.pupils(), server.terminals.values()
        assert Report(server.roster).whereabouts(pupil)[1:] == (2, False)

        await ann.connect()
        await ann.wait_for("step 2 of")
        assert first._process.returncode is not None

        (second,) = server.terminals.values()
        server.roster.delete_pupil(pupil)
        async for _ in ann.socket:
            pass
        await asyncio.wait_for(second.ended.wait(), 30)
        await asyncio.sleep(0.1)
        assert (server.terminals, list(server.roster.folder.glob("pupils/*"))) == ({}, [])


@in_event_loop
async def test_an_abandoned_app_is_closed(monkeypatch):
    monkeypatch.setattr(terminal, "IDLE", 0.2)
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        await ann.connect()
        (running,) = server.terminals.values()
        async for _ in ann.socket:
            pass
        await asyncio.wait_for(running.ended.wait(), 30)
        assert (ann.socket.close_code, running._process.returncode is None) == (terminal.GONE_IDLE, False)
