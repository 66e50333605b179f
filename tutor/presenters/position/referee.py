"""Playing a position out for every seat: as the referee of a real table, or to record it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tutor.engine.moves import Move, Seat
from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Sentences, Words, msg
from tutor.learning.authoring.recording import Recording
from tutor.learning.play.playback import Playback
from tutor.presenters.dialogs import UNSAVED
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session
from tutor.presenters.table.table import TablePresenter
from tutor.tables.writing import played_text


class Ending(NamedTuple):
    """What becomes of the recording."""

    label: Words
    take: Callable[[Recording], object]
    advice: Words
    title: Words = msg("What happens?")


class RefereePresenter(TablePresenter, Aside):
    def __init__(self, session: Session, recording: Recording, ending: Ending) -> None:
        super().__init__(session, recording.narrator, Playback(recording.match, ALL_SECRETS, 0))
        self.recording, self._ending = recording, ending
        self.next_beat()

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), self._ending.title]

    def own_tools(self) -> list[Tool]:
        return [tool for tool in super().own_tools() if tool.use is not Use.HINT]

    def changed(self) -> None:
        # A move is picked from its player's own hand. At all other times everything is face up.
        self.playback.viewer = (
            self.recording.match.waiting()[0] if self.is_choosing() and not self.playback.beat else ALL_SECRETS
        )
        super().changed()

    def host_says(self) -> tuple[Words, Mood]:
        if isinstance(self.playback.viewer, Seat):
            name = self.narrator.fact(self.playback.viewer)
            if self._ending.advice and not self.recording.chosen:
                return Sentences([self._ending.advice, msg("Now: {name}.", name=name)]), ""
            return msg("You move for every seat. Now: {name}.", name=name), ""
        if self.playback.beat:
            return msg("This is what happens, and why."), ""
        return msg("That is the end of the turn or round."), "right"

    def as_table_file(self) -> str | None:
        return played_text(self.recording.table, self.recording.match.moves) if self.recording.is_whole else None

    def is_choosing(self) -> bool:
        return not self.recording.finished

    def _end(self) -> Tile:
        return Tile(self._ending.label, partial(self._ending.take, self.recording))

    def buttons(self) -> list[Tile]:
        return [self._end(), *[Tile(msg("Play another turn or round"), self._play_on)] * self.recording.can_play_on]

    def side_buttons(self) -> list[Tile]:
        return [self._end()] if self.is_choosing() and not (self.playback.beat or self.is_picking) else []

    def make(self, move: Move) -> None:
        self.recording.make(move)
        self._show_what_follows()

    def _play_on(self) -> None:
        self.recording.play_on()
        self._show_what_follows()

    def _show_what_follows(self) -> None:
        self.playback.viewer = ALL_SECRETS
        self.next_beat()

    @property
    def at_stake(self) -> Words:
        return msg("The moves that you have played are not saved, and would be lost.") if self.recording.chosen else ""

    def back(self) -> None:
        if self.at_stake and not self.is_picking and self.news is not UNSAVED:
            self.playback = Playback(self.recording.match, ALL_SECRETS)
            self.changed()
            self.news = UNSAVED
        else:
            super().back()

    def take_back(self) -> None:
        self.recording = self.recording.undone()
        self.playback = Playback(self.recording.match, ALL_SECRETS)
        self.changed()
