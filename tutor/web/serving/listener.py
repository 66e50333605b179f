"""Takes in connections, and goes on when one fails.

On Windows, asyncio's own server closes its listening socket for good if one client resets while it is being accepted
(CPython issue 93821). A tablet that drops off the Wi-Fi at that moment would keep every later one out.
"""

import asyncio
import errno
import socket
from collections.abc import Callable, Coroutine
from typing import Any

#: Seconds before the next try, so that a fault that lasts, such as too many open files, does not fill a core.
PAUSE = 0.01
#: Windows' codes for a peer that has gone: ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT and ERROR_CONNECTION_ABORTED.
_PEER_HAS_GONE = (64, 121, 1236)
MakeProtocol = Callable[[], asyncio.BaseProtocol]


class Listener:
    def __init__(self) -> None:
        self._sockets: list[socket.socket] = []
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, protocol: MakeProtocol, host: str, port: int) -> int:
        """At each address that the host names. Returns the port. Raises OSError, OverflowError or UnicodeError."""
        loop = asyncio.get_running_loop()
        found = await loop.getaddrinfo(host or None, 0, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        try:
            for family, address in dict.fromkeys((each[0], each[4]) for each in found):
                port = self._bind(family, (address[0], port, *address[2:])) or port
            if not self._sockets:
                raise OSError(errno.EADDRNOTAVAIL, host)
        except BaseException:
            await self.stop()
            raise
        loop.set_exception_handler(_report_unless_a_peer_has_gone)
        for each in self._sockets:
            self._begin(self._accept(each, protocol))
        return port

    def _bind(self, family: int, address: tuple[Any, ...]) -> int | None:
        """A name such as localhost may have an address of a kind that this computer has turned off."""
        try:
            self._sockets.append(listening := socket.create_server(address, family=family, backlog=128))
        except OSError as error:
            if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                return None
            raise
        listening.setblocking(False)
        return int(listening.getsockname()[1])

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _accept(self, listening: socket.socket, protocol: MakeProtocol) -> None:
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(listening)
            except OSError:
                await asyncio.sleep(PAUSE)
            else:
                self._begin(_hand_over(connection, protocol))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        while self._sockets:
            self._sockets.pop().close()


async def _hand_over(connection: socket.socket, protocol: MakeProtocol) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except OSError:
        connection.close()


def _report_unless_a_peer_has_gone(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows asyncio also reports each reset by itself, which would print a traceback over the teacher's screen."""
    error = context.get("exception")
    if not (isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _PEER_HAS_GONE):
        loop.default_exception_handler(context)
