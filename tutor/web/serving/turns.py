"""Lets only a few sessions compute at once. A crowd of threads spends its time waking up to ask for Python's lock."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

T = TypeVar("T")
#: More than one, so that a write to the disk does not leave the processor idle.
AT_ONCE = 2
#: In seconds. A call that takes longer goes on by itself, and the next in the queue begins.
LONGEST_TURN = 0.05


class Turns:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(AT_ONCE)

    async def run(self, thread: Executor, call: Callable[[], T]) -> T:
        async with self._free:
            running = asyncio.wrap_future(thread.submit(call))
            await asyncio.wait([running], timeout=LONGEST_TURN)
        return await running
