"""A guided scenario."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.moves import Move
from tutor.engine.picking import Pick
from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.learning.play.hints import Hint
from tutor.learning.play.playback import Playback
from tutor.learning.play.playthrough import Playthrough, Stage
from tutor.learning.progress.learner import Bookmark
from tutor.learning.progress.mastery import Mastery
from tutor.tables.writing import played_text
from tutor.ui.screens.replay import ChooseSeatScreen
from tutor.ui.screens.table import TableScreen
from tutor.ui.widgets.tray import Tile

_MOODS = {Stage.RIGHT: "right", Stage.FINISHED: "right", Stage.MISSED: "wrong", Stage.WRONG_ANSWER: "wrong"}


class ScenarioScreen(TableScreen):
    def __init__(self, unit: Unit, place: Bookmark | None = None) -> None:
        self.unit, scenario = unit, unit.scenario
        self.play = Playthrough.resumed(scenario, place.step, place.actions) if place else Playthrough(scenario)
        window = Playback(self.play.match, scenario.you, None if self.play.actions else self.play.attempt.first_record)
        window.next_beat()
        super().__init__(self.play.narrator, window)

    def on_screen_resume(self) -> None:
        self._save()

    def leaving(self) -> None:
        self.tutor.progress.leave()

    def as_table_file(self) -> str:
        return played_text(self.play.scenario.table, self.play.match.moves)

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), self.play.scenario.title]

    def corner(self) -> Words:
        return msg("step {number} of {count}", number=self.play.index + 1, count=len(self.play.scenario.steps))

    def host_says(self) -> tuple[Words, str]:
        if not self.window.beat and (verdict := self.play.verdict):
            return verdict, _MOODS.get(self.play.stage, "")
        if self.play.step.goal and self.play.attempt.finished:
            return msg("Watch what happens."), ""
        return self.play.instruction, ""

    def is_choosing(self) -> bool:
        return self.play.stage is Stage.CHOOSING

    def hints(self) -> list[Hint]:
        return self.play.hints()

    def buttons(self) -> list[Tile]:
        play = self.play
        go_on, again = Tile(msg("Continue"), action=self._proceed), Tile(msg("Try again"), action=self._retry)
        replay = [Tile(msg("Replay"), action=self._replay)] if play.may_replay else []
        match play.stage:
            case Stage.ASKED:
                return [
                    Tile(play.answer_words(value), action=partial(self._answer, index))
                    for index, value in enumerate(play.options)
                ]
            case Stage.MISSED:
                return [again]
            case Stage.ALSO_WORKS:
                return [go_on, again]
            case Stage.FINISHED:
                following = self.tutor.course_of(self.unit).after(self.unit)
                onward = (
                    [Tile(msg("On to the next"), action=partial(self.tutor.open_unit, following, replace=True))]
                    if following
                    else []
                )
                return [*onward, *replay, Tile(msg("Back"), action=self.action_back)]
            case _:
                return [go_on, *replay]

    def make(self, move: Move) -> None:
        self.play.pick(move)
        self._played()

    def refused(self, option: Pick) -> None:
        if self.play.step.goal and self.play.step.goal.wants_refusal:
            self.make(option.move)
        elif option.refusal:
            Mastery(self.tutor.progress, self.unit.game).note_slip(
                [option.refusal.rule], self.narrator.text(option.refusal)
            )

    def _replay(self) -> None:
        self.app.push_screen(ChooseSeatScreen(self.play.match, self.narrator))

    def _answer(self, index: int) -> None:
        self.play.answer(index)
        self._played()

    def _proceed(self) -> None:
        self.play.proceed()
        if self.play.was_reset:
            self.window = Playback(self.play.match, self.play.scenario.you, self.play.attempt.first_record)
        self._played()

    def _played(self) -> None:
        with self.tutor.progress.store.together():
            self._note_result()
            self._save()
        self.window.next_beat()
        self.changed()

    def _note_result(self) -> None:
        play, progress = self.play, self.tutor.progress
        if play.stage is Stage.FINISHED:
            progress.note_result(self.unit)
        elif play.stage in _MOODS or play.stage is Stage.ALSO_WORKS:
            right = _MOODS.get(play.stage) != "wrong"
            progress.note_result(self.unit, play.step.id, right=right)
            mastery = Mastery(progress, self.unit.game)
            if right:
                mastery.note((rule for rule in play.step.teaches if rule not in play.attempt.untaught), right=True)
            else:
                mastery.note_slip(play.step.teaches, play.mistake)

    def _retry(self) -> None:
        self.play.retry()
        self._rewound()

    def take_back(self) -> None:
        self.play.undo()
        self._rewound()

    def _rewound(self) -> None:
        self.window = Playback(self.play.match, self.play.scenario.you)
        self._save()
        self.changed()

    def _save(self) -> None:
        if self.play.stage is Stage.FINISHED:
            self.tutor.progress.forget_place(self.unit)
        else:
            self.tutor.progress.keep_place(self.unit, self.play.step.id, self.play.actions)
