"""The class screen: how to join, and who is where."""

import time

from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.i18n import Sentences, msg
from tutor.presenters import routes
from tutor.presenters.pages.blocks import Invitation, Paragraph, Wall
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.classes.buttons import Button, before_a_lesson, during_a_lesson
from tutor.presenters.teacher.classes.hand_ins import HandInsPresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter
from tutor.presenters.teacher.classes.open_class import OpenClass
from tutor.presenters.teacher.classes.report import ReportPresenter
from tutor.presenters.teacher.classes.wall import wall
from tutor.presenters.together.inviting import other_address

#: Seconds between two readings of the pupils' progress.
REFRESH = 2.0


class ClassPresenter(OpenClass):
    _read_at, _was_unsaved = 0.0, False

    def poll(self) -> bool:
        was_unsaved, self._was_unsaved = self._was_unsaved, self.is_unsaved
        is_due = self is self.session.top and time.monotonic() - self._read_at >= REFRESH
        return is_due or was_unsaved != self._was_unsaved

    def body(self) -> ReadingPage:
        self._read_at = time.monotonic()
        news = [Paragraph(self.news, Tone.WARM)] if self.news else []
        if self.server and (unsaved := self.server.unsaved):
            advice = msg("Make room on the disk, and it will be saved by itself.")
            news.insert(0, Paragraph(Sentences([unsaved, advice]), Tone.BAD))
        tiles = [Tile(label, self.guarded(action)) for label, action in self._buttons()]
        return ReadingPage([*news, self._view()], tiles)

    def _view(self) -> Invitation | Wall | Paragraph:
        if (server := self.server) and self.shows_code:
            tally = msg("Connected: {count}", count=len(server.connected))
            advice = (
                msg("Tablets cannot join this trial. To be a pupil, open this in a new browser tab:")
                if self.is_rehearsal
                else msg("Scan this, or type the address:")
            )
            return Invitation(advice, server.url, msg("Class code"), server.code, tally)
        try:
            return wall(self.report(), server.connected if server else (), is_stale=self.is_unsaved)
        except InvalidFile as error:
            return Paragraph(error, Tone.WARM)

    def _buttons(self) -> list[Button]:
        if not self.server:
            return before_a_lesson(self)
        if not self.shows_code:
            return during_a_lesson(self, [(msg("QR code"), self._flip)])
        switch = [(tile.label, tile.action) for tile in other_address(self.server) if tile.action]
        return during_a_lesson(self, [(msg("Live grid"), self._flip), *switch])

    def _flip(self) -> None:
        self.shows_code = not self.shows_code


@opens(routes.Class)
def open_class(session: Session, folder: str) -> ClassPresenter | None:
    return next((ClassPresenter(session, each) for each in Roster.all() if each.folder.name == folder), None)


@opens(routes.Needs)
def open_needs(session: Session) -> NeedsPresenter | None:
    return NeedsPresenter(session, live.report()) if (live := session.nav.nearest(ClassPresenter)) else None


@opens(routes.Report)
def open_report(session: Session) -> ReportPresenter | None:
    return ReportPresenter(session, live.report()) if (live := session.nav.nearest(ClassPresenter)) else None


@opens(routes.Collect)
def open_collecting(session: Session) -> HandInsPresenter | None:
    return HandInsPresenter(session, live.roster) if (live := session.nav.nearest(ClassPresenter)) else None
