"""`tabletop-tutor explain`."""

import sys
from argparse import Namespace
from pathlib import Path

from tutor.cli.common import AddArgument, add_json_flag, print_json
from tutor.files.problems import InvalidFile
from tutor.i18n import msg
from tutor.tables.account import Account


def add_arguments(add: AddArgument) -> None:
    add("operands", nargs="+", metavar="FILE", help=msg("a table file"))
    add("--seat", metavar="NAME", help=msg("print only what this seat may know"))
    add_json_flag(add)


def run(options: Namespace) -> int:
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
