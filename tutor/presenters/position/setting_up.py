"""Setting a position up to see what happens. Nothing is saved, so anyone may open it."""

from tutor.games import load_game
from tutor.i18n import msg
from tutor.learning.authoring.drafting import Draft
from tutor.presenters import routes
from tutor.presenters.position.editor import EditorPresenter, to_referee
from tutor.presenters.position.referee import Ending
from tutor.presenters.session import Session, opens


@opens(routes.SetUp)
def set_up(session: Session, game_id: str) -> EditorPresenter:
    origin = session.top
    ending = Ending(msg("Done"), lambda _: session.nav.go_back_to(origin), "")
    return EditorPresenter(session, Draft(load_game(game_id)), to_referee(session, ending))
