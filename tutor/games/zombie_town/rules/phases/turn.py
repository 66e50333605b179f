"""The order of a turn, and whose is next."""

from dataclasses import dataclass

from tutor.engine.moves import Seat
from tutor.engine.records import record
from tutor.engine.steps import Interval, PhaseStart, Step, Steps
from tutor.games.zombie_town.rules.cards import PHASES, ZOMBIES
from tutor.games.zombie_town.rules.dealing import Deal
from tutor.games.zombie_town.rules.phases.discard import DiscardPhase
from tutor.games.zombie_town.rules.phases.draw import Draw
from tutor.games.zombie_town.rules.phases.explosion import ExplosionAndInfection
from tutor.games.zombie_town.rules.phases.hiding import HidingTest
from tutor.games.zombie_town.rules.phases.move import MovePhase
from tutor.games.zombie_town.rules.phases.survival import Survival
from tutor.games.zombie_town.rules.state import Town, Unstoppable

_PHASE_STEPS = (Draw(), HidingTest(), Survival(), ExplosionAndInfection(), MovePhase(), DiscardPhase())
_TURN: Steps = [step for phase, body in zip(PHASES, _PHASE_STEPS, strict=True) for step in (PhaseStart(phase), body)]


@dataclass(frozen=True)
class Turn(Step[Town]):
    first_phase: str = PHASES[0]

    def run(self, town: Town) -> Steps:
        if not town.active.life:
            return [PhaseStart(self.first_phase), DeadTurn(), EndTurn()]
        start, *rest = _TURN[2 * PHASES.index(self.first_phase) :]
        return [start, *([AnnounceTurn()] if self.first_phase == PHASES[0] else []), *rest, EndTurn()]


class AnnounceTurn(Step[Town]):
    def run(self, town: Town) -> Steps:
        town.tell(record("turn-order", "turn-begins", quiet=True, who=town.turn, other=town.opponents(town.turn)[0]))
        return ()


class DeadTurn(Step[Town]):
    def run(self, town: Town) -> Steps:
        who = town.turn
        if town.rulings["dead-turns"] == "off":
            _skip(town, who)
            return ()
        living = len(town.opponents(who))
        cards = town.take(living)
        town.flipped = tuple(card for card in cards if card in ZOMBIES)
        town.discard.extend(card for card in cards if card not in ZOMBIES)
        if cards:
            also = ["flipped-to-deal" if town.flipped else "flipped-no-zombie"]
            town.tell(record("dead-turns", "dead-flips", also=also, who=who, cards=cards, count=living))
        return [Deal(who, "dead-turns")] if town.flipped else []


def _skip(town: Town, seat: Seat) -> None:
    town.tell(record("dead-turns", "dead-skipped", see=["turn-order"], quiet=True, who=seat))


class EndTurn(Unstoppable):
    def run(self, town: Town) -> Steps:
        for seat in town.clockwise_from(town.turn)[1:]:
            town.turn = seat
            if town.active.life or town.rulings["dead-turns"] == "on":
                break
            _skip(town, seat)
        town.phase, town.location_status, town.skill_used, town.dodges = PHASES[0], "untested", False, ()
        return [Interval(), Turn()]
