"""`tabletop-tutor play`."""

from argparse import Namespace
from pathlib import Path

from tutor.cli.common import AddArgument, UsageError, check_players
from tutor.cli.launch import launch
from tutor.files.reading import unknown
from tutor.files.source import Source
from tutor.games import game_ids, load_game
from tutor.i18n import msg
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.rooms.new_room import line_up, new_room
from tutor.learning.rooms.room import Room
from tutor.presenters.practice.game import start_game
from tutor.tables.table_file import find_game

OPENS_APP = True


def add_arguments(add: AddArgument) -> None:
    add("what", metavar="GAME|FILE", help=msg("a game's id, or a table file"))
    add("--players", type=int, metavar="N", help=msg("how many seats"))
    add("--seed", type=int, metavar="N", help=msg("the same number gives the same deal"))


def run(options: Namespace) -> int:
    if game_id := find_game(options.what):
        players = check_players(load_game(game_id), USUAL_PLAYERS if options.players is None else options.players)
        room = new_room(load_game(game_id), line_up(game_id, "normal", players), {}, seed=options.seed)
    elif not (path := Path(options.what)).suffix and not path.exists():
        raise UsageError(unknown(options.what, game_ids()))
    elif options.players is not None or options.seed is not None:
        raise UsageError(msg("A table file has its own seats and seed. Leave out --players and --seed."))
    else:
        room = Room.read(Source.read(path))
    return launch(options, lambda session: start_game(session, room))
