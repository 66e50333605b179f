"""A visit in a lane of its own, so that its calls come one at a time and a slow one holds up nobody else."""

import asyncio
import gc
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from tutor.presenters.session import Session
from tutor.web.serving.batches import Batches
from tutor.web.serving.lane import Lane
from tutor.web.visit import Visit

T = TypeVar("T")
_log = logging.getLogger(__name__)


class HostedVisit:
    """The visit is opened by the first call, and again by the first after `close`."""

    def __init__(self, open_visit: Callable[[], Visit], already_open: Visit | None = None) -> None:
        self._open_visit, self._visit = open_visit, already_open
        self._lane = Lane()
        #: The key of its latest page, and when its session was last asked for news.
        self._key, self._looked_at = "", -math.inf
        self._woken = asyncio.Event()

    def stir(self) -> None:
        """Its page may have changed."""
        self._looked_at = -math.inf
        self._wake()

    def _wake(self) -> None:
        woken, self._woken = self._woken, asyncio.Event()
        woken.set()

    async def wait(self, seen: object, patience: float, until: float) -> None:
        """For there to be reason to look for a page after `seen`. Unstirred, a look is due each `patience` seconds."""
        if seen == self._key and (seconds := min(self._looked_at + patience, until) - time.monotonic()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._woken.wait()

    async def look(self, seen: object, among: Batches) -> dict[str, str]:
        self._looked_at = time.monotonic()
        return await self.answer({"page": seen}, among)

    @property
    def session(self) -> Session | None:
        """Only to be glanced at, since it belongs to the visit's lane."""
        return visit.session if (visit := self._visit) else None

    async def document(self) -> str:
        return await self._lane.call(partial(self._do, Visit.document, Visit.document))

    async def answer(self, message: object, among: Batches | None = None) -> dict[str, str]:
        answering = partial(self._do, lambda visit: visit.answer(message), lambda visit: visit.answer({}))
        reply = await self._lane.call(answering, among)
        if reply["page"] != self._key:
            self._key = reply["page"]
            self._wake()
        return reply

    def close(self) -> "asyncio.Future[None]":
        """After the calls that have been made, and before any that follow."""
        self.stir()
        return self.in_turn(self._close)

    def in_turn(self, work: Callable[[], None]) -> "asyncio.Future[None]":
        return self._lane.call(work)

    async def end(self, last: Callable[[], None] = lambda: None) -> None:
        await self.close()
        await self.in_turn(last)
        self._lane.end()

    def _do(self, work: Callable[[Visit], T], after_error: Callable[[Visit], T]) -> T:
        visit = self._visit = self._visit or self._open_visit()
        result = visit.safely(work, after_error)
        # Pages replace one another, so Python would put this off until it had everybody's to look through at once.
        gc.collect(1)
        return result

    def _close(self) -> None:
        visit, self._visit = self._visit, None
        try:
            if visit:
                visit.close()
        except Exception:
            _log.exception("A session did not close cleanly.")
