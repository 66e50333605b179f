"""A guided scenario."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.i18n import Words, msg
from tutor.learning.content.course import Course, Material
from tutor.learning.content.scenario import ScenarioStep
from tutor.learning.play.playback import Playback
from tutor.learning.play.scenarios.hints import Hint
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.learning.progress.kept.scenario import KeptScenario, SavedScenario
from tutor.presenters import routes
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session, opens
from tutor.presenters.table.replay import Replayable
from tutor.presenters.table.table import MOVED_ELSEWHERE, TablePresenter
from tutor.tables.writing import played_text

_MOODS: Mapping[Stage, Mood] = {
    Stage.RIGHT: "right", Stage.FINISHED: "triumph", Stage.MISSED: "wrong", Stage.WRONG_ANSWER: "wrong",
}  # fmt: skip


def _teacher_of(step: ScenarioStep, lessons: Course, game_id: str) -> Material | None:
    """What the step names, or else the scenario for its first rule."""
    named = lessons.find("lesson", step.revisit) or lessons.find("scenario", step.revisit)
    taught = None if named else taught_by(game_id, step.teaches[0] if step.teaches else "turn-order")
    return taught.material if taught else named


class ScenarioPresenter(TablePresenter, Replayable):
    def __init__(self, session: Session, material: Material, ending: str = "", *, visiting: bool = False) -> None:
        """A visit, as from a rule's "Try it", leaves the learner's place in the course as it was."""
        self.material, self._visiting = material, visiting
        self._kept = KeptScenario(session.progress, material, ending, visiting=visiting)
        play = self.play
        playback = Playback(play.match, play.scenario.you, None if play.actions else play.attempt.first_record)
        playback.next_beat()
        super().__init__(session, play.narrator, playback)

    @property
    def play(self) -> Playthrough:
        return self._kept.play

    def changed(self) -> None:
        super().changed()
        play, kind = self.play, routes.Try if self._visiting else routes.Scenario
        ending = SavedScenario(play.actions, play.fingerprints).as_text() if play.stage is Stage.FINISHED else ""
        self.route = kind(self.material.game, self.material.id, ending)

    def played_match(self) -> Match | None:
        return self.play.match if self.play.may_replay else None

    def arrive(self) -> None:
        self.catch_up()
        self._kept.arrive()

    def catch_up(self) -> bool:
        if moved := self._kept.catch_up():
            self._show_afresh()
            self.news = MOVED_ELSEWHERE
        return moved

    def leave(self) -> None:
        self.session.progress.leave()

    def as_table_file(self) -> str:
        return played_text(self.play.scenario.table, self.play.match.moves)

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), self.play.scenario.title]

    def corner(self) -> Words:
        return msg("step {number} of {count}", number=self.play.index + 1, count=len(self.play.scenario.steps))

    def meter(self) -> tuple[int, int]:
        return self.play.index + (self.play.stage is Stage.FINISHED), len(self.play.scenario.steps)

    def tools(self) -> list[Tool]:
        helps = (Use.RULES, Use.HINT, Use.WHY, Use.CLUES) if self.play.stage in (Stage.ASKED, Stage.CHOOSING) else ()
        barred = (Use.UNDO, Use.HINT, *helps) if self.play.scenario.is_unaided else ()
        return [tool for tool in super().tools() if tool.use not in barred]

    def host_says(self) -> tuple[Words, Mood]:
        if not self.playback.beat and (verdict := self.play.verdict):
            return verdict, "hint" if self._to_revisit() else _MOODS.get(self.play.stage, "")
        if self.play.step.goal and self.play.attempt.finished:
            return msg("Watch what happens."), "aside"
        if self.play.step.ask and self.play.has_just_answered:
            return msg("Your answer: {answer}. Let's see what happens.", answer=self.play.given_answer), ""
        return self.play.instruction, ""

    def is_choosing(self) -> bool:
        return self.play.stage is Stage.CHOOSING

    def is_asking(self) -> bool:
        return self.play.stage is Stage.ASKED

    def wants_refusal(self) -> bool:
        return self.play.step.goal is not None and self.play.step.goal.wants_refusal

    def hints(self) -> list[Hint]:
        return self.play.hints()

    def note_help(self) -> None:
        self._kept.note_help()

    def buttons(self) -> list[Tile]:
        play = self.play
        go_on, again = Tile(msg("Continue"), self._proceed), Tile(msg("Try again"), self._retry)
        replay = [Tile(msg("Replay"), partial(self.session.nav.open, routes.Viewpoints()))] if play.may_replay else []
        match play.stage:
            case Stage.ASKED:
                answers = enumerate(map(play.answer_words, play.options))
                return [Tile(words, partial(self._answer, index), "answer") for index, words in answers]
            case Stage.MISSED | Stage.ALSO_WORKS if play.scenario.is_unaided:
                return [go_on]
            case Stage.MISSED:
                return [again]
            case Stage.FINISHED if revisits := self._to_revisit():
                tiles = [
                    Tile(material.title, partial(self.session.nav.open, routes.to(material)), "answer")
                    for material in revisits
                ]
                return [*tiles, Tile(msg("Try again"), self._restart), *self._onward()]
            case Stage.ALSO_WORKS:
                return [go_on, again]
            case Stage.FINISHED:
                return [*(self._onward() or [Tile(msg("Back"), self.back)]), *replay]
            case _:
                return [go_on, *replay]

    def _to_revisit(self) -> list[Material]:
        """At the end of a check: what teaches each thing that was missed."""
        if not (self.play.stage is Stage.FINISHED and self.play.scenario.is_unaided):
            return []
        lessons = self.session.library.course_of(self.material)
        return list(
            dict.fromkeys(filter(None, (_teacher_of(step, lessons, self.material.game) for step in self.play.missed)))
        )

    def _onward(self) -> list[Tile]:
        following = None if self._visiting else self.following(self.material)
        if following is None:
            return []
        return [Tile(msg("On to the next"), following)]

    def make(self, move: Move) -> None:
        self.play.pick(move)
        self._played()

    def _answer(self, index: int) -> None:
        self.play.answer(index)
        self._played()

    def _proceed(self) -> None:
        self.play.proceed()
        if self.play.was_reset:
            self.playback = Playback(self.play.match, self.play.scenario.you, self.play.attempt.first_record)
        self._played()

    def _played(self) -> None:
        self._kept.played()
        self.next_beat()

    def _restart(self) -> None:
        self.play.restart()
        self._rewound()

    def _retry(self) -> None:
        self.play.retry()
        self._rewound()

    def take_back(self) -> None:
        self.play.undo()
        self._rewound()

    def _rewound(self) -> None:
        self._kept.rewound()
        self._show_afresh()

    def _show_afresh(self) -> None:
        self.playback = Playback(self.play.match, self.play.scenario.you)
        self.changed()


@opens(routes.Try)
def try_scenario(session: Session, game_id: str, material_id: str, ending: str = "") -> ScenarioPresenter | None:
    material = session.library.find(game_id, "scenario", material_id)
    return ScenarioPresenter(session, material, ending, visiting=True) if material else None


@opens(routes.Scenario)
def open_scenario(session: Session, game_id: str, material_id: str, ending: str = "") -> ScenarioPresenter | None:
    material = session.library.find(game_id, "scenario", material_id)
    return ScenarioPresenter(session, material, ending) if material else None
