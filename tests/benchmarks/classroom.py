"""Thirty pupils at once: python -m tests.benchmarks.classroom (Linux). The clients share the server's cores."""

import asyncio
import os
import tempfile
import time
from contextlib import AsyncExitStack

from tests.classroom.pupils import Tablet, running_class
from tests.pty_app import resident_megabytes
from tutor.learning.progress.store import peek_progress

PUPILS = 30


async def timed(work):
    started = time.perf_counter()
    await asyncio.gather(*work)
    return time.perf_counter() - started


async def arrive(tablet, number):
    await tablet.join(str(number))
    await tablet.connect()
    await tablet.wait_for("查規則")


async def press(tablet, text):
    await tablet.press("\r")
    await tablet.wait_for(text)


async def main():
    async with running_class(["zh_Hant"]) as server, AsyncExitStack() as stack:
        tablets = [await stack.enter_async_context(Tablet(server.url, server.gate.code)) for _ in range(PUPILS)]
        print(f"all joined: {await timed(arrive(tablet, number) for number, tablet in enumerate(tablets, 1)):.1f} s")
        server.roster.send_everyone_to("zombie-town", "scenario", "first-game")
        print(f"all sent to a scenario: {await timed(tablet.wait_for('第 1 步') for tablet in tablets):.1f} s")
        for text in ("第 2 步", "繼續", "第 3 步", "請選殭屍", "消滅了", "做得好"):
            await asyncio.sleep(1.5)
            print(f"page turn by all: {await timed(press(tablet, text) for tablet in tablets):.2f} s")
        largest = max(resident_megabytes(terminal._process.pid) for terminal in server.terminals.values())
        print(f"largest process: {largest:.0f} MB resident")
    query = "SELECT 1 FROM attempt WHERE step = 'first-kill' AND outcome = 'right'"
    kept = sum(bool(peek_progress(server.roster.store_of(pupil), query)) for pupil in server.roster.pupils())
    print(f"results kept: {kept} of {PUPILS}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_TUTOR_HOME"] = home
        asyncio.run(main())
