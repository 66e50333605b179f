"""`tabletop-tutor locale readings`."""

from argparse import Namespace
from itertools import groupby

from tutor.cli.common import AddArgument, UsageError
from tutor.folders import IS_CHECKOUT
from tutor.i18n import msg
from tutor.readings.lists import TAIWAN
from tutor.readings.settling import SETTLED, settle, unsettled
from tutor.translating.gaps import shipped_chinese


def add_settle_flag(add: AddArgument) -> None:
    add("--settle", action="store_true", help=msg("for readings: take the zhuyin that it lists as right"))


def settle_readings(options: Namespace) -> int:
    if options.pack or options.operands or not IS_CHECKOUT:
        raise UsageError(msg("This is only for the app's own Chinese, in a copy of its source code."))
    say, texts = options.say, shipped_chinese()
    uses = unsettled(texts)
    for key, alike in groupby(uses, lambda use: (use.character, use.reading)):
        print(*key, " | ".join(use.excerpt for use in alike))
    if not uses:
        print(say(msg("Everything is up to date.")))
    elif options.settle:
        settle(texts)
        print(say(msg("Saved as {file}", file=str(SETTLED))))
    else:
        advice = msg(
            "Where a reading is wrong, add the word to {file}. Once all are right: {example}",
            file=str(TAIWAN),
            example="tabletop-tutor locale readings --settle",
        )
        print(say(advice))
    return int(bool(uses) and not options.settle)
