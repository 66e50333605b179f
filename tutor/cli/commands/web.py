"""`tabletop-tutor web`."""

import socket
from argparse import Namespace
from contextlib import suppress

from tutor.cli.common import AddArgument, report_broken
from tutor.cli.launch import own_session
from tutor.cli.listening import listen_until_stopped
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.i18n import msg
from tutor.learning.progress.learner import Progress
from tutor.web.serving.browser import open_browser
from tutor.web.serving.own_server import LOOPBACK, OwnServer

TAKES_PACK = OPENS_APP = True


def add_arguments(add: AddArgument) -> None:
    add("--port", type=int, default=0, metavar="N", help=msg("default: any that is free"))
    add("--no-browser", action="store_true", help=msg("only print the address"))


def usual_port(progress: Progress, host: str) -> int:
    """The last one, if it is free: a browser keeps text that it could not send only for the same port."""
    for wanted in (progress.setting("web port") or "0", "0"):
        with suppress(OSError, ValueError, OverflowError), socket.create_server((host, int(wanted))) as trial:
            port: int = trial.getsockname()[1]
            progress.remember("web port", str(port))
            return port
    return 0


def run(options: Namespace) -> int:
    session = own_session(options, IN_A_BROWSER)
    report_broken(session.library.pack if options.pack else None, options.say)
    server = OwnServer(session, options.port or usual_port(session.progress, LOOPBACK))

    def announce() -> None:
        print(options.say(msg("Tabletop Tutor is open at this address. Keep this window open; Ctrl+C closes the app.")))
        print(server.url, flush=True)
        if not options.no_browser:
            open_browser(server.url)

    return listen_until_stopped(server, announce, options.say)
