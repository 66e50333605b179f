"""Calls that are usually quick, and that many visits make at the same moment."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import Any, Generic, TypeVar

T = TypeVar("T")
#: Seconds for which a slow call holds up those behind it, and the answers of those before it.
LONGEST_TURN = 0.1
#: The fullest table and its own screen.
LARGEST_BATCH = 13
#: Each visit has at most one call here, so no server comes near this.
_MOST_THREADS = 1000


class Call(Generic[T]):
    """Made on the event loop. Its work is done once, by the first thread to come."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work, self._taken = work, Lock()
        self._outcome: Future[T] = Future()
        self.result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        #: Its work has ended and the loop knows. A cancelled `result` is done sooner than that.
        self.is_reported = False

    def make(self) -> None:
        """Unless another thread has begun it."""
        if self._taken.acquire(blocking=False):
            try:
                self._outcome.set_result(self._work())
            except BaseException as error:
                self._outcome.set_exception(error)

    def see_through(self) -> None:
        """Make it, or wait for the thread that is making it."""
        self.make()
        self._outcome.exception()

    def report(self) -> None:
        """On the event loop: pass its outcome on, if it has one."""
        self.is_reported = self._outcome.done()
        if self.is_reported and not self.result.done():
            if error := self._outcome.exception():
                self.result.set_exception(error)
            else:
                self.result.set_result(self._outcome.result())


class Batches:
    """Used on the event loop. One thread makes the calls that came together, and only then are they answered.

    That is quicker than threads that take the interpreter from each other, or from the loop as it sends each answer.
    """

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "batch")
        self._queue: deque[list[Call[Any]]] = deque()
        self._is_gathering = False
        self._working: asyncio.Task[None] | None = None

    def add(self, call: Call[Any]) -> None:
        """Those added in one turn of the loop go together, as a table's are when it wakes them."""
        if not self._is_gathering or len(self._queue[-1]) == LARGEST_BATCH:
            self._is_gathering = True
            self._queue.append([])
            asyncio.get_running_loop().call_soon(self._end_gathering)
        self._queue[-1].append(call)

    def _end_gathering(self) -> None:
        self._is_gathering = False
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while len(self._queue) > self._is_gathering:
            await self._make(self._queue.popleft())

    async def _make(self, batch: list[Call[Any]]) -> None:
        """If it takes too long, another thread goes on with the rest."""
        left = deque(batch)

        def make_the_rest() -> None:
            with suppress(IndexError):
                while True:
                    left.popleft().make()

        def report(_: object = None) -> None:
            for call in batch:
                call.report()

        while left:
            making = asyncio.wrap_future(self._threads.submit(make_the_rest))
            making.add_done_callback(report)
            await asyncio.wait([making], timeout=LONGEST_TURN)
            report()
