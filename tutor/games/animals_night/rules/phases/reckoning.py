"""Once the cards are up, everyone can see whose words were true. That is remembered, and scores nothing."""

from typing import Literal

from tutor.engine.moves import Seat
from tutor.engine.records import Record, record
from tutor.engine.steps import Step, Steps
from tutor.games.animals_night.rules.animals import WAKERS
from tutor.games.animals_night.rules.state import KNOWN_LIAR, TRUSTED, Night, Remark

#: So a liar has to tell the truth for two rounds to be listened to again.
_AFTER_A_LIE = KNOWN_LIAR - 1


def _truth(night: Night, remark: Remark) -> Literal["true", "mistake", "lie"] | None:
    """A lie is what its speaker must have known to be false. A proposal or a doubt is neither true nor false."""
    who, kind, about, _ = remark
    own = night.animals[who]
    if kind == "claim":
        return "true" if about == own else "lie"
    if kind not in ("accuse", "vouch"):
        return None
    if (night.animals[about] == "wolf") == (kind == "accuse"):
        return "true"
    knew = own == "wolf" or (kind == "accuse" and own in WAKERS and night.animals[about] not in WAKERS)
    return "lie" if knew else "mistake"


def _verdict(night: Night, seat: Seat, said: list[Remark]) -> Record | None:
    ousted = {card for voter, card in night.ousters if voter != seat}
    believed = [each for each in said if each.kind == "accuse" and each.about in ousted]
    lies = [each for each in said if _truth(night, each) == "lie"]
    if not lies:
        right = [each.about for each in believed if _truth(night, each) == "true"]
        return record("ballot", "believed", who=seat, other=right[0]) if right else None
    is_safe = any(each.is_at_stake for each in lies if each.kind == "claim")
    key = "bluff-caught" if seat in ousted else "bluff-worked" if is_safe or set(lies) & set(believed) else "fibbed"
    return record("ballot", key, see=["claim"], who=seat, role=night.animals[seat])


class Reckoning(Step[Night]):
    def run(self, night: Night) -> Steps:
        for seat in dict.fromkeys(remark.who for remark in night.said):
            said = [remark for remark in night.said if remark.who == seat]
            truths, credit = {_truth(night, remark) for remark in said}, night.credit.get(seat, 0)
            if "lie" in truths:
                credit = _AFTER_A_LIE
            elif "mistake" in truths:
                credit = min(credit, max(credit - 1, KNOWN_LIAR + 1))
            elif "true" in truths:
                credit = min(credit + 1, TRUSTED)
            night.credit = {**night.credit, seat: credit}
            if verdict := _verdict(night, seat, said):
                night.tell(verdict)
        return ()
