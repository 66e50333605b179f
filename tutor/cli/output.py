"""What the commands share in printing."""

import json
import sys
from argparse import _ArgumentGroup
from typing import TypeAlias

from tutor.i18n import Translator, msg

Options: TypeAlias = _ArgumentGroup


def add_json_flag(options: Options, say: Translator) -> None:
    options.add_argument("--json", action="store_true", help=say(msg("print JSON, for programs")))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))
