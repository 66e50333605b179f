"""What the learner has seen, and what follows for certain."""

from collections.abc import Sequence

from tutor.engine.records import Record
from tutor.i18n import Words, msg
from tutor.presenters import routes
from tutor.presenters.pages.blocks import Reasons
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.table.table import TablePresenter
from tutor.wording.narrator import Narrator


class CluesPresenter(Presenter):
    def __init__(self, session: Session, narrator: Narrator, insights: Sequence[Record]) -> None:
        super().__init__(session)
        self.narrator, self.game_id, self._insights = narrator, narrator.game_id, insights

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("What you know")]

    def body(self) -> ReadingPage:
        facts = [(self.narrator.text(insight), self.narrator.because(insight)) for insight in self._insights]
        return ReadingPage([Reasons(facts)], [Tile(msg("Back"), self.back)])


@opens(routes.Clues)
def open_clues(session: Session) -> CluesPresenter | None:
    """After a restart the table may be under its cover, and offer none."""
    if isinstance(table := session.top, TablePresenter) and any(tool.use is Use.CLUES for tool in table.tools()):
        return CluesPresenter(session, table.narrator, table.playback.insights())
    return None
