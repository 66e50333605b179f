"""`tabletop-tutor serve`."""

from argparse import Namespace

from tutor.cli.common import Options, UsageError, add_class_flag, pack_of
from tutor.i18n import Translator, msg

ABOUT = msg("Start a class, which pupils join in their browsers.")
TAKES_PACK = True


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help=say(msg("0.0.0.0 lets other devices in; by default only this computer can connect")),
    )
    options.add_argument("--port", type=int, metavar="N", help=say(msg("default 8000")))
    add_class_flag(options, say)


def run(options: Namespace) -> int:
    import asyncio
    import contextlib

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(options))
    return 0


async def _serve(options: Namespace) -> None:
    import asyncio
    import signal

    from rich.console import Console

    from tutor.classroom.qr import qr_lines
    from tutor.classroom.roster import Roster
    from tutor.classroom.server import USUAL_PORT, ClassServer

    say, pack = options.say, pack_of(options)
    roster = (
        Roster.named(options.class_name)
        if options.class_name
        else next(iter(Roster.all()), None) or Roster.named(say(msg("My class")))
    )
    server = ClassServer(
        roster,
        options.languages,
        options.host,
        USUAL_PORT if options.port is None else options.port,
        pack.folder.resolve() if pack else None,
    )
    if problem := await server.start():
        raise UsageError(problem)
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
    try:
        if (console := Console()).encoding == "utf-8":
            console.print("\n".join(qr_lines(server.url)), style="#000000 on #ffffff", highlight=False)
        print(
            say(
                msg(
                    "{name} is open at {address} with the class code {code}. Ctrl+C ends it.",
                    name=roster.name,
                    address=server.url,
                    code=server.gate.code,
                )
            ),
            flush=True,
        )
        await stopped.wait()
    finally:
        await server.stop()
