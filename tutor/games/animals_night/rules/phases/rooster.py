"""Phase 1, the Rooster (公雞)."""

from collections.abc import Iterable

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, names, phrase, record
from tutor.engine.steps import Decision, Slot, Step, Steps
from tutor.games.animals_night.rules.animals import CENTER, PLACES
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek
from tutor.games.animals_night.rules.state import Night


class RoosterPhase(Step[Night]):
    def run(self, night: Night) -> Steps:
        who = night.seat_of("rooster")
        night.tell(record("rooster-phase", "rooster-hosts", see=["rooster", "turn-order"], who=who))
        center = names(night.animals[card] for card in CENTER)
        night.tell(record("rooster", "sees-center", see=["rooster-phase"], who=who, roles=center).only_for(who))
        return [OwlMayPeek(), PlaceCenterCards()]


class PlaceCenterCards(Decision[Night]):
    verbs = ("put",)

    def asked(self, night: Night) -> tuple[Seat, ...]:
        return (night.seat_of("rooster"),)

    def prompt(self, night: Night, seat: Seat) -> Phrase:
        return phrase("ask-put", card=CENTER[0], role=night.animals[CENTER[0]])

    def openings(self, night: Night, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "put", (place,)) for place in PLACES]

    def slot(self, night: Night, move: Move) -> Slot | None:
        return (
            Slot(phrase("ask-put", card=CENTER[1], role=night.animals[CENTER[1]]), PLACES)
            if len(move.pieces) == 1
            else None
        )

    def check(self, night: Night, move: Move) -> Record | None:
        if len(move.pieces) == len(CENTER) and all(place in PLACES for place in move.pieces):
            return None
        return record("rooster", "put-where", see=["rooster-phase"])

    def make(self, night: Night, move: Move) -> Steps:
        for card, place in zip(CENTER, map(str, move.pieces), strict=True):
            night.places[card] = place
            night.tell(record("rooster", "puts", see=["rooster-phase"], who=move.seat, card=card, place=place))
        return ()
