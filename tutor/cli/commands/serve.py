"""`tabletop-tutor serve`."""

import sys
from argparse import Namespace
from functools import partial

from tutor.classroom.period import keeping, news
from tutor.classroom.period.asking import Asking
from tutor.classroom.roster import Roster
from tutor.cli.common import AddArgument, add_class_flag, pack_of
from tutor.cli.listening import add_address_flags, invite_to, is_free, listen_until_stopped, tell_in
from tutor.files.typed_text import fold
from tutor.i18n import msg
from tutor.web.serving import class_server, open_server

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add_address_flags(add)
    add_class_flag(add)
    add("--go-on", action="store_true", help=msg("go on with a lesson that was cut short, however long ago"))


def _goes_on_with(kept: keeping.Kept, roster: Roster, options: Namespace) -> bool:
    if options.go_on or not keeping.is_long_ago(kept.at):
        return True
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    question = msg("Type y to go on with it, or just press Enter for a new lesson:")
    print(options.say(news.cut_short(roster, kept)), options.say(question), sep="\n", end=" ", flush=True)
    return fold(sys.stdin.readline()).startswith("y")


def run(options: Namespace) -> int:
    say, pack = options.say, pack_of(options)
    last_used = None if options.class_name else next(iter(Roster.all()), None)
    roster = last_used or Roster.planned(options.class_name or say(msg("My class")))
    kept = keeping.read(roster)
    kept = kept if kept and _goes_on_with(kept, roster, options) else None
    if kept:
        # There is no teacher's screen here from which to let the tablets go on.
        kept.parts.pop(Asking.NAME, None)
    port = open_server.USUAL_PORT if options.port is None else options.port
    if kept and not options.port and is_free(options.host, kept.port):
        port = kept.port
    server = class_server.ClassServer(
        roster, options.languages, options.host, port, pack.folder.resolve() if pack else None, kept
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
        if kept:
            print(say(news.goes_on(kept, server.port)), flush=True)

    status = listen_until_stopped(server, announce, say, server.period.end)
    if server.has_lapsed:
        tell_in(say, news.LAPSED, msg("To go on with it, start again with --go-on."))
    return status
