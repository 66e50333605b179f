"""The order of a round."""

from dataclasses import dataclass

from tutor.engine.steps import Interval, PhaseStart, Step, Steps
from tutor.games.animals_night.animals import PHASES
from tutor.games.animals_night.dawn import Dawn
from tutor.games.animals_night.hide import HidePhase
from tutor.games.animals_night.night import Wake
from tutor.games.animals_night.rooster import RoosterPhase
from tutor.games.animals_night.scoring import LookForWinner
from tutor.games.animals_night.setup import Redeal
from tutor.games.animals_night.state import Night
from tutor.games.animals_night.vote import VotePhase

_PHASE_STEPS = dict(zip(PHASES, (RoosterPhase(), Wake(), HidePhase(), VotePhase(), Dawn()), strict=True))


@dataclass(frozen=True)
class Round(Step[Night]):
    first_phase: str = PHASES[0]

    def run(self, night: Night) -> Steps:
        phases = PHASES[PHASES.index(self.first_phase) :]
        steps = [step for phase in phases for step in (PhaseStart(phase), _PHASE_STEPS[phase])]
        return [*steps, LookForWinner(), Interval(), Redeal(), Round()]
