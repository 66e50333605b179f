"""`tabletop-tutor web`."""

from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.cli.common import Options, report_broken
from tutor.cli.launch import own_session
from tutor.cli.listening import listen_until_stopped
from tutor.i18n import Translator, msg

if TYPE_CHECKING:
    from tutor.learning.progress.learner import Progress

ABOUT = msg("Open the app in this computer's browser, with pictures.")
TAKES_PACK = OPENS_APP = True


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument("--port", type=int, default=0, metavar="N", help=say(msg("default: any that is free")))
    options.add_argument("--no-browser", action="store_true", help=say(msg("only print the address")))


def usual_port(progress: "Progress", host: str) -> int:
    """The last one, if it is free: a browser keeps text that it could not send only for the same port."""
    import socket

    for wanted in (progress.setting("web port") or "0", "0"):
        with suppress(OSError, ValueError, OverflowError), socket.create_server((host, int(wanted))) as trial:
            port: int = trial.getsockname()[1]
            progress.remember("web port", str(port))
            return port
    return 0


def run(options: Namespace) -> int:
    from tutor.cli.surroundings import IN_A_BROWSER
    from tutor.web.serving.browser import open_browser
    from tutor.web.serving.own_server import LOOPBACK, OwnServer

    session = own_session(options, IN_A_BROWSER)
    report_broken(session.library.pack if options.pack else None, options.say)
    server = OwnServer(session, options.port or usual_port(session.progress, LOOPBACK))

    def announce() -> None:
        print(options.say(msg("Tabletop Tutor is open at this address. Keep this window open; Ctrl+C closes the app.")))
        print(server.url, flush=True)
        if not options.no_browser:
            open_browser(server.url)

    return listen_until_stopped(server, announce, options.say)
