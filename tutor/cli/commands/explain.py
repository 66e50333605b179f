"""`tabletop-tutor explain`."""

import sys
from argparse import Namespace
from pathlib import Path

from tutor.cli.common import Options, add_json_flag, print_json
from tutor.i18n import Translator, msg

ABOUT = msg("Play table files, and give the reason for everything that happens.")


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument("operands", nargs="+", metavar="FILE", help=say(msg("a table file")))
    options.add_argument("--seat", metavar="NAME", help=say(msg("print only what this seat may know")))
    add_json_flag(options, say)


def run(options: Namespace) -> int:
    from tutor.files.problems import InvalidFile
    from tutor.tables.account import Account

    say, status = options.say, 0
    for file in options.operands:
        try:
            account = Account.of_file(Path(file), options.seat)
        except InvalidFile as error:
            status = 2
            if options.json:
                print_json({"file": file, "error": say(error)})
            else:
                print(say(error), file=sys.stderr)
            continue
        status = max(status, int(account.refusal is not None))
        if options.json:
            print_json({"file": file, **account.as_data(say)})
        else:
            print(say(file), *account.as_lines(say), "", sep="\n")
    return status
