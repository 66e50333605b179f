"""`tabletop-tutor serve`."""

from argparse import Namespace
from functools import partial

from rich.console import Console

from tutor.classroom.qr import qr_lines
from tutor.classroom.roster import Roster
from tutor.cli.common import AddArgument, add_class_flag, pack_of
from tutor.cli.listening import listen_until_stopped, tell_in
from tutor.i18n import msg
from tutor.web.serving import class_server

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help=msg("0.0.0.0 lets other devices in; by default only this computer can connect"),
    )
    add("--port", type=int, metavar="N", help=msg("default 8000"))
    add_class_flag(add)


def run(options: Namespace) -> int:
    say, pack = options.say, pack_of(options)
    last_used = None if options.class_name else next(iter(Roster.all()), None)
    roster = last_used or Roster.planned(options.class_name or say(msg("My class")))
    port = class_server.USUAL_PORT if options.port is None else options.port
    server = class_server.ClassServer(
        roster, options.languages, options.host, port, pack.folder.resolve() if pack else None
    )
    server.door.tell_teacher = partial(tell_in, say)

    def announce() -> None:
        if (console := Console()).encoding == "utf-8":
            console.print("\n".join(qr_lines(server.url)), style="#000000 on #ffffff", highlight=False)
        is_open = msg(
            "{name} is open at {address} with the class code {code}. Ctrl+C ends it.",
            name=roster.name,
            address=server.url,
            code=server.gate.code,
        )
        print(say(is_open), flush=True)
        if others := [address for address in server.addresses if address != server.url]:
            advice = msg("If a tablet cannot open that address, try: {addresses}", addresses=" ".join(others))
            print(say(advice), flush=True)

    return listen_until_stopped(server, announce, say)
