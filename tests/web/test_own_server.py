"""The app in this computer's own browser."""

import asyncio
import re
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest

from tests.classroom.pupils import Tablet
from tests.presenters.visitor import Visitor, new_session
from tests.support import EN, ROOT, run
from tests.terminal.driving import in_event_loop
from tutor.classroom.roster import Roster
from tutor.cli.surroundings import IN_A_BROWSER, with_a_browser
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.web.serving import attendance, browser
from tutor.web.serving.own_server import OwnServer


@asynccontextmanager
async def own_page(port=0):
    server = OwnServer(new_session(surroundings=IN_A_BROWSER), port)
    await server.start()
    try:
        async with Tablet(server.url) as page:
            await page.get()
            yield page
    finally:
        await server.stop()


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def test_a_move_that_is_being_saved_is_not_called_unsaved():
    server = OwnServer(session := new_session(surroundings=IN_A_BROWSER))
    with session.progress.store.together():
        session.progress.remember("theme", "light")
        assert (session.is_unsaved, server.unsaved) == (True, None)


@in_event_loop
async def test_only_a_browser_with_this_starts_key_is_admitted():
    async with own_page() as first:
        port = urlsplit(first.url).port
    async with own_page(port) as page, Tablet(first.url) as stale, Tablet(f"http://127.0.0.1:{port}/") as bare:
        for stranger in (stale, bare):
            for path in ("", "ping", "assets/scripts/app.js", "é"):
                status, text = await stranger.get(path)
                assert (status, "out of date" in text, urlsplit(page.url).path in text) == (403, True, False)
        assert (await stale.send(), await bare.send(), await page.send()) == (401, 403, 200)
        assert [(await page.get(path))[0] for path in ("ping", "assets/scripts/app.js")] == [204, 200]
        assert (await page.request("GET", page.url.rstrip("/")))[0] == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.test"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null", "Sec-Fetch-Site": "cross-site"}, 403),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
@in_event_loop
async def test_other_sites_are_refused_even_with_the_key(headers, status):
    async with own_page() as page:
        assert (await page.request("POST", f"{page.url}act", json={}, headers=headers))[0] == status


@in_event_loop
async def test_the_page_is_compressed_and_keeps_its_address_to_itself():
    async with own_page() as page:
        headers = page.response.headers
        assert (headers["Content-Encoding"], headers["Referrer-Policy"]) == ("deflate", "no-referrer")
        policy = headers["Content-Security-Policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


@in_event_loop
async def test_the_teacher_starts_a_class_which_ends_with_the_app(monkeypatch):
    monkeypatch.setattr(attendance, "FAREWELL", 0)
    Roster.named("3A")
    async with own_page() as page:
        await page.tap("Teacher", "Run a class", "3A", "Start the class", "This computer only")
        url, code = re.search(r"(http://\S+) code (\d{6})", page.sees).groups()
        async with Tablet(url, code) as ann:
            await ann.join("7")
            await page.poll_until("Connected: 1")
    assert not is_listening(url)


@in_event_loop
async def test_the_command_prints_its_address_and_shares_the_terminals_progress():
    command = [sys.executable, "-m", "tutor", "web", "--no-browser", "--theme", "light", "--lang", "en"]
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, cwd=ROOT)
    try:
        _, url = [(await process.stdout.readline()).decode().strip() for _ in range(2)]
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/", url)
        async with Tablet(url) as page:
            assert 'data-theme="light"' in (await page.get())[1]
            await page.tap("Play your first game", "Continue")
    finally:
        process.terminate()
    # Windows has no gentle way to end a process, so there this shows that nothing is lost to a kill.
    assert await process.wait() == (1 if sys.platform == "win32" else 0)
    async with own_page() as page:
        assert "step 2 of" in page.sees
    assert Visitor().title == "One night in town"


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, told = run("web", "--no-browser", "--port", taken.getsockname()[1])
    assert (status, "may be in use" in told) == (2, True)


def test_the_terminal_starts_one_server_and_stops_it_on_the_way_out(monkeypatch):
    opened = []
    monkeypatch.setattr(browser, "open_browser", opened.append)
    with with_a_browser(lambda surroundings: new_session(surroundings=surroundings)) as surroundings:
        url = surroundings.open_in_browser()
        assert (surroundings.open_in_browser(), opened, is_listening(url)) == (url, [url, url], True)
    assert not is_listening(url)


def test_the_terminal_asks_before_it_takes_the_browsers_class_with_it(monkeypatch):
    monkeypatch.setattr(browser, "open_browser", str)
    there = Visitor(surroundings=IN_A_BROWSER)
    with with_a_browser(lambda _: there.session) as surroundings:
        here = Visitor(surroundings=surroundings)
        here.press("Open in the browser")
        assert not surroundings.stakes_in_browser()
        lesson = there.open(ClassPresenter, Roster.named("4A"))
        there.press("Start", "This computer only")
        here.act(here.session.quit)
        assert ("A class is running" in EN(here.body.advice), here.session.is_over) == (True, False)
        here.press("Quit anyway")
        assert (here.session.is_over, bool(lesson.server)) == (True, True)
    assert lesson.server is None


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for a browser is a shell script")
def test_a_browser_gets_no_terminal_and_is_not_waited_for(tmp_path, monkeypatch):
    stand_in, may_end, told = tmp_path / "browser", tmp_path / "may-end", tmp_path / "told"
    stand_in.write_text(
        f"#!/bin/sh\nfor _ in $(seq 300); do [ -e {may_end} ] && break; sleep 0.1; done\n"
        f'[ -e {may_end} ] && echo "$1 $(printenv TERM)$(tty)" > {told}.new; mv {told}.new {told}\n'
    )
    stand_in.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(stand_in))
    monkeypatch.setenv("TERM", "xterm")
    browser.open_browser("http://127.0.0.1:1/key/")
    may_end.touch()
    for _ in range(300):
        if told.exists():
            break
        time.sleep(0.1)
    assert told.read_text() == "http://127.0.0.1:1/key/ not a tty\n"
