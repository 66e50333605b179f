"""Why a move cannot be made at this moment, when it answers no open decision. No reason tells another seat's secret."""

from tutor.engine.moves import Move
from tutor.engine.records import Record, record
from tutor.engine.steps import Decision
from tutor.games.animals_night.rules.animals import LEOPARD_MISSES, LEOPARD_POINTS, PHASES
from tutor.games.animals_night.rules.phases.dawn import misses
from tutor.games.animals_night.rules.phases.powers import Power
from tutor.games.animals_night.rules.state import Night
from tutor.games.animals_night.rules.talk import Speak

POWER_OF = {
    "peek": "owl", "double": "cow", "swap": "donkey", "revote": "pig", "guess": "leopard",
    "flee": "mouse", "call": "sheep", "join": "sheep", "bring": "sheep",
}  # fmt: skip


def objection(night: Night, move: Move) -> Record:
    if not night.stack:
        return record("winning", "game-over", others=night.winners, count=len(night.winners))
    if move.verb in POWER_OF:
        return _to_power(night, move, POWER_OF[move.verb])
    if move.verb in Speak.verbs:
        return record("ballot", "no-talk-now", see=["vote-phase"])
    if move.verb == "put":
        if night.animals[move.seat] != "rooster":
            return record(
                "rooster", "not-the-rooster", see=["rooster-phase", "turn-order"], who=night.seat_of("rooster")
            )
        early = night.phase == "rooster"
        return record(
            "rooster-phase", "not-yet" if early else "already-put", see=["rooster", "turn-order"], vague=early
        )
    if move.verb == "hide":
        return _to_hiding(night, move)
    if move.verb == "vote":
        return _to_voting(night, move)
    step = night.stack[-1]
    if isinstance(step, Decision) and not step.optional(night) and move.seat in step.asked(night):
        return record(
            f"{night.phase}-phase",
            "cannot-pass",
            see=["turn-order", *["ballot"] * (night.phase == "vote")],
            also=[f"owed-{night.phase}"],
            vague=True,
        )
    return record("turn-order", "nothing-to-pass", vague=True)


def _to_hiding(night: Night, move: Move) -> Record:
    if PHASES.index(night.phase) < PHASES.index("hide"):
        return record("hide-phase", "hide-later", see=["turn-order"], vague=True)
    if move.seat in night.places:
        return record("hide-phase", "already-hidden", see=["hiding-order", "turn-order"], place=night.places[move.seat])
    upcoming = next(seat for seat in night.from_rooster if seat not in night.places)
    if upcoming == move.seat:
        return record("turn-order", "not-yet", vague=True)
    return record(
        "hiding-order", "not-your-turn-to-hide", see=["turn-order"], who=night.seat_of("rooster"), other=upcoming
    )


def _to_voting(night: Night, move: Move) -> Record:
    if night.phase == "dawn":
        return record("vote-phase", "vote-over", see=["ballot", "turn-order"])
    if night.voting_place is None:
        return record("vote-phase", "vote-later", see=["turn-order"], vague=True)
    if move.seat in night.ballots:
        return record("ballot", "already-voted", see=["turn-order"])
    if move.seat not in night.voters and not night.ballots_shown:
        return record(
            "voters", "not-a-voter", see=["voting-place"], place=night.voting_place, own=night.places[move.seat]
        )
    if night.ballots_shown:
        return record("vote-phase", "vote-over", see=["ballot", "voters", "turn-order"])
    return record("turn-order", "not-yet", vague=True)


def _to_power(night: Night, move: Move, animal: str) -> Record:
    seat, step = move.seat, night.stack[-1]
    if night.animals[seat] != animal:
        return record(animal, "not-your-power", see=["power"], role=animal, own=night.animals[seat])
    if seat in night.named:
        return record("named-by-leopard", "named", see=[animal, "power"], role=animal)
    if move.verb in ("join", "bring"):
        return _to_gathering(night, move)
    if seat in night.spent and animal == "leopard":
        hits = len(night.named)
        why = (
            "two-misses"
            if misses(night) == LEOPARD_MISSES
            else "four-hits"
            if hits == len(LEOPARD_POINTS) - 1
            else "gave-up"
        )
        return record("leopard", "guessing-ended", see=["power"], also=[why], count=misses(night), hits=hits)
    if seat in night.spent:
        return record("power", "power-spent", see=[animal], role=animal)
    if isinstance(step, Power) and step.animal == animal and (obstacle := step.obstacle(night, seat)):
        return obstacle
    return record(
        animal,
        "not-its-moment",
        see=["power", "turn-order"],
        also=[f"moment-{animal}"],
        vague=not night.is_scored,
        role=animal,
    )


def _to_gathering(night: Night, move: Move) -> Record:
    if move.seat not in night.spent:
        return record("sheep", "cannot-gather", also=["call-first"])
    dog = night.player("sheepdog")
    if dog is None or dog not in night.revealed:
        return record("sheep", "cannot-gather", also=["nobody-came"])
    return record(
        "sheep",
        "cannot-gather",
        also=["together-already" if night.places[dog] == night.places[move.seat] else "chance-gone"],
        other=dog,
    )
