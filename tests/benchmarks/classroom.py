"""A class: python -m tests.benchmarks.classroom [SECONDS of tapping] [rooms] (Linux).

The server is `tabletop-tutor serve` in a process of its own. The pupils are in this one, and share its cores.
"""

import asyncio
import os
import random
import re
import sys
import tempfile
import time
import zlib
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urljoin

from tests.benchmarks.gauges import megabytes, processor_seconds, spread
from tests.benchmarks.rooms import many_rooms
from tests.classroom.pupils import Tablet
from tutor.classroom.roster import Roster
from tutor.learning.progress.results import Results

FEW, MANY, PACE, TAPPING, SLOW_DRILL = 30, 100, 2.0, 40, 10
#: The command itself, but for one message, which keeps its session busy as a very slow drill would.
SERVER = """
import sys, time
from tutor.cli import main
from tutor.web.visit import Visit
answer = Visit.answer
def slowly(visit, message):
    end = time.monotonic() + message.get("slow", 0)
    while time.monotonic() < end:
        pass
    return answer(visit, message)
Visit.answer = slowly
main(sys.argv[1:])
"""


@asynccontextmanager
async def served(name, pupils):
    command = ["-c", SERVER, "serve", "--port", "0", "--class", name, "--lang", "zh_Hant"]
    process = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
    try:
        async for line in process.stdout:
            if found := re.search(r"(http://\S+/).*(\d{6})", line.decode()):
                break
        # Nobody types a code, a name and a PIN sooner than this.
        await asyncio.sleep(3)
        async with AsyncExitStack() as stack:
            tablets = [await stack.enter_async_context(Tablet(*found.groups())) for _ in range(pupils)]
            yield process.pid, Roster.named(name), tablets
    finally:
        process.terminate()
        await process.wait()


async def timed(work):
    started = time.perf_counter()
    await asyncio.gather(*work)
    return time.perf_counter() - started


async def load_assets(tablet):
    """The bytes on the wire of the page just loaded, with all that it names and all that those import."""
    size, loaded = tablet.response.content_length, set()
    wanted = set(re.findall(r'"assets/([^"]+)"', tablet.html))
    while wanted - loaded:
        loaded.add(name := min(wanted - loaded))
        _, text = await tablet.get(f"assets/{name}")
        size += len(zlib.compress(text.encode()))  # It comes in chunks, of no stated length.
        wanted |= {urljoin(name, each) for each in re.findall(r'(?:from|import) "([^"]+)"', text)}
    return size


async def arrive(tablet, number):
    await tablet.join(str(number))
    assert "查規則" in tablet.html
    return await load_assets(tablet)


async def a_small_class():
    async with served("small", FEW) as (pid, roster, tablets):
        joining = await timed(arrive(tablet, number) for number, tablet in enumerate(tablets, 1))
        first_page = await arrive(tablets[0], 1)
        roster.send_everyone_to("zombie-town", "scenario", "first-game")
        await timed(tablet.poll_until("第 1 步", pause=0.5) for tablet in tablets)
        turning = await timed(tablet.tap("繼續") for tablet in tablets)
        print(f"{FEW} pupils join in {joining:.2f} s, turn a page in {turning:.2f} s, and take {megabytes(pid):.0f} MB")
        print(f"first page, compressed: {first_page / 1000:.0f} KB", flush=True)


