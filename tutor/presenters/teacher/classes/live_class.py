"""The class screen: how to join, and who is where."""

import time
from contextlib import suppress

from tutor.classroom.period.asking import Asking
from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.i18n import Lines, Listing, Sentences, Words, msg
from tutor.presenters import routes
from tutor.presenters.pages.blocks import Invitation, Paragraph, Wall
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.classes.at_tables import tables_of
from tutor.presenters.teacher.classes.buttons import Button, before_a_lesson, during_a_lesson
from tutor.presenters.teacher.classes.hand_ins import HandInsPresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter
from tutor.presenters.teacher.classes.open_class import OpenClass
from tutor.presenters.teacher.classes.report import ReportPresenter
from tutor.presenters.teacher.classes.wall import wall
from tutor.presenters.together.inviting import other_address

#: Seconds between two readings of the pupils' progress.
REFRESH = 2.0


def _is_paused(live: OpenClass) -> bool:
    return live.server is not None and live.server.period.part(Asking).eyes_up


def notices(live: OpenClass) -> list[Paragraph]:
    news = [Paragraph(live.news, Tone.WARM)] if live.news else []
    if _is_paused(live):
        news.append(Paragraph(msg("Eyes up! Every tablet is paused."), Tone.WARM))
    if live.server and (unsaved := live.server.unsaved):
        advice = msg("Make room on the disk, and it will be saved by itself.")
        news.insert(0, Paragraph(Sentences([unsaved, advice]), Tone.BAD))
    return news


class ClassPresenter(OpenClass):
    _read_at, _was_unsaved = 0.0, False

    @property
    def is_hosting(self) -> bool:
        return self.server is not None

    def poll(self) -> bool:
        was_unsaved, self._was_unsaved = self._was_unsaved, self.is_unsaved
        is_due = self is self.session.top and time.monotonic() - self._read_at >= REFRESH
        return super().poll() or is_due or was_unsaved != self._was_unsaved

    def body(self) -> ReadingPage:
        self._read_at = time.monotonic()
        tiles = [Tile(label, self.guarded(action)) for label, action in self._buttons()]
        return ReadingPage([*notices(self), self._view()], tiles)

    def _view(self) -> Invitation | Wall | Paragraph:
        server = self.server
        if self.shows_code and (invitation := self.invitation()):
            return invitation
        try:
            if not server:
                return wall(self.report(), (), is_stale=self.is_unsaved)
            expected, tables, is_stale = self.roster.not_joined(), tables_of(self), self.is_unsaved or _is_paused(self)
            return wall(self.report(), server.connected, expected, tables, server.period.freed_at, is_stale=is_stale)
        except InvalidFile as error:
            return Paragraph(error, Tone.WARM)

    def invitation(self) -> Invitation | None:
        if not (server := self.server):
            return None
        tally: list[Words] = [msg("Connected: {count}", count=len(server.connected))]
        with suppress(InvalidFile):
            if expected := self.roster.not_joined():
                tally.append(msg("Not joined yet: {pupils}", pupils=Listing([each.name for each in expected])))
        advice = (
            msg("Tablets cannot join this trial. To be a pupil, open this in a new browser tab:")
            if self.is_rehearsal
            else msg("Scan this, or type the address:")
        )
        return Invitation(advice, server.url, msg("Class code"), server.code, Lines(tally))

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
    """A class that is open beneath, and may be running, is gone back to."""
    for each in session.nav.stack:
        if isinstance(each, ClassPresenter) and each.roster.folder.name == folder:
            session.nav.go_back_to(each)
            return None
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
