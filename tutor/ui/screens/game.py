"""A whole game."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.timer import Timer

from tutor.engine.moves import Move, Seat
from tutor.engine.picking import Pick
from tutor.engine.records import Record
from tutor.files.exporting import export
from tutor.i18n import Sentences, Words, msg
from tutor.learning.play.hints import Hint, rule_hint
from tutor.learning.play.playback import Playback
from tutor.learning.play.whole_game import WholeGame
from tutor.learning.progress.learner import Progress, saved_game
from tutor.learning.progress.mastery import Level, Mastery
from tutor.ui.screens.cover import CoverScreen
from tutor.ui.screens.review import ReviewScreen
from tutor.ui.screens.table import TableScreen
from tutor.ui.widgets.key_bar import Key
from tutor.ui.widgets.log import Log
from tutor.ui.widgets.tray import Tile


class Pace(NamedTuple):
    name: Words
    seconds: float | None


PACES = {
    "normal": Pace(msg("normal"), 1.6),
    "fast": Pace(msg("fast"), 0.5),
    "manual": Pace(msg("wait for Enter"), None),
    "slow": Pace(msg("slow"), 3.5),
}


def pace_of(progress: Progress) -> str:
    pace = progress.setting("pace")
    return pace if pace in PACES else "normal"


class GameScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f6", "export"), Binding("f7", "next_pace")]

    def __init__(self, game: WholeGame, *, from_start: bool = False) -> None:
        self.game = game
        self._timer: Timer | None = None
        self._new_rule: str | None = None
        self._news: Words = ""
        if game.refusal:
            self._news = msg(
                "Move {number} in the file is not legal, so the game goes on from just before it.",
                number=game.refusal.number,
            )
        self._windows = self._open_windows(0 if from_start else game.history)
        #: With several people, whoever has lifted the cover. Until then the table shows nobody's cards.
        self._seated: Seat | None = game.people[0] if len(game.people) == 1 else None
        super().__init__(game.narrator, self._windows[game.people[0]])
        self.mastery = Mastery(self.tutor.progress, game.table.game.id)
        self._levels = self.mastery.levels()
        if self._seated is not None:
            self._move_on()

    def _open_windows(self, shown: int | None) -> dict[Seat, Playback]:
        return {seat: Playback(self.game.match, seat, shown, self._is_worth_a_pause) for seat in self.game.people}

    def _is_worth_a_pause(self, record: Record) -> bool:
        level = self._levels[record.rule]
        return level is Level.NEW or not (record.quiet or level is Level.MASTERED)

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("A whole game")]

    def corner_keys(self) -> list[Key]:
        pace = msg("Pace: {pace}", pace=PACES[pace_of(self.tutor.progress)].name)
        return [*([] if self.tutor.is_pupil else [Key("F6", msg("Export"), "export")]), Key("F7", pace, "next_pace")]

    def leaving(self) -> None:
        self.tutor.progress.leave()

    def on_screen_resume(self) -> None:
        self._save()
        self._pace()

    def draw(self) -> None:
        hidden = self._seated is None
        for part in self.query("#phases, #table, #host, #prompt, Tray, #status"):
            part.visible = not hidden
        if not hidden:
            super().draw()
        elif self.is_active:
            self.app.push_screen(CoverScreen(self.game, self._take_seat, self.action_back))

    def host_says(self) -> tuple[Words, str]:
        if self._news:
            return self._news, "hint"
        if self.window.beat and self._new_rule:
            hint = rule_hint(
                self.narrator.game_id, self._new_rule, self.game.table.position.rulings.get(self._new_rule)
            )
            return msg("A new rule. {rule}", rule=hint.words), "hint"
        if self.game.match.over and not self.window.beat:
            return self.narrator.in_full(self.game.match.log[-1]), "right"
        return msg("Press F3 at any choice for the coach's advice."), ""

    def is_choosing(self) -> bool:
        asked = self.window.viewer in self.game.match.waiting()
        return asked and (not self.game.open_question or self.game.answering == self.window.viewer)

    def hints(self) -> list[Hint]:
        if not isinstance(self.window.viewer, Seat) or not self.is_choosing():
            return []
        move, reason = self.game.advice(self.window.viewer)
        advice = Sentences([self.narrator.phrase(self.game.table.game.describe(move)), self.narrator.phrase(reason)])
        return [Hint(msg("Coach: {advice}", advice=advice), move)]

    def buttons(self) -> list[Tile]:
        if not self.game.match.over:
            return [Tile(msg("Hide my cards and pass on"), action=self._lower_cover)]
        return [Tile(msg("Review the game"), action=self._review), Tile(msg("Back"), action=self.action_back)]

    def make(self, move: Move) -> None:
        self.game.make(move)
        self._save()
        self.next_beat()

    def refused(self, option: Pick) -> None:
        if option.refusal:
            self.mastery.note_slip([option.refusal.rule], self.narrator.text(option.refusal))
            self._levels = self.mastery.levels()

    def _move_on(self) -> None:
        self.window.next_beat()
        beat = self.window.beat
        self._new_rule = beat.rule if beat and self._levels[beat.rule] is Level.NEW else None
        if self._new_rule:
            self._levels[self._new_rule] = Level.MET
            self.mastery.meet(self._new_rule)

    def next_beat(self) -> None:
        self._news = ""
        self._move_on()
        self.changed()

    def changed(self) -> None:
        super().changed()
        self._pace()

    def _pace(self) -> None:
        if self._timer:
            self._timer.stop()
        seconds = PACES[pace_of(self.tutor.progress)].seconds
        if seconds and self.window.beat and not self._new_rule and not self.window.is_between_rounds:
            self._timer = self.set_timer(seconds, self._tick)

    def _tick(self) -> None:
        """Play waits while the learner is reading something else."""
        if self.is_active and self.window.beat and not self.query_one(Log).has_focus:
            self.next_beat()
        elif self.is_active:
            self._pace()

    def _lower_cover(self) -> None:
        self._seated = None
        self.changed()

    def _take_seat(self, seat: Seat) -> None:
        self._seated, self.window = seat, self._windows[seat]
        self.next_beat()

    def take_back(self) -> None:
        game = self.game.undone()
        self.game, self._news = game, ""
        self._windows = self._open_windows(None)
        self.window = self._windows[game.people[0]]
        self._save()
        if len(game.people) > 1:
            self._lower_cover()
        else:
            self.next_beat()

    def _review(self) -> None:
        self.app.push_screen(ReviewScreen(self.game, self._branch))

    def _branch(self, game: WholeGame) -> None:
        self.app.push_screen(WhatIfScreen(game))

    def _save(self) -> None:
        self.tutor.progress.keep_place(saved_game(self.narrator.game_id), actions=[self.game.as_text()])

    def as_table_file(self) -> str:
        return self.game.as_text()

    def action_export(self) -> None:
        if self.tutor.is_pupil:
            return
        self._news = export(self.narrator.game_id, ".toml", self.game.as_text().encode())
        self.redraw()

    def action_next_pace(self) -> None:
        paces = list(PACES)
        self.tutor.progress.remember("pace", paces[(paces.index(pace_of(self.tutor.progress)) + 1) % len(paces)])
        self.redraw()
        self._pace()


class WhatIfScreen(GameScreen):
    """A branch of a finished game. It is not saved, so that the game and its review are still there afterwards."""

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("What if…")]

    def _save(self) -> None:
        pass

    def leaving(self) -> None:
        pass
