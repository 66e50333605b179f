"""`tabletop-tutor handout`."""

from argparse import Namespace
from pathlib import Path

from tutor.classroom.printing.handout import handout
from tutor.cli.common import AddArgument, UsageError, game_named, pack_of, write_file
from tutor.games import load_game
from tutor.i18n import msg
from tutor.i18n.voice import CHINESE

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add("game", metavar="GAME", help=msg("a game's id"))
    add("-o", "--output", type=Path, required=True, metavar="FILE.html", help=msg("where to save it"))
    add("--zhuyin", action="store_true", help=msg("print zhuyin beside each Chinese character"))


def run(options: Namespace) -> int:
    game = load_game(game_named(options.game, "teaching"))
    if options.zhuyin and CHINESE not in options.languages:
        raise UsageError(msg("Zhuyin is for Traditional Chinese. Add {flag}.", flag=f"--lang {CHINESE}"))
    page = handout(game, options.languages, pack_of(options, or_usual=True), zhuyin=options.zhuyin)
    write_file(options.output, page.encode(), options.say)
    return 0
