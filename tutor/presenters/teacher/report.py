"""A class's report."""

from collections.abc import Sequence

from tutor.classroom.report import Report
from tutor.i18n import Lines, Words, msg, translator
from tutor.presenters.blocks import Listed, Paragraph
from tutor.presenters.pages import ReadingPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.tiles import Tile, Tone


class ReportPresenter(Presenter):
    def __init__(self, session: Session, report: Report) -> None:
        super().__init__(session)
        self.report = report
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self.report.roster.name, msg("Report")]

    def body(self) -> ReadingPage:
        news = [Paragraph(self._news, Tone.WARM)] if self._news else []
        sections = [Listed(heading, lines) for heading, lines in self.report.sections()]
        return ReadingPage([*news, *sections], [Tile(msg("Save for Excel"), self._save), Tile(msg("Back"), self.back)])

    def _save(self) -> None:
        table = self.report.as_csv(translator(self.session.voice.languages[0]))
        self._news = Lines(self.session.give("class-report", ".csv", table))
