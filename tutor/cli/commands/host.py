"""`tabletop-tutor host`."""

from argparse import Namespace

from tutor.cli.common import AddArgument, UsageError, game_named
from tutor.cli.launch import launch
from tutor.games import load_game
from tutor.i18n import msg
from tutor.presenters.box.lobby import LobbyPresenter
from tutor.presenters.box.players import typed_names, wrong_with
from tutor.presenters.routes import Box
from tutor.presenters.session import Session

OPENS_APP = True


def add_arguments(add: AddArgument) -> None:
    add("game", metavar="GAME", help=msg("a game's id"))
    add("--names", metavar="A,B,C", help=msg("the players, clockwise"))


def run(options: Namespace) -> int:
    game_id, names = game_named(options.game, "hosting"), typed_names(options.names or "")
    if options.names is not None and (problem := wrong_with(names, load_game(game_id).players)):
        raise UsageError(problem)

    def first(session: Session) -> None:
        session.nav.open(Box(game_id))
        if lobby := session.nav.nearest(LobbyPresenter):
            lobby.open_with(names)

    return launch(options, first)
