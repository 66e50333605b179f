"""A class's report."""

import time
from collections.abc import Sequence
from contextlib import suppress

from tutor.classroom.reports.report import Report
from tutor.files.problems import InvalidFile
from tutor.files.saving import trouble_with
from tutor.i18n import Lines, Words, msg, translator
from tutor.presenters.pages.blocks import Listed, Paragraph
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.teacher.classes.needs import REFRESH


class ReportPresenter(Presenter):
    def __init__(self, session: Session, report: Report) -> None:
        super().__init__(session)
        self.report, self._read_at = report, time.monotonic()
        self._sections = list(report.sections())
        self._news: Words = ""

    def poll(self) -> bool:
        if self is not self.session.top or time.monotonic() - self._read_at < REFRESH:
            return False
        before = self._sections
        with suppress(InvalidFile):
            self._read()
        return self._sections is not before and self._sections != before

    def _read(self) -> None:
        self._read_at = time.monotonic()
        before, self.report = self.report, self.report.afresh()
        if self.report is not before:
            self._sections = list(self.report.sections())

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self.report.roster.name, msg("Report")]

    def body(self) -> ReadingPage:
        news = [Paragraph(self._news, Tone.WARM)] if self._news else []
        sections = [Listed(heading, lines) for heading, lines in self._sections]
        return ReadingPage([*news, *sections], [Tile(msg("Save for Excel"), self._save), Tile(msg("Back"), self.back)])

    def _save(self) -> None:
        if error := trouble_with(self._read):
            self._news = error
            return
        table = self.report.as_csv(translator(self.session.voice.languages[0]))
        self._news = Lines(self.session.give("class-report", ".csv", table))
