"""A guided scenario."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from tutor.engine.match import Match
from tutor.engine.moves import Move, Piece
from tutor.engine.records import Record, seen_by
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material, course
from tutor.learning.content.rule_entry import Section
from tutor.learning.content.scenario import ScenarioStep
from tutor.learning.play.playback import Playback
from tutor.learning.play.scenarios.hints import Hint
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.play.scenarios.practice_links import teacher_of
from tutor.learning.play.telling import Telling
from tutor.learning.progress.kept.scenario import KeptScenario, SavedScenario
from tutor.presenters import routes
from tutor.presenters.aid import aid_tool
from tutor.presenters.pages.lists import Item
from tutor.presenters.pages.page import Timer, Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.rules.rule import ReasonPresenter
from tutor.presenters.session import Session, opens
from tutor.presenters.table.pace import reading_seconds
from tutor.presenters.table.paced import PacedPresenter
from tutor.presenters.table.replay import Replayable
from tutor.presenters.table.table import MOVED_ELSEWHERE
from tutor.tables.writing import played_text

_MOODS: Mapping[Stage, Mood] = {
    Stage.RIGHT: "right", Stage.FINISHED: "triumph", Stage.MISSED: "wrong", Stage.WRONG_ANSWER: "wrong",
}  # fmt: skip
#: Words that take more seconds than this to read wait for their reader.
LONGEST_LINE = 13


class Kept(Protocol):
    """Holds the play, and hears of each change to it."""

    play: Playthrough

    def arrive(self) -> None: ...

    def catch_up(self) -> bool: ...

    def note_help(self) -> None: ...

    def played(self) -> None: ...

    def rewound(self) -> None: ...


class ScenarioPresenter(PacedPresenter, Replayable):
    playback: Playback

    def __init__(
        self,
        session: Session,
        material: Material,
        ending: str = "",
        *,
        visiting: bool = False,
        kept: Kept | None = None,
    ) -> None:
        """A visit, as from a rule's "Try it", leaves the learner's place in the course as it was."""
        self.material, self._visiting = material, visiting
        self._kept = kept or KeptScenario(session.progress, material, ending, visiting=visiting)
        #: How many of the records seen so far came before the learner last did something.
        self._since = 0
        #: Someone who has come back to a page, by undoing or reopening, is not hurried off it.
        self._is_held = bool(self.play.actions)
        super().__init__(session, self.play.narrator, self._playback())
        if not self._is_held:
            self.show_step()

    def _playback(self, shown: int | None = None) -> Playback:
        return Playback(self.play.match, self.play.scenario.you, shown, self.is_worth_a_pause)

    def show_step(self) -> None:
        """From its start. One that plays by itself first has its say, over the table as it was."""
        self.playback = self._playback(self.play.attempt.first_record)
        self._since, self._is_held = len(self.playback.records()), False
        if self.play.opening and any(map(self.telling.is_shown, self.playback.to_come())):
            self.playback.still = self.play.opening
        else:
            self.playback.next_beat()

    @property
    def _is_opening(self) -> bool:
        return self.playback.still is not None

    @property
    def telling(self) -> Telling:
        return Telling(self.material.game, [self.play.scenario.you], self.play.step.told, self.play.step.teaches)

    def line(self) -> Record | None:
        records = self.playback.records()
        at = self.telling.line_at(records, len(records) - 1, self._since)
        if at is not None:
            return records[at]
        # A task's words are not flashed up only to give way to another line.
        is_early = self.is_choosing() and any(map(self.telling.is_told, self.playback.to_come()))
        return self.playback.beat if is_early and not self.play.attempt.moves else None

    def next_beat(self) -> None:
        self.playback.still = None
        super().next_beat()

    def next_line(self) -> None:
        super().next_line()
        if not self.is_beat and self._has_played_out:
            self._proceed()

    def _on_offer(self, hand: Sequence[Tile]) -> tuple[Words, list[Tile]]:
        prompt, tiles = super()._on_offer(hand)
        is_first = self.is_choosing() and not (self.is_beat or self.is_picking or self.play.attempt.moves)
        return "" if is_first and self.telling.goes_without_saying(self.playback.menu().prompt) else prompt, tiles

    def skip(self) -> None:
        self.playback.still = None
        super().skip()

    def timer(self) -> Timer | None:
        play, (words, _) = self.play, self.host_says()
        if beat := self.playback.beat:
            return self.after_reading(self.narrator.text(beat) if beat == self.line() else "", self.next_beat)
        if self._is_held or play.stage not in (Stage.TOLD, Stage.RIGHT):
            return None
        if self._has_played_out:
            return self.after_reading("", self._proceed)
        if reading_seconds(self.session.voice, words) > LONGEST_LINE:
            return None
        return self.after_reading(words, self.next_beat if self._is_opening else self._proceed)

    @property
    def _has_played_out(self) -> bool:
        """Whether a step that has had its say has nothing to add."""
        has_beats = any(map(self.telling.is_shown, self.playback.records()[self._since :]))
        return bool(self.play.opening) and has_beats and not self.play.verdict

    @property
    def is_beat(self) -> bool:
        return super().is_beat or self._is_opening

    def pointed_at(self) -> Sequence[Piece]:
        play = self.play
        return play.step.pointed if self.host_says()[0] == play.instruction else ()

    def has_reason(self) -> bool:
        """A task's or a question's may hold the answer, so it waits for the verdict."""
        play = self.play
        is_open = play.step.is_graded and (self.is_beat or play.stage in (Stage.ASKED, Stage.CHOOSING))
        return bool(play.step.why) and not is_open

    def why(self) -> None:
        if self.has_reason() and not (self.playback.beat and self.line()):
            self._give_reason(self.play.step)
        else:
            super().why()

    def log_lines(self) -> list[Item]:
        """Each step's reason follows what happened in it."""
        play, lines = self.play, super().log_lines()
        ends = [*play.starts[1:], *[len(play.match.log)] * self.has_reason()]
        for step, end in reversed([*zip(play.scenario.steps, ends, strict=False)]):
            if step.why:
                place = len(seen_by(play.match.log[:end], play.scenario.you))
                lines.insert(place, Item(step.then or step.say, partial(self._give_reason, step)))
        return lines

    def _give_reason(self, step: ScenarioStep) -> None:
        self.note_help()
        records = self.playback.records()
        rule, *see = step.teaches or [records[-1].rule if records else "winning"]
        reason = Section(step.then if step.is_graded and step.then else step.say, [step.why or ""])
        self.session.nav.show(ReasonPresenter(self.session, self.material.game, rule, reason, see))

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
        is_guided_game = self.material == course(self.material.game).opening
        aid = aid_tool(self.session, self.material.game, self.note_help) * is_guided_game
        return [tool for tool in super().tools() if tool.use not in barred] + aid

    def host_says(self) -> tuple[Words, Mood]:
        play = self.play
        if self._is_opening:
            return play.instruction, ""
        if not self.playback.beat and (verdict := play.verdict):
            return verdict, "hint" if self._to_revisit() else _MOODS.get(play.stage, "")
        if (self.playback.beat or self._has_played_out) and self.line():
            return "", ""
        if play.step.ask and play.has_just_answered:
            return msg("Your answer: {answer}.", answer=play.given_answer), ""
        return play.instruction, ""

    def question(self) -> Words:
        return self.beat_words()[0] if self._has_played_out else ""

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
        if self._is_opening:
            return self.onward()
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
            dict.fromkeys(filter(None, (teacher_of(step, lessons, self.material.game) for step in self.play.missed)))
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
        self._kept.played()
        if self.play.stage is not Stage.FINISHED:
            self.show_step()
        self.changed()

    def _played(self) -> None:
        self._kept.played()
        self._since, self._is_held = len(self.playback.records()), False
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
        self.playback = self._playback()
        self._since, self._is_held = len(self.playback.records()), True
        self.changed()


@opens(routes.Try)
def try_scenario(session: Session, game_id: str, material_id: str, ending: str = "") -> ScenarioPresenter | None:
    material = session.library.find(game_id, "scenario", material_id)
    return ScenarioPresenter(session, material, ending, visiting=True) if material else None


@opens(routes.Scenario)
def open_scenario(session: Session, game_id: str, material_id: str, ending: str = "") -> ScenarioPresenter | None:
    material = session.library.find(game_id, "scenario", material_id)
    return ScenarioPresenter(session, material, ending) if material else None
