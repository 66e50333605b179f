"""Calls that are made one at a time, off the event loop, and answered in the order they came."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from tutor.web.serving.batches import Batches, Call

T = TypeVar("T")


class Lane:
    """Used on the event loop. It has a thread of its own, so that a slow call holds up no other lane."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "lane")
        self._latest: Call[Any] | None = None

    def call(self, work: Callable[[], T], among: Batches | None = None) -> "asyncio.Future[T]":
        """It goes `among` other lanes' calls only if all before it here have been answered."""
        before, call = self._latest, Call(work)
        if before and not before.is_reported:
            # That one may still be waiting in a batch.
            self._see_through(before, call)
        elif among:
            among.add(call)
        else:
            self._see_through(call)
        self._latest = call
        return call.result

    def _see_through(self, *calls: Call[Any]) -> None:
        loop = asyncio.get_running_loop()

        def one_by_one() -> None:
            for call in calls:
                call.see_through()
                loop.call_soon_threadsafe(call.report)

        self._thread.submit(one_by_one)

    def end(self) -> None:
        self._thread.shutdown()
