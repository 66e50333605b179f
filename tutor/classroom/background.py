"""A class server on a thread of its own, so that whatever started it can go on drawing."""

import asyncio
import threading
from collections.abc import Collection, Coroutine
from typing import Any, TypeVar

from tutor.classroom.server import ClassServer
from tutor.i18n import Words

T = TypeVar("T")


class BackgroundClass:
    def __init__(self, server: ClassServer) -> None:
        self._server, self._loop = server, asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def start(self) -> Words | None:
        """Returns what is wrong, if it cannot."""
        self._thread.start()
        if problem := self._run(self._server.start()):
            self._end_thread()
        return problem

    def stop(self) -> None:
        self._run(self._server.stop())
        self._end_thread()

    def _end_thread(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def url(self) -> str:
        return self._server.url

    @property
    def code(self) -> str:
        return self._server.gate.code

    @property
    def connected(self) -> Collection[str]:
        return list(self._server.terminals)
