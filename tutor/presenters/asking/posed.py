"""A class's question made again from its data: its slides, and what each answer to it comes to."""

import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from tutor.classroom.period.asking import Line, Question
from tutor.engine.chance import Chance
from tutor.engine.moves import PASS
from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.games import game_ids
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.course import Material
from tutor.learning.play.drills import Drill
from tutor.learning.play.mistake_slides import posed_drill
from tutor.learning.play.scenarios import slides
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.progress.kept.drills import drill_from, drill_replay
from tutor.learning.progress.kept.scenario import SavedScenario
from tutor.learning.progress.places import fields_of
from tutor.presenters.library import Library
from tutor.wording.rulebook import rulebook

UNANSWERED = (Stage.ASKED, Stage.CHOOSING)


class Answer(NamedTuple):
    #: The same for two that a class would call the same.
    key: object
    words: Words
    is_right: bool


class Graded(NamedTuple):
    question: Words
    is_right: bool
    rules: Sequence[str]
    mistake: Words = ""
    replay: str = ""


class PosedStep:
    def __init__(self, question: Question, material: Material) -> None:
        self.question, self.material, scenario = question, material, material.scenario
        self.title, self.narrator = scenario.title, scenario.narrator
        self.viewer: Viewer = scenario.you
        self._answers: dict[Line, Answer] = {}

    def play(self, line: Iterable[str] = ()) -> Playthrough:
        return Playthrough(self.material.scenario, [*self.question.lead, *line], self.question.fingerprints)

    @cached_property
    def is_unchanged(self) -> bool:
        play = self.play()
        return play.stage in UNANSWERED and tuple(play.fingerprints) == self.question.fingerprints

    def slides(self) -> list[slides.Slide]:
        """The question, and then its answer played out."""
        play = self.play()
        return [slides.posed(play), *slides.solved(play)]

    def options(self) -> list[Answer]:
        """A task has none."""
        play = self.play()
        return [Answer(at, play.answer_words(each), each == play.right_answer) for at, each in enumerate(play.options)]

    def answer(self, line: Line) -> Answer:
        if line not in self._answers:
            self._answers[line] = answer_of(self.play(line))
        return self._answers[line]

    def graded(self, line: Line) -> Graded:
        play = self.play(line)
        if not play.is_wrong:
            return Graded(play.step.say, True, play.rules_applied)
        rule, what = play.mistake
        return Graded(play.step.say, False, [rule], what, SavedScenario(play.actions, play.fingerprints).as_text())


def answer_of(play: Playthrough) -> Answer:
    """The same moves in another order are the same answer, if they come out the same."""
    if play.step.ask:
        return Answer(play.given_option, play.given_answer, not play.is_wrong)
    moves = [move for move in play.picked_moves if move.verb != PASS] or play.picked_moves[:1]
    told = [play.match.game.describe(move) for move in moves]
    key = (*sorted(map(repr, told)), play.is_wrong)
    return Answer(key, Sentences([*map(play.narrator.phrase, told)]), not play.is_wrong)


class PosedDrill:
    viewer: Viewer = ALL_SECRETS

    def __init__(self, question: Question) -> None:
        self.question, self.drill = question, _drill(question)
        self.title: Words = msg("Drills")
        self.narrator = self.drill.narrator

    def slides(self) -> list[slides.Slide]:
        drill, right = self.drill, next(each.words for each in self.drill.options if each.right)
        played_out = slides.Slide(drill.outcome, msg("The answer: {answer}", answer=right), drill.explanation)
        return [posed_drill(drill), played_out]

    def options(self) -> list[Answer]:
        return [Answer(at, each.words, each.right) for at, each in enumerate(self.drill.options)]

    def answer(self, line: Line) -> Answer:
        return self.options()[int(line[0])]

    def graded(self, line: Line) -> Graded:
        drill, picked = self.drill, int(line[0])
        if drill.options[picked].right:
            return Graded(drill.question, True, [drill.rule])
        seed, rulings, is_basic = _making(self.question)
        replay = drill_replay(drill, seed, rulings, picked, is_basic=is_basic)
        return Graded(drill.question, False, [drill.rule], drill.mistake(picked), replay)


Posed = PosedStep | PosedDrill


def fresh_drill(library: Library, game_id: str, rule: str) -> Question:
    return Question(game_id, "", rule, made_from=json.dumps({"seed": time.time_ns(), "rulings": dict(library.rulings)}))


def _making(question: Question) -> tuple[int, dict[str, str], bool]:
    """Raises LookupError."""
    fields = fields_of(question.made_from)
    if type(seed := fields.get("seed")) is not int or not isinstance(rulings := fields.get("rulings"), dict):
        raise LookupError(question.made_from)
    return seed, rulings, fields.get("basic") is True


@lru_cache(maxsize=2)
def _drill(question: Question) -> Drill:
    """Finding one takes many games, so it is done once for the whole class."""
    seed, rulings, is_basic = _making(question)
    return drill_from(question.game, question.about, Chance(seed), rulings, is_basic=is_basic)


def question_at(material: Material, step_id: str) -> Question | None:
    """As the projector comes to it. None unless it is a question or a task that can be answered."""
    play, ids = Playthrough(material.scenario), [step.id for step in material.scenario.steps]
    if step_id not in ids:
        return None
    play.skip_to(ids.index(step_id))
    question = Question(material.game, material.id, step_id, tuple(play.actions), tuple(play.fingerprints))
    return question if play.stage in UNANSWERED else None


def posed(library: Library, question: Question) -> Posed | None:
    """None if its scenario has gone, or has been edited into another question."""
    if question.scenario:
        library.reload()
        material = library.find(question.game, "scenario", question.scenario)
        return step if material and (step := PosedStep(question, material)).is_unchanged else None
    if question.game in game_ids("teaching") and question.about in rulebook(question.game):
        with suppress(LookupError):
            return PosedDrill(question)
    return None
