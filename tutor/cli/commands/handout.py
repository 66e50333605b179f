"""`tabletop-tutor handout`."""

from argparse import Namespace
from pathlib import Path

from tutor.cli.common import Options, game_named, pack_of, write_file
from tutor.i18n import Translator, msg

ABOUT = msg("Make a page to print: a player aid, role cards, the host's script and a worksheet.")
TAKES_PACK = True


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument("game", metavar="GAME", help=say(msg("a game's id")))
    options.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.html", help=say(msg("where to save it"))
    )


def run(options: Namespace) -> int:
    from tutor.classroom.printing.handout import handout
    from tutor.games import load_game

    write_file(
        options.output,
        handout(
            load_game(game_named(options.game, "teaching")), options.languages, pack_of(options, or_usual=True)
        ).encode(),
        options.say,
    )
    return 0
