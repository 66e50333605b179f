"""A visit on a thread of its own, so that its calls come one at a time and a slow one holds up nobody else."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tutor.presenters.session import Session
from tutor.web.visit import Visit

T = TypeVar("T")
_log = logging.getLogger(__name__)


class HostedVisit:
    """The visit is opened by the first call, and again by the first after `close`."""

    def __init__(self, open_visit: Callable[[], Visit], already_open: Visit | None = None) -> None:
        self._open_visit, self._visit = open_visit, already_open
        self._thread = ThreadPoolExecutor(1, "visit")
        #: Set, and replaced, when its page may have changed.
        self.stirred = asyncio.Event()

    def stir(self) -> None:
        stirred, self.stirred = self.stirred, asyncio.Event()
        stirred.set()

    @property
    def session(self) -> Session | None:
        """Only to be glanced at, since it belongs to the visit's thread."""
        return visit.session if (visit := self._visit) else None

    async def document(self) -> str:
        return await self._call(Visit.document, Visit.document)

    async def answer(self, message: object) -> dict[str, str]:
        return await self._call(lambda visit: visit.answer(message), lambda visit: visit.answer({}))

    def close(self) -> "asyncio.Future[None]":
        """After the calls that have been made, and before any that follow."""
        self.stir()
        return self.in_turn(self._close)

    def in_turn(self, work: Callable[[], None]) -> "asyncio.Future[None]":
        return asyncio.wrap_future(self._thread.submit(work))

    async def end(self, last: Callable[[], None] = lambda: None) -> None:
        await self.close()
        await self.in_turn(last)
        self._thread.shutdown()

    async def _call(self, work: Callable[[Visit], T], after_error: Callable[[Visit], T]) -> T:
        def call() -> T:
            visit = self._visit = self._visit or self._open_visit()
            return visit.safely(work, after_error)

        return await asyncio.wrap_future(self._thread.submit(call))

    def _close(self) -> None:
        visit, self._visit = self._visit, None
        try:
            if visit:
                visit.close()
        except Exception:
            _log.exception("A session did not close cleanly.")
