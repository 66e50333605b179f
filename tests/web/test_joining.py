"""Finding a class, signing in and signing out."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest

from tests.classroom.pupils import running_class, tablet, until
from tests.presenters.visitor import Visitor
from tests.support import run
from tests.terminal.driving import in_event_loop
from tutor.classroom.roster import Pupil, Roster
from tutor.cli.commands import serve
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.web.serving import addresses
from tutor.web.serving.background import BackgroundClass
from tutor.web.serving.base_server import BaseServer
from tutor.web.serving.class_server import LEAVE_COOKIE, ClassServer
from tutor.web.serving.doors import gate, joining
from tutor.web.serving.open_server import TABLET_COOKIE, USUAL_PORT


def cookies_of(pupil):
    return [cookie.key for cookie in pupil.http.cookie_jar]


async def is_shut_out(pupil):
    return (await pupil.send(), await pupil.is_asked_to_join()) == (401, True)


@in_event_loop
async def test_a_sign_in_lasts_no_longer_than_its_class():
    async with running_class() as first, tablet(first) as ann:
        await ann.join("7")
        assert not await ann.is_asked_to_join()
        later = ann.another_tab()
    async with running_class(port=first.port), later:
        assert await is_shut_out(later)


@in_event_loop
async def test_signing_out_ends_the_session_in_every_tab():
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        async with ann.another_tab() as twin:
            await ann.request("POST", f"{ann.url}leave")
            assert (await is_shut_out(twin), cookies_of(ann)) == (True, [TABLET_COOKIE])
        await until(lambda: not server.connected)


@pytest.mark.parametrize("path", ["", "ping", "act", "assets/styles/app.css", "nowhere"])
@in_event_loop
async def test_any_request_after_signing_out_offline_ends_the_sign_in(path):
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        async with ann.another_tab() as twin:
            ann.http.cookie_jar.update_cookies({LEAVE_COOKIE: "1"}, ann.response.url)
            await ann.get(path)
            assert (cookies_of(ann), await is_shut_out(twin)) == ([TABLET_COOKIE], True)


@pytest.mark.parametrize("has_signed_out", [False, True])
@in_event_loop
async def test_the_next_pupil_on_a_tablet_ends_the_last_ones_sign_in(has_signed_out):
    async with running_class() as server, tablet(server) as shared:
        await shared.join("Ann")
        async with shared.another_tab() as old_tab:
            shared.http.cookie_jar.update_cookies({LEAVE_COOKIE: "1"} if has_signed_out else {}, shared.response.url)
            await shared.join("Kai")
            assert ("Kai" in shared.sees, await shared.send(), await is_shut_out(old_tab)) == (True, 200, True)


@in_event_loop
async def test_a_name_keeps_its_pin_until_the_teacher_resets_it():
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        assert (await ann.join("07"))[0] == 200
        assert [(await kai.join("７", pin))[0] for pin in ("9999", "12", "１２３４")] == [403, 400, 200]
        assert await is_shut_out(ann)
        (pupil,) = server.roster.pupils()
        ticket = server.roster.reset_pin(pupil)
        await server.attendance.check()
        assert await is_shut_out(kai)
        mine, wrong = (f"{(int(ticket) + more) % 10_000:04}" for more in (1, 2))
        for pin, given, told in (
            (mine, "", "Ask your teacher"),
            (mine, wrong, "not the one-time"),
            (ticket, "", "make up"),
        ):
            status, page = await kai.join("7", pin, ticket=given)
            assert (status, told in page, 'name="ticket"' in page) == (403, True, True)
        assert (await kai.join("7", mine, ticket=ticket))[0] == 200
        assert [(await ann.join("7", pin, ticket=ticket))[0] for pin in (wrong, mine)] == [403, 200]


@in_event_loop
async def test_guesses_at_a_one_time_pin_are_bounded():
    async with running_class() as server, tablet(server) as ann:
        server.roster.add("7")
        (ticket,) = server.roster.tickets().values()
        guesses = [f"{(int(ticket) + more) % 10_000:04}" for more in range(1, gate.PINS_FROM_ONE_ADDRESS + 1)]
        assert {(await ann.join("7", guess, ticket=guess))[0] for guess in guesses} == {403}
        assert (await ann.join("7", ticket))[0] == 429


@in_event_loop
async def test_one_tablet_cannot_fill_the_class_even_by_losing_its_cookies(monkeypatch):
    monkeypatch.setattr(joining, "NAMES_FROM_ONE_TABLET", 2)
    monkeypatch.setattr("tutor.classroom.roster.MOST_PUPILS", 4)
    async with running_class() as server, tablet(server) as joker, tablet(server) as ann:
        assert [(await joker.join(name))[0] for name in "abca"] == [200, 200, 429, 200]
        joker.http.cookie_jar.clear()
        assert [(await joker.join(name))[0] for name in "cd"] == [200, 200]
        assert (await ann.join("7"))[0] == 200
        assert [pupil.name for pupil in server.roster.pupils()] == ["7", "a", "c", "d"]
        monkeypatch.setattr(joining.results, "has_work", lambda _: True)
        status, page = await ann.join("8")
        assert (status, "no room for new names" in page, (await ann.join("c"))[0]) == (503, True, 200)


@in_event_loop
async def test_a_classs_typos_lock_nobody_out_but_guessing_the_code_is_bounded():
    async with running_class() as server, tablet(server) as ann:
        assert await is_shut_out(ann)
        assert {(await ann.join("7", code="x"))[0] for _ in range(30)} == {403}
        assert (server.attendance.attendees, server.roster.pupils()) == ({}, [])
        assert (await ann.join("7"))[0] == 200
        assert {(await ann.join("8", code="x"))[0] for _ in range(gate.CODES_FROM_ONE_ADDRESS - 30)} == {403}
        assert ((await ann.join("8"))[0], await ann.is_asked_to_join()) == (429, False)


@in_event_loop
async def test_wrong_pins_are_bounded_however_sent_and_lock_nobody_else_out():
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        await ann.join("7")
        tries = await asyncio.gather(*(kai.join(name, "0000") for name in ("7", "07", "7號", "7.") * 20))
        assert [status for status, _ in tries].count(403) == gate.PINS_FROM_ONE_ADDRESS
        assert ((await kai.join("7"))[0], (await kai.join("8"))[0], await ann.is_asked_to_join()) == (429, 200, False)


def test_one_address_cannot_use_up_a_secrets_tries_and_many_are_still_bounded(monkeypatch):
    guesses = gate.Gate("123456").at_pin_of("ann")
    for address in "abc":
        assert not guesses.must_wait(address)
        for _ in range(gate.PINS_FROM_ONE_ADDRESS):
            guesses.note_wrong(address)
        assert guesses.must_wait(address)
    assert guesses.must_wait("d")
    monkeypatch.setattr(gate, "WINDOW", -1)
    assert not guesses.must_wait("a")


@in_event_loop
async def test_a_seat_number_is_one_pupil_however_it_is_typed():
    async with running_class() as server, tablet(server) as ann:
        for name in (
            "12號",
            "12",
            "12.",
            "１２ 號",
            "012号",
            "12。",
            "#12",
            "No. 12",
            "第12號",
            "座號：12",
            "1-2",
            "1.2",
            "3",
        ):
            assert (await ann.join(name))[0] == 200
        assert [pupil.name for pupil in server.roster.pupils()] == ["3", "12", "1-2", "1.2"]


def test_a_roster_that_holds_two_spellings_of_a_seat_keeps_both_pupils():
    roster = Roster.named("3A")
    with closing(sqlite3.connect(roster.folder / "class.sqlite3")) as database, database:
        rows = [(id_, name, name) for id_, name in (("a", "12號"), ("b", "12"), ("c", "5."))]
        database.executemany("INSERT INTO pupil (id, folded, name) VALUES (?, ?, ?)", rows)
    typed = [("12號", "1111"), ("12", "2222"), ("12.", "2222"), ("１２號", "1111"), ("5", "3333")]
    assert [roster.bearer_of(roster.sign_in(*each)).id for each in typed] == ["a", "b", "b", "a", "c"]
    assert roster.pupils() == [Pupil("c", "5."), Pupil("b", "12"), Pupil("a", "12號")]


@in_event_loop
async def test_joined_emoji_are_welcome_and_each_refusal_gives_its_own_reason():
    async with running_class() as server, tablet(server) as ann:
        for name in ("小美👩\u200d🚀", "🏳\ufe0f\u200d🌈", "🤷🏽\u200d♀\ufe0f", "🐻\u200d❄\ufe0f"):
            status, page = await ann.join(name)
            assert (status, name in page) == (200, True)
        for name, pin, reason in (
            (" - ", "1234", "Type your seat number"),
            ("x" * 21, "1234", "too long"),
            ("A\u200dnn", "1234", "hidden character"),
            ("Ann\u202e", "1234", "hidden character"),
            ("Ann", "12a4", "A PIN is four digits"),
        ):
            status, page = await ann.join(name, pin)
            assert (status, reason in page) == (400, True)


def test_a_serve_that_cannot_start_makes_no_class_and_changes_no_default():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (run("serve", "--port", port)[0], Roster.all()) == (2, [])
        older, newer = Roster.named("3A"), Roster.named("3B")
        older.send_everyone_to("zombie-town", "scenario", "first-game")
        newer.remember("name", "3B")
        before = {path: path.stat().st_mtime_ns for path in older.folder.parent.rglob("*")}
        for name in ("3A", "3C"):
            status, _, told = run("serve", "--port", port, "--class", name)
            assert (status, "may be in use" in told) == (2, True)
    assert {path: path.stat().st_mtime_ns for path in older.folder.parent.rglob("*")} == before


def pretend_network(monkeypatch, default_route, **adapters):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "default_route_address", lambda: default_route)


@pytest.mark.parametrize(
    ("default_route", "adapters", "best"),
    [
        ("172.20.10.2", {"VMware": "192.168.80.1", "Ethernet": "10.1.1.5", "WiFi": "172.20.10.2"}, "172.20.10.2"),
        (None, {"VMnet8": "192.168.80.1", "vEthernet (WSL)": "172.28.0.1", "WiFi": "172.20.10.2"}, "172.20.10.2"),
        ("10.8.0.2", {"OpenVPN TAP": "10.8.0.2", "docker0": "172.17.0.1", "wlan0": "192.168.1.9"}, "192.168.1.9"),
        ("10.1.1.5", {"vEthernet (WSL)": "172.28.0.1", "vEthernet (External)": "10.1.1.5"}, "10.1.1.5"),
        (None, {"lo": "127.0.0.1", "Ethernet": "169.254.3.4"}, "127.0.0.1"),
    ],
    ids=["hotspot", "no-route", "vpn", "bridged", "no-network"],
)
def test_the_address_shown_is_the_one_that_tablets_can_reach(monkeypatch, default_route, adapters, best):
    pretend_network(monkeypatch, default_route, **adapters)
    assert addresses.network_addresses()[0] == best


def test_the_default_route_is_found_without_sending_anything(monkeypatch):
    probe = MagicMock(spec=["connect", "getsockname", "__enter__", "__exit__"])
    probe.__enter__.return_value, probe.__exit__.return_value = probe, False
    probe.getsockname.return_value = ("10.1.1.5", 1)
    kinds = []
    pretend = SimpleNamespace(AF_INET=0, SOCK_DGRAM="datagram", socket=lambda _, kind: kinds.append(kind) or probe)
    monkeypatch.setattr(addresses, "socket", pretend)
    assert (addresses.default_route_address(), kinds) == ("10.1.1.5", ["datagram"])
    probe.connect.side_effect = OSError
    assert addresses.default_route_address() is None


@pytest.fixture
def two_networks(monkeypatch):
    """A server believes that it listens on both, and listens on neither."""

    async def pretend_to_listen(site):
        await site._runner.setup()
        return True

    pretend_network(monkeypatch, "10.1.1.5", WiFi="172.20.10.2", Ethernet="10.1.1.5")
    monkeypatch.setattr(BaseServer, "_listen", pretend_to_listen)
    monkeypatch.setattr("tutor.web.serving.open_server.USUAL_PORT", USUAL_PORT)


def test_the_teacher_switches_the_address_in_the_qr_code(two_networks):
    ann = Visitor(
        surroundings=replace(
            IN_A_BROWSER, start_class=lambda roster, *rest: BackgroundClass(ClassServer(roster, ["en"], rest[1], 8000))
        )
    )
    Roster.named("3A")
    ann.press("Teacher", "Run a class", "3A", "Start the class", "Tablets on the same network")
    shown = []
    for _ in range(3):
        shown.append(ann.body.blocks[-1].address)
        ann.press("Another address")
    ann.session.close()
    assert shown == ["http://10.1.1.5:8000/", "http://172.20.10.2:8000/", "http://10.1.1.5:8000/"]


def test_serve_prints_the_other_addresses(two_networks, monkeypatch):
    async def briefly(server, announce, *_):
        await server.start()
        announce()
        await server.stop()
        return 0

    monkeypatch.setattr(serve, "listen_until_stopped", lambda *given: asyncio.run(briefly(*given)))
    first, second = run("serve", "--host", "0.0.0.0")[1].splitlines()[-2:]
    assert ("My class is open at http://10.1.1.5:8000/" in first, "http://172.20.10.2:8000/" in second) == (True, True)
