"""What the learner has seen, and what follows for certain."""

from collections.abc import Sequence

from tutor.engine.records import Record
from tutor.i18n import Words, msg
from tutor.presenters.pages.blocks import Reasons
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session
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
