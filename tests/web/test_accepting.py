"""On Windows a client that resets while it is being accepted makes asyncio's own server stop listening."""

import asyncio
import socket

import aiohttp
import pytest

from tests.presenters.visitor import new_session
from tests.terminal.driving import in_event_loop
from tutor.classroom.roster import Roster
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.learning.rooms.party.party import Party
from tutor.web.serving import class_server, party_server
from tutor.web.serving.listener import Listener
from tutor.web.serving.own_server import OwnServer

SERVERS = {
    "class": lambda: class_server.ClassServer(Roster.named("3A"), ["en"], "127.0.0.1", 0),
    "party": lambda: party_server.PartyServer([Party("zombie-town")], ["en"], "127.0.0.1", 0),
    "own": lambda: OwnServer(new_session(surroundings=IN_A_BROWSER)),
}


def reset():
    error = OSError(22, "The specified network name is no longer available")
    error.winerror = 64
    return error


@pytest.mark.parametrize("kind", SERVERS)
@in_event_loop
async def test_the_next_device_gets_in_after_a_reset_during_accept(kind, monkeypatch, caplog):
    loop, faults = asyncio.get_running_loop(), [reset(), reset()]
    accept = loop.sock_accept

    async def as_on_windows(listening):
        connection, address = await accept(listening)
        if not faults:
            return connection, address
        connection.close()
        loop.call_exception_handler({"message": "Task exception was never retrieved", "exception": faults[-1]})
        raise faults.pop()

    monkeypatch.setattr(loop, "sock_accept", as_on_windows)
    for module in (class_server, party_server):
        monkeypatch.setattr(module, "warm_up", lambda *_: None)
    await (server := SERVERS[kind]()).start()
    try:
        for _ in faults[:]:
            socket.create_connection(("127.0.0.1", server.port)).close()
        async with aiohttp.ClientSession() as http, http.get(f"{server.url}ping") as response:
            assert (response.status, faults, caplog.text) == (204, [], "")
    finally:
        await server.stop()


@in_event_loop
async def test_a_name_is_listened_on_at_one_port_which_is_then_free_again():
    port = await (first := Listener()).start(asyncio.Protocol, "localhost", 0)
    with pytest.raises(OSError):  # noqa: PT011
        await Listener().start(asyncio.Protocol, "127.0.0.1", port)
    await first.stop()
    assert await first.start(asyncio.Protocol, "localhost", port) == port
    await first.stop()
