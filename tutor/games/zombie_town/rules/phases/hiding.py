"""Phase 2, the hiding test (躲藏測試)."""

from tutor.engine.records import record
from tutor.engine.steps import Step, Steps
from tutor.games.zombie_town.rules.cards import CHARACTERS
from tutor.games.zombie_town.rules.flips import flip
from tutor.games.zombie_town.rules.state import Town


class HidingTest(Step[Town]):
    def run(self, town: Town) -> Steps:
        player, who = town.active, town.turn
        location = player.location
        if location is None:
            town.tell(record("hiding-phase", "nowhere-to-hide", quiet=True, who=who))
            return ()
        town.location_status = "ready"
        if CHARACTERS[player.character].skips == "hiding-test":
            town.tell(
                record(player.character, "hiding-skipped", see=["hiding-test", "hiding-phase"], who=who, card=location)
            )
            return ()
        test = flip(town)
        if test.failed:
            player.location = None
            town.discard.append(location)
        key, outcome = ("hiding-failed", "location-found") if test.failed else ("hiding-passed", "location-ready")
        town.tell(
            record(
                "hiding-test",
                key,
                see=["hiding-phase"],
                also=[test.remark, outcome],
                who=who,
                card=location,
                flip=test.cards,
            )
        )
        return ()
