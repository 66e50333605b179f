"""Runs a server until Ctrl+C, for the commands that have one."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tutor.cli.common import UsageError
from tutor.i18n import Translator, Words, msg

if TYPE_CHECKING:
    from tutor.web.serving.base_server import BaseServer


#: Seconds between two looks at whether everything is saved.
WATCH = 1.0


def tell_in(say: Translator, *sentences: Words) -> None:
    # The output may be going to the very disk that is full.
    with suppress(OSError):
        print(*map(say, sentences), file=sys.stderr, flush=True)


def listen_until_stopped(server: "BaseServer", announce: Callable[[], None], say: Translator) -> int:
    """The status is 1 if work was lost."""
    import asyncio
    import signal

    from tutor.presenters.surroundings import CannotStart

    tell = partial(tell_in, say)

    async def watch(stopped: asyncio.Event) -> None:
        told, has_asked = None, False

        def interrupt() -> None:
            nonlocal has_asked
            if (unsaved := server.unsaved) and not has_asked:
                has_asked = True
                tell(unsaved, msg("Press Ctrl+C again to stop anyway, and lose it."))
            else:
                stopped.set()

        loop = asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(interrupt))
        announce()
        while not stopped.is_set():
            if (unsaved := server.unsaved) and unsaved != told:
                tell(unsaved, msg("Make room on the disk, and it will be saved by itself."))
            elif told and not unsaved:
                has_asked = False
                tell(msg("Everything is saved now."))
            told = unsaved
            with suppress(TimeoutError):
                await asyncio.wait_for(stopped.wait(), WATCH)

    async def listen() -> None:
        try:
            await server.start()
        except CannotStart as error:
            raise UsageError(error.why) from None
        try:
            await watch(asyncio.Event())
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            await server.stop()

    with suppress(KeyboardInterrupt):
        asyncio.run(listen())
    if lost := server.unsaved:
        tell(lost, msg("That work has been lost."))
    return 1 if lost else 0
