"""A pupil's stored mistake, played again."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.viewers import ALL_SECRETS, Viewer
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.learning.play.mistake_slides import drill_slides, step_slides
from tutor.learning.play.puzzles import puzzle_named
from tutor.learning.play.scenarios.playthrough import Playthrough
from tutor.learning.play.scenarios.slides import Slide
from tutor.learning.progress.kept.drills import wrong_drill
from tutor.learning.progress.kept.scenario import SavedScenario
from tutor.learning.progress.places import Kind
from tutor.learning.progress.results import WrongAttempt
from tutor.wording.narrator import Narrator


class Replay(NamedTuple):
    """Nothing in it says whose mistake it was."""

    title: Words
    narrator: Narrator
    viewer: Viewer
    slides: Sequence[Slide]


class NoReplay(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why


def replay_of(wrong: WrongAttempt, material: Material | None) -> Replay:
    """`material` is the scenario in which it was made, if that is still there. Raises NoReplay."""
    if not wrong.detail and wrong.kind == Kind.QUESTION:
        raise NoReplay(msg("This was an answer to a question for the class. It cannot be replayed."))
    if not wrong.detail:
        raise NoReplay(msg("This mistake was saved by an earlier version, without its moves. It cannot be replayed."))
    if wrong.is_in_a_drill:
        if not (found := wrong_drill(wrong.game, wrong.rule, wrong.detail)):
            raise NoReplay(msg("The drills have changed since this mistake, so it cannot be replayed."))
        return Replay(msg("Drills"), found[0].narrator, ALL_SECRETS, drill_slides(*found))
    material = material or puzzle_named(wrong.game, wrong.material)
    if material is None:
        raise NoReplay(msg("The scenario of this mistake is gone or cannot be read, so it cannot be replayed."))
    saved = SavedScenario.read(wrong.detail)
    play = Playthrough(material.scenario, *saved)
    if not play.is_wrong or (play.actions, play.fingerprints) != saved:
        raise NoReplay(msg("The scenario has been edited since this mistake, so it cannot be replayed."))
    return Replay(material.title, play.narrator, material.scenario.you, step_slides(play))
