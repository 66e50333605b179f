"""A class's report."""

from collections.abc import Sequence

from textual.content import Content

from tutor.classroom.report import Report
from tutor.files.exporting import export
from tutor.i18n import Words, msg, translator
from tutor.ui.drawing import stacked, styled
from tutor.ui.screens.reading import ReadingScreen
from tutor.ui.screens.teacher.choosing import TEACHER
from tutor.ui.widgets.tray import Tile


class ReportScreen(ReadingScreen):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
        self._news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self.report.roster.name, msg("Report")]

    def page(self, width: int) -> Content:
        voice = self.voice
        sections = (
            stacked([styled(voice.label(heading), "bold $text-accent"), *map(voice.paragraph, lines)])
            for heading, lines in self.report.sections()
        )
        return Content("\n\n").join(
            [*([voice.paragraph(self._news, "$text-warning")] if self._news else []), *sections]
        )

    def links(self) -> list[Tile]:
        return [Tile(msg("Save for Excel"), action=self._save), Tile(msg("Back"), action=self.action_back)]

    def _save(self) -> None:
        self._news = export("class-report", ".csv", self.report.as_csv(translator(self.voice.languages[0])))
        self.draw()
