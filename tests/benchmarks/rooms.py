"""The rooms of the classroom benchmark. Alone: python -m tests.benchmarks.classroom [SECONDS] rooms."""

import asyncio
import random
import sys
import time
from contextlib import AsyncExitStack

from tests.benchmarks.gauges import megabytes, p95, processor_seconds, spread
from tests.benchmarks.party_host import ROOMS, SEATS
from tests.web.guests import Phone
from tutor.tables.notation import MAX_MOVES

PACE, PING, IDLE = 2.0, 2.5, 10
#: Each room begins so many moves further into its game than the last, so that every phase is timed.
STAGGER = 3
LONE_TAPS = 100
_PICK_MARKS = (" pickable", 'data-key="answer', 'class="button main"')


class Follower(Phone):
    """As the page's script does, it has a poll held except during its own tap, and pings meanwhile."""

    def __init__(self, url, code):
        super().__init__(url, code)
        #: For each page that came: when, the room's change that it shows, and the last that did not concern it.
        self.arrivals, self.costs, self._asking = [], [], None
        self._is_free = asyncio.Event()
        self._is_free.set()

    async def exchange(self, **message):
        async with self.http.post(f"{self.url}act", json={"page": self.key, **message}) as response:
            reply = await response.json()
        if "html" in reply:
            self.key, self.html = reply["page"], reply["html"]
            self.arrivals.append((time.perf_counter(), reply.get("before", 0), reply.get("unmoved_by", 0)))
        return reply

    async def follow(self):
        while True:
            await self._is_free.wait()
            self._asking = asking = asyncio.create_task(self.exchange(waits=True))
            try:
                while not (await asyncio.wait([asking], timeout=PING))[0]:
                    await self.get("ping")
            finally:
                asking.cancel()

    @property
    def can_pick(self):
        """Reading every page whole would hold up the other phones, which share this process."""
        return any(mark in self.html for mark in _PICK_MARKS) and self.picks

    async def pick(self, action):
        """The room's change that this tap made, if it made one."""
        self._is_free.clear()
        self._asking.cancel()
        reply = await self.exchange(action=action)
        self._is_free.set()
        self.costs.append(reply["cost"])
        return reply["after"] if reply["after"] != reply["before"] else None

    def had(self, change):
        """When. It is 0 if this page had no cause to change."""
        return next((0 if unmoved >= change else at for at, shown, unmoved in self.arrivals if shown >= change), 0)


async def move(phones, chance):
    """Somebody taps until a move is made. Returns who, the room's change, and when its tap was sent and answered."""
    for _ in range(6):
        if mover := next((each for each in chance.sample(phones, SEATS) if each.can_pick), None):
            action, sent = chance.choice(mover.picks), time.perf_counter()
            if change := await mover.pick(action):
                return mover, change, sent, time.perf_counter()
    return None


async def play(phones, seconds, chance):
    """A move every two seconds, and between two the beats that lead to the next choice. Returns how long each took.

    Each comes a little early or late, or the same few rooms would meet every time.
    """
    moves, start = [], time.monotonic() + chance.uniform(0, PACE)
    for turn in range(int(seconds / PACE)):
        await asyncio.sleep(start + turn * PACE + chance.uniform(0, PACE / 4) - time.monotonic())
        if made := await move(phones, chance):
            moves.append(made)
        else:
            await phones[0].exchange(hurry=True)
    await asyncio.sleep(1)
    return [
        max(answered, *(each.had(change) for each in phones if each is not mover)) - sent
        for mover, change, sent, answered in moves
    ]


async def play_again(phones):
    await phones[0].exchange(play_on=MAX_MOVES)
    await asyncio.gather(*(each.exchange() for each in phones))
    await phones[0].exchange(again=True)


async def dearest_tap(phone, seconds):
    chance, end = random.Random(0), time.monotonic() + seconds
    while time.monotonic() < end:
        await (phone.pick(chance.choice(phone.picks)) if phone.picks else phone.exchange(hurry=True))
        await asyncio.sleep(0.1)
    return phone.costs


async def time_moves(pid, rooms, seconds, tap_alone):
    """Half of the lone pupil's taps come before and half after, since a machine's speed drifts."""
    lone = await tap_alone(LONE_TAPS // 2)
    before, started = processor_seconds(pid), time.perf_counter()
    played = await asyncio.gather(*(play(phones, seconds, random.Random(at)) for at, phones in enumerate(rooms)))
    waits, busy = [wait for room in played for wait in room], processor_seconds(pid) - before
    lone += await tap_alone(LONE_TAPS // 2)
    pages = sum(at > started for phones in rooms for each in phones for at, _, _ in each.arrivals)
    print(f"a lone pupil: {spread(lone)}")
    print(f"{ROOMS} rooms of {SEATS}, until the last seat has a move: {spread(waits)}")
    print(f"  that p95 is {p95(waits) / p95(lone):.1f} times the lone tap's, on {busy / seconds:.0%} of a core")
    print(f"  the server's processor time: {busy / pages * 1000:.1f} ms for each of {pages} pages")


async def many_rooms(seconds, tap_alone):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.benchmarks.party_host", stdout=asyncio.subprocess.PIPE
    )
    async with AsyncExitStack() as stack:
        stack.push_async_callback(process.wait)
        stack.callback(process.terminate)
        url, *codes = (await process.stdout.readline()).decode().split()

        async def arrive(code, number):
            phone = await stack.enter_async_context(Follower(url, code))
            await phone.join(f"朋友{number}")
            stack.callback(asyncio.create_task(phone.follow()).cancel)
            return phone

        rooms = [[await arrive(code, seat + 2) for seat in range(SEATS)] for code in codes[:ROOMS]]
        for at, phones in enumerate(rooms):
            await phones[0].exchange(play_on=at * STAGGER, hurry=True)
        await asyncio.sleep(PING)
        before = processor_seconds(process.pid)
        await asyncio.sleep(IDLE)
        idle = (processor_seconds(process.pid) - before) / IDLE
        await time_moves(process.pid, rooms, seconds, tap_alone)
        print(f"  with nobody moving: {idle:.1%} of a core", flush=True)
        costs = await dearest_tap(await arrive(codes[-1], 1), IDLE)
        others = max(cost for phones in rooms for each in phones for cost in each.costs)
        print(f"  the dearest tap: {others * 1000:.0f} ms of processor time")
        print(f"  at 12 seats of Animals with 11 bots: {max(costs) * 1000:.0f} ms, of {len(costs)} taps")
        print(f"  memory in the first game: {megabytes(process.pid):.0f} MB")
        for game in range(1, 4):
            for phones in rooms:
                await play_again(phones)
            print(f"  memory after game {game}: {megabytes(process.pid):.0f} MB", flush=True)
