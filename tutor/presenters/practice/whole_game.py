"""A whole game: its pace, the coach, and the rules that are met in it."""

from collections.abc import Sequence

from tutor.engine.moves import Move
from tutor.engine.records import Record
from tutor.engine.viewers import Witness, seat_of
from tutor.i18n import Words, msg
from tutor.learning.play.telling import Telling
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.sight import Sight, SightPlayback
from tutor.presenters import routes
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.page import Timer, Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.playing import KnownRules, RoomPresenter
from tutor.presenters.practice.review import ReviewPresenter
from tutor.presenters.session import Session
from tutor.presenters.surroundings import Permit
from tutor.presenters.table.paced import PacedPresenter


class GamePresenter(RoomPresenter, PacedPresenter, Aside):
    """One screen's side of a room. As it stands it saves nothing."""

    #: How many what-ifs lie between this game and the learner's own.
    depth = 0
    _moved_at = 0

    def __init__(self, session: Session, room: Room, *, from_start: bool = False) -> None:
        self.room, self._known = room, KnownRules(session, room.game.id)
        sight = room.sight(self._first_viewer())
        super().__init__(session, room.narrator, self._playback(sight, 0 if from_start else sight.history))
        self.next_beat()
        if room.refused_move:
            self.news = msg(
                "Move {number} in the file is not legal, so the game goes on from just before it.",
                number=room.refused_move,
            )

    def _first_viewer(self) -> Witness:
        return self.room.seating.people[0]

    def _playback(self, sight: Sight, shown: int) -> SightPlayback:
        return SightPlayback(self.room.game, sight, shown, self.is_worth_a_pause)

    def _look(self) -> None:
        self.playback.sight = self.room.sight(self.sight.viewer)

    @property
    def telling(self) -> Telling:
        return Telling(self.room.game.id, self.room.seating.people)

    def line(self) -> Record | None:
        records = [beat.record for beat in self.sight.beats]
        at = self.telling.in_one_line(records, self.playback.shown - 1)
        # A line from before the player's last move is not brought back.
        return self.playback.beat if at is None or at < self._moved_at else records[at]

    def save(self) -> None:
        pass

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("What if…") if self.depth else msg("A whole game")]

    def own_tools(self) -> list[Tool]:
        return [
            *super().own_tools(),
            *[Tool(Use.EXPORT, msg("Export"), self.export)] * self.session.may(Permit.OWN_DEVICE),
        ]

    def timer(self) -> Timer | None:
        beat = self.playback.beat
        if beat is None or self.playback.is_between_rounds:
            return None
        return self.after_reading(self.narrator.text(beat) if beat is self.line() else "", self.next_beat)

    def host_says(self) -> tuple[Words, Mood]:
        if self.playback.beat:
            return "", ""
        if self.sight.winners is not None:
            return self.result_for(seat_of(self.sight.viewer))
        return self.at_a_choice()

    def is_choosing(self) -> bool:
        return self.sight.choice is not None

    def buttons(self) -> list[Tile]:
        return [*self.review_buttons(), Tile(msg("Back"), self.back)]

    def make(self, move: Move) -> None:
        self._moved_at = self.playback.shown
        if self.sight.choice:
            self.room.submit(move.seat, self.sight.choice.decision, move)
        self.save()
        self.next_beat()

    def next_beat(self) -> None:
        self._look()
        super().next_beat()
        while self._waits_for_nothing():
            super().next_beat()
        self._meet_rules()

    def _waits_for_nothing(self) -> bool:
        beat = self.playback.beat
        return bool(beat and not self._stretch and beat is not self.line() and not self.playback.is_between_rounds)

    def skip(self) -> None:
        self._look()
        super().skip()
        self._meet_rules()

    def _meet_rules(self) -> None:
        self._known.meet([record.rule for record in self.playback.records()])

    def take_back(self) -> None:
        if not self.room.undo():
            self.news = msg("That cannot be undone, because a secret has been seen since.")
        elif self.room.sight(self.sight.viewer) is not self.sight:
            self.show_afresh()
            self.save()

    def show_afresh(self) -> None:
        sight = self.room.sight(self._first_viewer())
        self.playback = self._playback(sight, len(sight.beats))
        self.changed()

    def review(self) -> ReviewPresenter | None:
        finished = self.room.finished() if self.is_coached else None
        return ReviewPresenter(self.session, finished, self._what_if) if finished else None

    def _what_if(self, room: Room) -> None:
        KeptGame.start(self.session.progress, room, self.depth + 1)
        self.session.nav.open(routes.WhatIf(room.game.id, self.depth + 1))
