"""Phase 5, move (移動): deal the zombies in hand, then perhaps place a location."""

from collections.abc import Iterable

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Slot, Step, Steps
from tutor.games.zombie_town.rules.cards import LOCATIONS
from tutor.games.zombie_town.rules.dealing import Deal
from tutor.games.zombie_town.rules.phases.draw import OwnTurnDecision
from tutor.games.zombie_town.rules.phases.locations import check_use, use, use_openings, use_slot
from tutor.games.zombie_town.rules.state import Town


class MovePhase(Step[Town]):
    def run(self, town: Town) -> Steps:
        who = town.turn
        town.tell(record("move-phase", "move-begins", quiet=True, who=who))
        if town.active.zombies_in_hand:
            return [Deal(who, "move-phase"), Relocate()]
        town.tell(record("move-phase", "nothing-to-deal", quiet=True, who=who).only_for(who))
        return [Relocate()]


class Relocate(OwnTurnDecision):
    verbs = ("use", "place")

    def optional(self, town: Town) -> bool:
        return True

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-location")

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "place", (card,)) for card in town.active.hand if card in LOCATIONS] + use_openings(town)

    def slot(self, town: Town, move: Move) -> Slot | None:
        return use_slot(town, move) if move.verb == "use" else None

    def check(self, town: Town, move: Move) -> Record | None:
        if move.verb == "use":
            return check_use(town, move)
        held = tuple(card for card in town.active.hand if card in LOCATIONS)
        if len(move.pieces) == 1 and move.pieces[0] in held:
            return None
        return record("place-location", "place-what", also=["could-place" if held else "none-to-place"], cards=held)

    def make(self, town: Town, move: Move) -> Steps:
        if move.verb == "use":
            return [*use(town, move), self]
        player, card = town.active, str(move.pieces[0])
        old = player.location
        player.give_up(card)
        player.location, town.location_status = card, "new"
        if old:
            town.discard.append(old)
        key = "replaces" if old else "places"
        town.tell(
            record(
                "place-location",
                key,
                see=["move-phase"],
                also=["test-next-turn"],
                who=town.turn,
                card=card,
                old=old or (),
            )
        )
        return ()
