"""A scenario that is graded and saved as it is played."""

import json
from typing import NamedTuple

from tutor.learning.content.course import Material
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.learning.progress.attempts import Subject
from tutor.learning.progress.grading import Grader
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.places import fields_of, list_of

_UNANSWERED = (Stage.CHOOSING, Stage.ASKED)


class SavedScenario(NamedTuple):
    actions: list[str]
    #: The fingerprint of each step that they were made on. A store of version 3 has none.
    fingerprints: list[str] | None

    @classmethod
    def read(cls, text: str) -> "SavedScenario":
        fields = fields_of(text)
        return cls(list_of(str, fields.get("actions")) or [], list_of(str, fields.get("fingerprints")))

    def as_text(self) -> str:
        return json.dumps(self._asdict())

    def resumed(self, material: Material, step_id: str) -> Playthrough:
        if material.is_shipped:
            # Our steps keep their ids. A teacher's are mostly numbers, which move when a step is added.
            return Playthrough.resumed(material.scenario, step_id, self.actions, self.fingerprints)
        play = Playthrough(material.scenario, self.actions, self.fingerprints)
        if play.stage is Stage.FINISHED:
            play.undo()
        if self.fingerprints is None and (play.step.id != step_id or play.stage not in _UNANSWERED):
            # The file may have changed since, so no verdict is given on an old answer.
            play.retry()
        return play


class KeptScenario:
    def __init__(self, progress: Progress, material: Material, ending: str = "", *, visiting: bool = False) -> None:
        """An `ending` is shown again, unless a new try has been begun. A visit leaves what "Go on" offers alone."""
        self.material, self._store = material, progress.store
        self._place, self._attempts = progress.place_in(material), progress.attempts(material.game)
        saved = self._place.saved
        self.visiting = visiting or (saved.is_open and saved.is_visit)
        self.play = self._stored()
        is_at_last_verdict = self.play.is_complete and self.play.step is material.scenario.steps[-1]
        #: Someone who left at the last verdict, and comes back, wants to play it again.
        self._is_restart = is_at_last_verdict and not saved.is_open and not saved.is_under_way
        if self._is_restart:
            self.play = Playthrough(material.scenario)
        if ending and not saved.text:
            ended = Playthrough(material.scenario, *SavedScenario.read(ending))
            self.play = ended if ended.stage is Stage.FINISHED else self.play
        self._settle()

    def _stored(self) -> Playthrough:
        return SavedScenario.read(self._place.saved.text).resumed(self.material, self._place.saved.step)

    def _settle(self) -> None:
        self._actions = list(self.play.actions)
        #: The step in which moves have been made that have had no verdict yet.
        self._begun = self.play.index if self.play.stage is Stage.CHOOSING and self.play.attempt.moves else None

    def catch_up(self) -> bool:
        """Whether another window has moved this scenario on. If so, `play` has been replaced."""
        if not self._place.catch_up():
            return False
        newer, self._is_restart = self._stored(), False
        if newer.actions == self.play.actions:
            return False
        self.play = newer
        self._settle()
        return True

    def arrive(self) -> None:
        with self._store.together():
            if self._is_restart and not self.play.actions:
                self._is_restart = False
                self._place.save("", self.play.step.id)
            elif not self.play.actions:
                self._place.begin(self.play.step.id)
            self._note_place()

    def note_help(self) -> None:
        if self.play.stage in _UNANSWERED:
            self._grader(self.play.index).helped()

    def played(self) -> None:
        """After a move, an answer or a page turn."""
        with self._store.together():
            if self.play.actions != self._actions and self.play.has_just_answered:
                self._grade()
            self._save()

    def rewound(self) -> None:
        """After an undo or a retry. A line that was begun and taken back is no longer a first answer."""
        with self._store.together():
            if self._begun is not None and self.play.actions != self._actions:
                self._grader(self._begun).helped()
            self._save()

    def _grader(self, index: int) -> Grader:
        step = self.material.scenario.steps[index]
        return Grader(self._attempts, Subject(*self.material.key, step.id), shows_answer=step.ask is not None)

    def _grade(self) -> None:
        play, grader = self.play, self._grader(self.play.index)
        if play.may_proceed and not play.is_wrong:
            grader.right(play.rules_applied)
        elif not grader.is_looking:
            grader.wrong(*play.mistake, self._as_text())

    def _as_text(self) -> str:
        return SavedScenario(self.play.actions, self.play.fingerprints).as_text()

    def _save(self) -> None:
        play = self.play
        if play.actions != self._actions:
            self._place.save(*(("", "") if play.stage is Stage.FINISHED else (self._as_text(), play.step.id)))
        self._settle()
        self._note_place()

    def _note_place(self) -> None:
        play = self.play
        self._attempts.meet(play.rules_shown)
        if play.is_complete:
            self._attempts.finish(*self.material.key)
        if play.stage is Stage.FINISHED:
            self._place.close()
        else:
            self._place.arrive(visiting=self.visiting, is_done=play.is_complete)
