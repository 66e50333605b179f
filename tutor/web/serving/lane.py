"""Calls that are made one at a time and in order, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Any, Generic, TypeVar

T = TypeVar("T")
#: Seconds that a call waits for the shared thread, before it goes to its own.
LONGEST_QUEUE = 0.05
#: One thread draws a table's pages faster than several that take the interpreter from each other.
_shared = ThreadPoolExecutor(1, "shared lane")


class _Once(Generic[T]):
    """The first thread to come makes the call, and a second waits for it."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work, self._lock = work, Lock()
        self.result: Future[T] = Future()
        self.result.set_running_or_notify_cancel()

    def __call__(self) -> None:
        with self._lock:
            if not self.result.done():
                try:
                    self.result.set_result(self._work())
                except BaseException as error:
                    self.result.set_exception(error)


class Lane:
    """Used on the event loop. It has a thread of its own, so that a slow call holds up no other lane."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "lane")
        #: The calls that have not ended.
        self._open: set[Future[Any]] = set()
        self._lent: _Once[Any] | None = None

    def call(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        self._take_back()
        return self._follow(self._thread.submit(work))

    async def call_among_many(self, work: Callable[[], T]) -> T:
        """For a call that is usually quick, and that many lanes make at the same moment."""
        if self._open:
            return await self.call(work)
        self._lent = once = _Once(work)
        _shared.submit(once)
        timer = asyncio.get_running_loop().call_later(LONGEST_QUEUE, self._take_back)
        try:
            return await self._follow(once.result)
        finally:
            timer.cancel()
            if self._lent is once:
                self._take_back()

    def _follow(self, call: "Future[T]") -> "asyncio.Future[T]":
        self._open.add(call)
        call.add_done_callback(self._open.discard)
        return asyncio.wrap_future(call)

    def _take_back(self) -> None:
        lent, self._lent = self._lent, None
        if lent and not lent.result.done():
            self._thread.submit(lent)

    def end(self) -> None:
        self._thread.shutdown()
