"""Runs a server until Ctrl+C, for the commands that have one."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.cli.common import UsageError

if TYPE_CHECKING:
    from tutor.web.serving.base_server import BaseServer


def listen_until_stopped(server: "BaseServer", announce: Callable[[], None]) -> int:
    import asyncio
    import signal

    from tutor.presenters.outlets import CannotStart

    async def listen() -> None:
        try:
            await server.start()
        except CannotStart as error:
            raise UsageError(error.why) from None
        stopped, loop = asyncio.Event(), asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
        try:
            announce()
            await stopped.wait()
        finally:
            await server.stop()

    with suppress(KeyboardInterrupt):
        asyncio.run(listen())
    return 0
