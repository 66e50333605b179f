"""Phase 3, hide (躲藏)."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Decision, Slot, Step, Steps
from tutor.games.animals_night.rules.animals import ANIMALS, PLACES
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek
from tutor.games.animals_night.rules.state import Night


class HidePhase(Step[Night]):
    def run(self, night: Night) -> Steps:
        order = night.from_rooster
        night.tell(record("hiding-order", "hiding-begins", see=["hide-phase"], quiet=True, who=order[0], others=order))
        return [*(step for seat in order for step in (OwlMayPeek(), Hide(seat))), ShowPlaces()]


@dataclass(frozen=True)
class Hide(Decision[Night]):
    seat: Seat

    verbs = ("hide",)

    def asked(self, night: Night) -> tuple[Seat, ...]:
        return (self.seat,)

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return phrase("ask-hide")

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "hide", (place,)) for place in PLACES]

    def slot(self, night: Night, move: Move) -> Slot | None:
        return Slot(phrase("ask-claim", place=move.pieces[0]), PLACES, optional=True) if len(move.pieces) == 1 else None

    def check(self, night: Night, move: Move) -> Record | None:
        if 1 <= len(move.pieces) <= 2 and move.pieces[0] in PLACES and move.pieces[-1] in PLACES:
            return None
        return record("hide-phase", "hide-where", see=["claim"])

    def make(self, night: Night, move: Move) -> Steps:
        who, place, claim = self.seat, str(move.pieces[0]), str(move.pieces[-1])
        night.places[who], night.claims[who] = place, claim
        animal = night.animals[who]
        kind = ANIMALS[animal].kind
        see, also = ([], []) if kind.startswith(place) else (["animal-kinds"], ["anyone-anywhere"])
        night.tell(
            record(
                "hide-phase", "hides", see=see, also=also, quiet=True, who=who, place=place, role=animal, kind=kind
            ).only_for(who)
        )
        night.tell(record("claim", "claims", see=["hide-phase"], who=who, place=claim))
        return ()


class ShowPlaces(Step[Night]):
    def run(self, night: Night) -> Steps:
        night.places_shown = True
        night.bluffers = liars = tuple(seat for seat in night.from_rooster if night.claims[seat] != night.places[seat])
        farm, forest = (len(night.players_at(place)) for place in PLACES)
        night.tell(
            record("hide-phase", "places-shown", also=[] if liars else ["all-truthful"], farm=farm, forest=forest)
        )
        for seat in liars:
            night.tell(record("claim", "bluffed", who=seat, place=night.places[seat], claim=night.claims[seat]))
        return ()
