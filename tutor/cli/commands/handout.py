"""`tabletop-tutor handout`."""

from argparse import Namespace
from pathlib import Path

from tutor.classroom.printing.handout import handout
from tutor.cli.common import AddArgument, game_named, pack_of, write_file
from tutor.games import load_game
from tutor.i18n import msg

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add("game", metavar="GAME", help=msg("a game's id"))
    add("-o", "--output", type=Path, required=True, metavar="FILE.html", help=msg("where to save it"))


def run(options: Namespace) -> int:
    write_file(
        options.output,
        handout(
            load_game(game_named(options.game, "teaching")), options.languages, pack_of(options, or_usual=True)
        ).encode(),
        options.say,
    )
    return 0
