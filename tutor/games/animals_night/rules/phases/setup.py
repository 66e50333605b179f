"""Set-up: the roster, once a game, and the deal, once a round."""

from dataclasses import dataclass

from tutor.engine.chance import Chance
from tutor.engine.records import names, record
from tutor.engine.steps import Step, Steps
from tutor.games.animals_night.rules.animals import (
    ALWAYS_PLAYERS,
    ANIMALS,
    BOX,
    CENTER,
    REQUIRED,
    in_box_order,
    recommended,
    target_score,
)
from tutor.games.animals_night.rules.state import Night


def roster_pool(players: int, ruling: str) -> list[str]:
    return [name for name in (BOX if ruling == "any" else recommended(players)) if name not in REQUIRED]


def draw_roster(players: int, ruling: str, chance: Chance) -> tuple[str, ...]:
    pool = roster_pool(players, ruling)
    return in_box_order([*REQUIRED, *chance.shuffled(pool)[: players + len(CENTER) - len(REQUIRED)]])


@dataclass(frozen=True)
class AnnounceRoster(Step[Night]):
    drawn: bool

    def run(self, night: Night) -> Steps:
        players = len(night.names)
        see, also = (["roster"], [f"roster-{night.rulings['roster']}"]) if self.drawn else ([], ["roster-chosen"])
        night.tell(
            record(
                "setup", "roster", see=see, also=also, roles=names(night.roster), count=players, cards=len(night.roster)
            )
        )
        night.tell(record("components", "tokens-laid", quiet=True, cards=len(night.roster)))
        night.tell(record("winning", "target", count=players, target=target_score(players)))
        return ()


def deal(night: Night) -> None:
    rest = night.chance.shuffled([animal for animal in night.roster if animal not in ALWAYS_PLAYERS])
    dealt = night.chance.shuffled([*ALWAYS_PLAYERS, *rest[len(CENTER) :]]) + rest[: len(CENTER)]
    night.animals = dict(zip(night.cards, dealt, strict=True))
    night.revealed = frozenset([night.seat_of("rooster")])


class LookAtCards(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.tell(record("setup", "dealt", quiet=True, round=night.round))
        for seat in night.seats:
            animal = night.animals[seat]
            night.tell(record("setup", "own-card", who=seat, role=animal, kind=ANIMALS[animal].kind).only_for(seat))
        return ()


class Redeal(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.round += 1
        night.places, night.claims, night.ballots, night.gains = {}, {}, {}, {}
        night.places_shown = night.woke = night.ballots_shown = False
        night.clues = night.leaving = night.bluffers = ()
        night.said = night.discussion = night.ousters = ()
        night.spent = night.named = frozenset()
        night.voting_place = night.doubled = None
        night.phase = "rooster"
        deal(night)
        return [LookAtCards()]
