"""Scoring, one animal at a time, and the end of the game."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.engine.moves import Seat
from tutor.engine.records import Fact, names, record
from tutor.engine.steps import Step, Steps
from tutor.games.animals_night.rules.animals import CENTER, LEOPARD_POINTS, in_box_order, is_farm_animal, target_score
from tutor.games.animals_night.rules.state import Night


class Sum(NamedTuple):
    """One seat's points for the round, with the rules and sentences that account for them."""

    points: int
    rules: list[str]
    reasons: list[str]
    facts: dict[str, Fact]


def _herd(night: Night, place: str, rules: list[str], reasons: list[str]) -> Sum:
    """The farm animals that count at a place."""
    here = night.at(place)
    herd = [card for card in here if is_farm_animal(night.animals[card])]
    center = [card for card in herd if card in CENTER]
    counted = [card for card in herd if card not in center or night.rulings["center-cards"] == "counted"]
    rules, reasons = [*rules], [*reasons, "herd" if counted else "no-herd"]
    if center:
        rules.append("center-cards")
        reasons.append(f"center-{night.rulings['center-cards']}")
    if any(not is_farm_animal(night.animals[card]) and night.animals[card] != "wolf" for card in here):
        rules.append("animal-kinds")
        reasons.append("forest-animals-uncounted")
    roles = names(in_box_order([night.animals[card] for card in counted]))
    return Sum(len(counted), rules, reasons, {"herd": len(counted), "roles": roles})


def round_sum(night: Night, seat: Seat) -> Sum:
    animal, place = night.animals[seat], night.places[seat]
    wolf_place = night.places[night.seat_of("wolf")]
    if animal == "wolf":
        return _herd(night, place, ["wolf"], ["wolf-eats"])
    if animal == "leopard":
        hits = len(night.named)
        return Sum(LEOPARD_POINTS[hits], ["leopard"], ["leopard-total" if hits else "leopard-nothing"], {"hits": hits})
    if animal in ("fox", "cub"):
        if (place == wolf_place) != (animal == "cub"):
            return Sum(0, [animal], [f"{animal}-misplaced"], {})
        prey = _herd(night, wolf_place, [], [])
        share = Sum(prey.points, [animal], [f"{animal}-shares"], prey.facts)
        return _unless_named(night, seat, share, Sum(0, [animal], [], {}))
    if place == wolf_place:
        return Sum(
            0, ["eaten", *["goose"] * (animal == "goose")], ["is-eaten", *["eaten-goose"] * (animal == "goose")], {}
        )
    safe = _safe_sum(night, animal, place, rooster_eaten=night.places[night.seat_of("rooster")] == wolf_place)
    if animal != "goose":
        return safe
    rules = ["goose", *safe.rules]
    with_bonus = Sum(safe.points + 1, rules, [*safe.reasons, "goose-adds"], safe.facts)
    return _unless_named(night, seat, with_bonus, safe._replace(rules=rules))


def _safe_sum(night: Night, animal: str, place: str, *, rooster_eaten: bool) -> Sum:
    if rooster_eaten and night.rulings["safe-score"] == "copy-rooster":
        return Sum(0, ["safe-score"], ["is-safe", "copies-eaten-rooster"], {})
    safe = _herd(night, place, [*["rooster"] * (animal == "rooster"), "safe-score"], ["is-safe"])
    return safe._replace(reasons=[*safe.reasons, *["despite-eaten-rooster"] * rooster_eaten])


def _unless_named(night: Night, seat: Seat, usual: Sum, without_bonus: Sum) -> Sum:
    if seat not in night.named or usual.points == without_bonus.points:
        return usual
    ruling = night.rulings["named-by-leopard"]
    result = without_bonus if ruling == "loses-bonus" else usual
    return result._replace(rules=[*result.rules, "named-by-leopard"], reasons=[*result.reasons, f"named-{ruling}"])


@dataclass(frozen=True)
class Score(Step[Night]):
    seat: Seat

    def run(self, night: Night) -> Steps:
        seat = self.seat
        points, (rule, *see), reasons, facts = round_sum(night, seat)
        before = night.scores[seat]
        night.gains[seat], night.scores[seat] = points, before + points
        scored = record(
            rule, "scores" if points else "scores-nothing", see=see, also=reasons, who=seat, role=night.animals[seat],
            place=night.places[seat], count=points, before=before, after=before + points,
        )  # fmt: skip
        night.tell(scored._replace(facts={**scored.facts, **facts}))
        return ()


class LookForWinner(Step[Night]):
    def run(self, night: Night) -> Steps:
        best, target = max(night.scores), target_score(len(night.names))
        leaders = tuple(seat for seat in night.seats if night.scores[seat] == best)
        if best < target:
            night.tell(record("winning", "plays-on", quiet=True, best=best, target=target))
            return ()
        night.end_game(leaders)
        outscored = sum(score >= target for score in night.scores) > len(leaders)
        also = [*["shared-win"] * (len(leaders) > 1), *["highest-wins"] * outscored]
        night.tell(record("winning", "wins", also=also, others=leaders, count=len(leaders), best=best, target=target))
        return ()
