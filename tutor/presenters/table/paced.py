"""A table that plays by itself, one short line at a time. The reasons wait behind "why?" and in the log."""

from tutor.engine.records import Record
from tutor.i18n import Words, msg
from tutor.learning.play.telling import Telling
from tutor.presenters.pages.page import Timer, Tool, Use
from tutor.presenters.pages.tiles import Action, Tile
from tutor.presenters.table.pace import PACES, WATCHING, pace_of, reading_seconds
from tutor.presenters.table.table import TablePresenter


class PacedPresenter(TablePresenter):
    @property
    def telling(self) -> Telling:
        raise NotImplementedError

    def line(self) -> Record | None:
        """What the page tells during a beat. It stays while the beats after it are only shown."""
        raise NotImplementedError

    @property
    def _stretch(self) -> float | None:
        return PACES[pace_of(self.session.progress)].stretch

    def is_worth_a_pause(self, record: Record) -> bool:
        """Someone who turns each page themselves is not made to turn those without a line."""
        return self.telling.is_shown(record) if self._stretch else self.telling.is_told(record)

    def beat_words(self) -> tuple[Words, Words]:
        line = self.line()
        return self.narrator.text(line) if line else "", ""

    def onward(self, because: Words = "") -> list[Tile]:
        following, skip = super().onward(because)
        return [following._replace(action=self.next_line), skip]

    def next_line(self) -> None:
        """Someone who does not wait for the page to turn is taken past the beats that have no line."""
        self.next_beat()
        while (beat := self.playback.beat) and beat != self.line() and not self.playback.is_between_rounds:
            self.next_beat()

    def after_reading(self, words: Words, action: Action) -> Timer | None:
        """With no words, there is only the table to watch. News and hints wait for their reader."""
        if not self._stretch or self.news or self._hints_given:
            return None
        return Timer(round(self._stretch * max(WATCHING, reading_seconds(self.session.voice, words)), 2), action)

    def why(self) -> None:
        if self.playback.beat and (line := self.line()):
            self.explain(line)
        else:
            super().why()

    def own_tools(self) -> list[Tool]:
        pace = msg("Pace: {pace}", pace=PACES[pace_of(self.session.progress)].name)
        return [*super().own_tools(), Tool(Use.PACE, pace, self._next_pace)]

    def _next_pace(self) -> None:
        paces, progress = list(PACES), self.session.progress
        progress.remember("pace", paces[(paces.index(pace_of(progress)) + 1) % len(paces)])
