"""Runs a server until Ctrl+C, for the commands that have one."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tutor.cli.common import AddArgument, UsageError
from tutor.i18n import Translator, Words, msg

if TYPE_CHECKING:
    from tutor.web.serving.base_server import BaseServer
    from tutor.web.serving.open_server import OpenServer


#: Seconds between two looks at whether everything is saved.
WATCH = 1.0


def tell_in(say: Translator, *sentences: Words) -> None:
    # The output may be going to the very disk that is full.
    with suppress(OSError):
        print(*map(say, sentences), file=sys.stderr, flush=True)


def add_address_flags(add: AddArgument) -> None:
    who = msg("0.0.0.0 lets other devices in; by default only this computer can connect")
    add("--host", default="127.0.0.1", metavar="H", help=who)
    add("--port", type=int, metavar="N", help=msg("default 8000"))


def is_free(host: str, port: int) -> bool:
    import socket

    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError, UnicodeError):
        return False
    return True


def invite_to(server: "OpenServer", link: str, is_open: Words, say: Translator) -> None:
    from rich.console import Console

    from tutor.classroom.qr import qr_lines

    if (console := Console()).encoding == "utf-8":
        console.print("\n".join(qr_lines(link)), style="#000000 on #ffffff", highlight=False)
    print(say(is_open), flush=True)
    if others := [address for address in server.addresses if address != server.url]:
        advice = msg("If a tablet cannot open that address, try: {addresses}", addresses=" ".join(others))
        print(say(advice), flush=True)


def listen_until_stopped(
    server: "BaseServer", announce: Callable[[], None], say: Translator, on_ctrl_c: Callable[[], None] = lambda: None
) -> int:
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
                on_ctrl_c()
                stopped.set()

        loop = asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(interrupt))
        announce()
        while not (stopped.is_set() or server.has_lapsed):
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
