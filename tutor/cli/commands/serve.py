"""`tabletop-tutor serve`."""

from argparse import Namespace
from functools import partial

from tutor.classroom.roster import Roster
from tutor.cli.common import AddArgument, add_class_flag, pack_of
from tutor.cli.listening import add_address_flags, invite_to, listen_until_stopped, tell_in
from tutor.i18n import msg
from tutor.web.serving import class_server, open_server

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add_address_flags(add)
    add_class_flag(add)


def run(options: Namespace) -> int:
    say, pack = options.say, pack_of(options)
    last_used = None if options.class_name else next(iter(Roster.all()), None)
    roster = last_used or Roster.planned(options.class_name or say(msg("My class")))
    port = open_server.USUAL_PORT if options.port is None else options.port
    server = class_server.ClassServer(
        roster, options.languages, options.host, port, pack.folder.resolve() if pack else None
    )
    server.door.tell_teacher = partial(tell_in, say)

    def announce() -> None:
        is_open = msg(
            "{name} is open at {address} with the class code {code}. Ctrl+C ends it.",
            name=roster.name,
            address=server.url,
            code=server.gate.code,
        )
        invite_to(server, server.url, is_open, say)

    return listen_until_stopped(server, announce, say)
