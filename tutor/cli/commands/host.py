"""`tabletop-tutor host`."""

from argparse import Namespace

from tutor.cli.common import Options, UsageError, game_named
from tutor.cli.launch import launch
from tutor.i18n import Translator, msg

ABOUT = msg("Host a game that you play with the real box.")
OPENS_APP = True


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument("game", metavar="GAME", help=say(msg("a game's id")))
    options.add_argument("--names", metavar="A,B,C", help=say(msg("the players, clockwise")))


def run(options: Namespace) -> int:
    from tutor.games import load_game
    from tutor.presenters.box.lobby import LobbyPresenter
    from tutor.presenters.box.players import typed_names, wrong_with
    from tutor.presenters.routes import Box
    from tutor.presenters.session import Session

    game_id, names = game_named(options.game, "hosting"), typed_names(options.names or "")
    if options.names is not None and (problem := wrong_with(names, load_game(game_id).players)):
        raise UsageError(problem)

    def first(session: Session) -> None:
        session.nav.open(Box(game_id))
        if lobby := session.nav.nearest(LobbyPresenter):
            lobby.open_with(names)

    return launch(options, first)
