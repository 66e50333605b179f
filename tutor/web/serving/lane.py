"""Calls that are made one at a time and in order, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from tutor.web.serving.batches import Batches, Call

T = TypeVar("T")


class Lane:
    """Used on the event loop. It has a thread of its own, so that a slow call holds up no other lane."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "lane")
        #: The calls on that thread that have not ended.
        self._open: set[Future[Any]] = set()
        self._lent: Call[Any] | None = None

    def call(self, work: Callable[[], T], among: Batches | None = None) -> "asyncio.Future[T]":
        """It goes `among` other lanes' calls only if this lane has none before it."""
        lent, self._lent = self._lent, None
        if lent and not (lent.has_ended and lent.result.done()):
            self._on_own_thread(lent.see_through).add_done_callback(lambda _: lent.report())
        elif among and not self._open:
            self._lent = call = Call(work)
            among.add(call)
            return call.result
        return self._on_own_thread(work)

    def _on_own_thread(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        self._open.add(call := self._thread.submit(work))
        call.add_done_callback(self._open.discard)
        return asyncio.wrap_future(call)

    def end(self) -> None:
        self._thread.shutdown()
