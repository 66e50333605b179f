"""A scenario played by itself: each of its lines, with the table as it changes while that line is said."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.moves import Piece
from tutor.engine.records import Record, seen_by
from tutor.engine.state import State
from tutor.i18n import Words
from tutor.learning.content.scenario import Scenario
from tutor.learning.play.scenarios.attempt import Attempt, moves_on
from tutor.learning.play.telling import Telling


class Shot(NamedTuple):
    state: State
    #: All that the learner's seat has seen so far.
    records: Sequence[Record]


class StagedLine(NamedTuple):
    words: Words
    pointed: Sequence[Piece]
    shots: Sequence[Shot]


def staged(scenario: Scenario) -> Iterator[StagedLine]:
    """A step plays while its `say` stands. Its `then` takes over at the first event in `tell`, or else at its end."""
    match, you = scenario.start(filmed=True), scenario.you
    telling = Telling(match.game.id, [you])
    for step in scenario.steps:
        attempt, before = Attempt(scenario, step, match), len(match.log)
        shots, turn = [Shot(match.state.copy(), seen_by(match.log, you))], None
        if moves_on(step):
            attempt.follow(step.solution)
        for at, frame in list(enumerate(match.frames or ()))[before:]:
            seen = match.log[at].seen_by(you)
            if seen and turn is None and seen.key in (step.told or ()):
                turn = len(shots)
            if seen and (telling.is_shown(seen) or turn == len(shots)):
                shots.append(Shot(frame, seen_by(match.log[: at + 1], you)))
        yield StagedLine(step.say, step.pointed, shots[:turn] if step.then else shots)
        if step.then:
            yield StagedLine(step.then, step.pointed, shots[turn or -1 :])
