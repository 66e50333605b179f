"""A server on a thread of its own, so that whatever started it can go on drawing."""

import asyncio
import threading
from collections.abc import Collection, Coroutine, Sequence
from typing import Any, Generic, TypeVar

from tutor.classroom.period.period import Period
from tutor.i18n import Words
from tutor.web.serving.base_server import BaseServer
from tutor.web.serving.class_server import ClassServer
from tutor.web.serving.open_server import OpenServer
from tutor.web.serving.party_server import PartyServer

S = TypeVar("S", bound=BaseServer)
J = TypeVar("J", bound=OpenServer)


class Background(Generic[S]):
    def __init__(self, server: S) -> None:
        """Starts it. Raises CannotStart."""
        self.server, self._loop = server, asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        try:
            self._run(server.start())
        except BaseException:
            self._end_thread()
            raise

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def stop(self) -> None:
        self._run(self.server.stop())
        self._end_thread()

    def _end_thread(self) -> None:
        self._run(self._loop.shutdown_default_executor())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class _Open(Background[J]):
    @property
    def url(self) -> str:
        return self.server.url

    @property
    def addresses(self) -> Sequence[str]:
        return self.server.addresses

    def switch_to(self, address: str) -> None:
        self.server.url = address


class BackgroundClass(_Open[ClassServer]):
    @property
    def unsaved(self) -> Words | None:
        return self.server.unsaved

    @property
    def code(self) -> str:
        return self.server.gate.code

    @property
    def period(self) -> Period:
        return self.server.period

    def end(self) -> None:
        self.period.end()
        self._run(self.server.finish())

    @property
    def connected(self) -> Collection[str]:
        return self.server.connected


class BackgroundParty(_Open[PartyServer]):
    @property
    def link(self) -> str:
        return self.server.link

    @property
    def table_link(self) -> str:
        return self.server.table_link