class Pupil:
    """Plays guided games, reviews or whole games, and asks for a hint at every move."""

    def __init__(self, tablet, number):
        self.tablet, self.chance = tablet, random.Random(number)
        self.game, self.errand = number % 2, ("guided", "guided", "guided", "review", "game")[number % 5]
        self.results, self.hints = 0, 0

    def _choose(self):
        html, buttons = self.tablet.html, self.tablet.buttons

        def having(mark, text=""):
            return [each for each in buttons if mark in each.attributes and text in each.text]

        if 'class="table' not in html:
            if having("item", "查規則"):
                return (having(" lead") if self.errand == "guided" else having("item", "練習"))[self.game]
            wanted = having("item", "五分鐘複習" if self.errand == "review" else "玩一整局")
            return (wanted or having(" main") or having(" lead") or having("item") or having("data-back"))[0]
        pointed = re.search(r'pointed[^>]*data-look.*?main" data-choice data-act="(\d+)"', html, re.DOTALL)
        if hinted := having("pointed") or [each for each in buttons if pointed and each.number == int(pointed[1])]:
            return hinted[0]
        answers = having('data-key="answer')
        if (answers or "pickable" in html) and having('"hint"') and self.hints < (1 if self.errand == "review" else 4):
            return having('"hint"')[0]
        onward = [each for each in having(" main") if "data-choice" not in each.attributes]
        return self.chance.choice(answers or having("pickable") or onward or having("data-back"))

    async def tap(self):
        button, had_result = self._choose(), self._shows_result()
        self.hints = self.hints + 1 if '"hint"' in button.attributes else 0
        started = time.perf_counter()
        assert await self.tablet.send(action=button.number) == 200
        self.results += self.errand != "game" and self._shows_result() and not had_result
        return time.perf_counter() - started

    def _shows_result(self):
        return bool(re.search('class="host (right|wrong)', self.tablet.html))

    async def work(self, seconds, waits):
        """A tap every two seconds, and between two taps the page's own asking for news."""
        due = time.monotonic() + self.chance.uniform(0, PACE)
        for _ in range(int(seconds / PACE)):
            await asyncio.sleep(due - time.monotonic())
            waits.append(await self.tap())
            await asyncio.sleep(due + PACE / 2 - time.monotonic())
            assert await self.tablet.send() == 200
            due += PACE


async def a_full_class(seconds):
    async with served("full", MANY) as (pid, roster, tablets):
        await timed(arrive(tablet, number) for number, tablet in enumerate(tablets, 1))
        pupils, waits, sizes = [Pupil(tablet, number) for number, tablet in enumerate(tablets, 1)], [], []
        before = processor_seconds(pid)
        working = asyncio.gather(*(pupil.work(seconds, waits) for pupil in pupils))
        for _ in range(4):
            await asyncio.sleep(seconds / 4)
            sizes.append(f"{megabytes(pid):.0f}")
        await working
        print(f"{MANY} pupils, a tap every {PACE:.0f} s: {spread(waits)}")
        print(f"  the server's processor time: {(processor_seconds(pid) - before) / len(waits) * 1000:.1f} ms a tap")
        print(f"  memory after each quarter of {seconds} s: {', '.join(sizes)} MB")
        waits = []
        others = (pupil.work(SLOW_DRILL, waits) for pupil in pupils[1:])
        await asyncio.gather(tablets[0].send(slow=SLOW_DRILL), *others)
        print(f"  the others, while one session computes for {SLOW_DRILL} s: {spread(waits)}")
        query = "SELECT count(*) FROM attempt WHERE outcome IN ('right', 'wrong')"
        stored = [Results(roster.store_of(pupil)).read(query) for pupil in roster.pupils()]
        kept = sum(min(pupil.results, rows[0][0] if rows else 0) for pupil, rows in zip(pupils, stored, strict=True))
        print(f"  results on disk: {kept} of the {sum(pupil.results for pupil in pupils)} that were shown")


@asynccontextmanager
async def a_lone_pupil():
    """Gives a way to time so many more of their taps."""
    async with served("lone", 1) as (_, _, (tablet,)):
        await arrive(tablet, 1)
        pupil = Pupil(tablet, 0)

        async def tap(times):
            waits = []
            for _ in range(times):
                await asyncio.sleep(0.05)
                waits.append(await pupil.tap())
            return waits

        yield tap


async def main(seconds):
    print(f"load average at the start: {os.getloadavg()[0]:.1f}")
    if "rooms" not in sys.argv:
        await a_small_class()
        await a_full_class(seconds)
    async with a_lone_pupil() as tap_alone:
        await many_rooms(seconds, tap_alone)
    print(f"load average at the end: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_TUTOR_HOME"] = home
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else TAPPING))
