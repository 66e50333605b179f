"""`tabletop-tutor host`."""

from argparse import Namespace

from tutor.cli.common import Options, UsageError
from tutor.cli.launch import launch
from tutor.i18n import Translator, msg

ABOUT = msg("Host a game that you play with the real box.")
OPENS_APP = True


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument("game", metavar="GAME", help=say(msg("a game's id")))
    options.add_argument("--names", metavar="A,B,C", help=say(msg("the players, clockwise")))


def run(options: Namespace) -> int:
    from tutor.files.reading import unknown
    from tutor.games import game_ids, load_game
    from tutor.presenters.box.lobby import LobbyPresenter
    from tutor.presenters.box.players import typed_names, wrong_with
    from tutor.presenters.session import Session
    from tutor.tables.table_file import find_game

    game_id, names = find_game(options.game), typed_names(options.names or "")
    if not game_id:
        raise UsageError(unknown(options.game, game_ids()))
    if options.names is not None and (problem := wrong_with(names, load_game(game_id).players)):
        raise UsageError(problem)

    def first(session: Session) -> None:
        session.push(lobby := LobbyPresenter(session, game_id))
        lobby.open_with(names)

    return launch(options, first)
