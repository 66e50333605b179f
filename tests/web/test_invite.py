"""The `invite` command."""

import asyncio
import re
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest

from tests.support import run
from tests.terminal.driving import in_event_loop
from tests.web.guests import Phone
from tutor.learning.rooms.party.party import Party

GAME = "animals-night"


@asynccontextmanager
async def invited(*flags, stop=signal.SIGTERM):
    command = [sys.executable, "-m", "tutor", "invite", GAME, "--port", "0", *flags]
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    try:
        async for line in process.stdout:
            if found := re.search(r"(http://127.0.0.1:\d+/).*(\d{6})", line.decode()):
                break
        yield process, found.groups()
    finally:
        process.send_signal(stop)
        await process.wait()


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="It sends signals.")
@in_event_loop
async def test_invite_goes_on_after_a_kill_but_not_after_ctrl_c():
    async with invited(stop=signal.SIGKILL) as (_, first):
        ann = Phone(*first)
        await ann.join("Ann")
        await ann.send(action=next(each.number for each in ann.buttons if '"language"' in each.attributes))
        await asyncio.sleep(0.3)
    async with ann, invited(stop=signal.SIGINT) as (_, second), Phone(*second) as kai:
        assert second == first
        await kai.join("Kai")
        assert (await ann.wait(), 'class="table' in ann.html, 'lang="zh-Hant" data-theme' in ann.html) == (
            200,
            True,
            True,
        )
    assert Party.saved(GAME, people=2) is None


@pytest.mark.sweep
@in_event_loop
async def test_whoever_ran_invite_gives_a_seat_back_to_someone_in_another_browser():
    async with invited("--people", "1") as (process, door), Phone(*door) as first, Phone(*door) as second:

        async def told(typed=""):
            process.stdin.write(typed.encode())
            return (await asyncio.wait_for(process.stderr.readline(), 30)).decode()

        await first.join("Ann")
        await second.join("Ann")
        assert "If it is really Ann, type 1 here" in await told()
        assert "Nobody is asking" in await told("2\r\n")
        assert (await first.send(), "asked the host" in second.sees) == (200, True)
        assert "Ann has their seat back" in await told("1\n")
        assert (await first.send(), await second.send(), "Ann (you)" in second.html) == (401, 200, True)
        assert "Nobody is asking" in await told("1\n")
    assert process.returncode == 0 or sys.platform == "win32"


@pytest.mark.parametrize(
    ("flags", "why"),
    [("--people 0", "from 1 to "), ("--people 6 --seats 5", "from 1 to 5"), ("--seats 99", "This game takes"),
     ("--port 99999", "cannot be started")],
)  # fmt: skip
def test_invite_refuses_what_cannot_be(flags, why):
    status, _, errors = run("invite", GAME, *flags.split())
    assert (status, why in errors) == (2, True)
