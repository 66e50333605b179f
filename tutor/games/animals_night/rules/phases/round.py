"""The order of a round."""

from dataclasses import dataclass

from tutor.engine.steps import Interval, PhaseStart, Step, Steps
from tutor.games.animals_night.rules.animals import PHASES
from tutor.games.animals_night.rules.phases.dawn import Dawn
from tutor.games.animals_night.rules.phases.hide import HidePhase
from tutor.games.animals_night.rules.phases.night import Wake
from tutor.games.animals_night.rules.phases.rooster import RoosterPhase
from tutor.games.animals_night.rules.phases.scoring import LookForWinner
from tutor.games.animals_night.rules.phases.setup import Redeal
from tutor.games.animals_night.rules.phases.vote import VotePhase
from tutor.games.animals_night.rules.state import Night

_PHASE_STEPS = dict(zip(PHASES, (RoosterPhase(), Wake(), HidePhase(), VotePhase(), Dawn()), strict=True))


@dataclass(frozen=True)
class Round(Step[Night]):
    first_phase: str = PHASES[0]

    def run(self, night: Night) -> Steps:
        phases = PHASES[PHASES.index(self.first_phase) :]
        steps = [step for phase in phases for step in (PhaseStart(phase), _PHASE_STEPS[phase])]
        return [*steps, LookForWinner(), Interval(), Redeal(), Round()]
