"""What the teacher puts before every tablet at once: a question, or Eyes up."""

import secrets
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from tutor.classroom.period.period import Part

#: What a pupil did: a scenario's actions, or the number of a drill's option.
Line = tuple[str, ...]


class Question(NamedTuple):
    """Enough to make it again."""

    game: str
    #: With none, it is a drill.
    scenario: str
    #: The step's id, or the drill's rule.
    about: str
    #: The actions that lead to the step, and the fingerprints of the steps so far.
    lead: Line = ()
    fingerprints: Line = ()
    #: A drill's seed and house rules, as they are stored with a mistake.
    made_from: str = ""


class Stage(IntEnum):
    OPEN = 0
    TALLIED = 1
    #: The answer is being played out, so there is no going back to answering.
    PLAYING = 2
    REVEALED = 3


class Asked(NamedTuple):
    """One putting of a question, as it stands. Pupils are known by id."""

    id: str
    question: Question
    stage: Stage = Stage.OPEN
    #: The one that the projector shows.
    slide: int = 0
    answers: Mapping[str, Line] = {}
    #: Tasks that are half played.
    begun: Mapping[str, Line] = {}


class Asking(Part):
    NAME = "asking"
    asked: Asked | None = None
    eyes_up = False
    #: Eyes up gave way to the question, and comes back after it.
    _eyes_were_up = False
    #: Each pupil's questions so far.
    _met: frozenset[str] = frozenset()

    @property
    def is_pausing(self) -> bool:
        """Whether the pupils' own work and games are covered."""
        return self.eyes_up or self.asked is not None

    def set_eyes_up(self, are_up: bool) -> None:
        with self.lock:
            self.eyes_up, self._eyes_were_up = are_up, False
        self.period.free()
        self.changed()

    def ask(self, question: Question) -> None:
        with self.lock:
            self.asked = Asked(secrets.token_hex(8), question)
            self.eyes_up, self._eyes_were_up = False, self.eyes_up or self._eyes_were_up
        self.changed()

    def show(self, slide: int, stage: Stage) -> None:
        with self.lock:
            if asked := self.asked:
                stage = max(stage, asked.stage) if asked.stage >= Stage.PLAYING else stage
                self.asked = asked._replace(slide=slide, stage=stage)
        self.changed()

    def end(self) -> None:
        with self.lock:
            self.eyes_up, self._eyes_were_up, self.asked = self.eyes_up or self._eyes_were_up, False, None
        self.period.free()
        self.changed()

    def _open_to(self, pupil: str, asking_id: str) -> Asked | None:
        asked = self.asked
        is_open = asked and asked.id == asking_id and asked.stage is Stage.OPEN and pupil not in asked.answers
        return asked if is_open else None

    def begin(self, pupil: str, asking_id: str, line: Sequence[str]) -> None:
        with self.lock:
            if asked := self._open_to(pupil, asking_id):
                self.asked = asked._replace(begun={**asked.begun, pupil: tuple(line)})
        self.changed([pupil])

    def answer(self, pupil: str, asking_id: str, line: Sequence[str]) -> bool:
        """False for one that is too late, or not the pupil's first."""
        with self.lock:
            if asked := self._open_to(pupil, asking_id):
                self.asked = asked._replace(answers={**asked.answers, pupil: tuple(line)})
        self.changed([pupil])
        return asked is not None

    def meet(self, pupil: str, question: Question) -> bool:
        """Notes a try at it, answered or taken back. True if it is their first in this lesson."""
        key = f"{pupil}/{question.game}/{question.scenario}/{question.about}/{question.made_from}"
        with self.lock:
            is_new, self._met = key not in self._met, self._met | {key}
        self.changed([pupil])
        return is_new

    def as_data(self) -> Any:
        return {"asked": self.asked, "eyes_up": [self.eyes_up, self._eyes_were_up], "met": sorted(self._met)}

    def restore(self, data: Any) -> None:
        self.eyes_up, self._eyes_were_up = map(bool, data["eyes_up"])
        self._met = frozenset(_line(data["met"]))
        if data["asked"]:
            asking_id, (game, scenario, about, lead, fingerprints, made_from), stage, slide, *lines = data["asked"]
            question = Question(str(game), str(scenario), str(about), _line(lead), _line(fingerprints), str(made_from))
            answers, begun = ({pupil: _line(line) for pupil, line in each.items()} for each in lines)
            self.asked = Asked(str(asking_id), question, Stage(stage), int(slide), answers, begun)


def _line(saved: Any) -> Line:
    return tuple(map(str, saved))
