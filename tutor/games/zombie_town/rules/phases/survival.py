"""Phase 3, survival (生存): fight, then be bitten by whatever is left."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Slot, Step, Steps
from tutor.games.zombie_town.rules.cards import CARDS, EXPLOSIVES
from tutor.games.zombie_town.rules.life import CheckLife, discard_spent
from tutor.games.zombie_town.rules.phases.draw import OwnTurnDecision
from tutor.games.zombie_town.rules.phases.effects import check_effect, take_effect
from tutor.games.zombie_town.rules.phases.explosion import Explosives
from tutor.games.zombie_town.rules.phases.locations import check_use, use, use_openings, use_slot
from tutor.games.zombie_town.rules.phases.skills import SKILLED, check_skill, skill_slot, use_skill
from tutor.games.zombie_town.rules.state import Town


class Survival(Step[Town]):
    def run(self, town: Town) -> Steps:
        faced = tuple(town.active.zombies)
        also = ["faces-zombies" if faced else "faces-nothing"]
        town.tell(record("survival-phase", "survival-begins", also=also, quiet=True, who=town.turn, cards=faced))
        return [Fight(), ExplosivesBeforeBites(), Bites(), DiscardSpent()]


def check_playable(town: Town, move: Move) -> Record | None:
    """Why this is not a weapon or an item in its player's hand."""
    card = move.pieces[0] if move.pieces else None
    if not isinstance(card, str) or card not in CARDS:
        return record("survival-phase", "play-what")
    if CARDS[card].type == "zombie":
        return record("survival-phase", "zombie-not-played", see=["deal-zombies"], card=card)
    if CARDS[card].type == "location":
        return record("place-location", "location-not-played", see=["use-location", "survival-phase"], card=card)
    if card not in town.players[move.seat].hand:
        return record("survival-phase", "not-in-hand", see=[card], card=card)
    return None


@dataclass(frozen=True)
class Fight(OwnTurnDecision):
    moved: bool = False

    verbs = ("play", "use", "skill")

    def optional(self, town: Town) -> bool:
        return True

    def gives_way_to(self, town: Town, move: Move) -> bool:
        # Otherwise a mistyped seat would skip a whole turn.
        return self.moved or move.seat == town.turn

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        bites = len(town.active.zombies) - len(town.dodges)
        return phrase("ask-fight", count=bites) if bites > 0 else phrase("ask-fight-safe")

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        player = town.active
        plays = [
            Move(seat, "play", (card,)) for card in dict.fromkeys(player.hand) if CARDS[card].type in ("weapon", "item")
        ]
        return plays + use_openings(town) + ([Move(seat, "skill")] if player.character in SKILLED else [])

    def slot(self, town: Town, move: Move) -> Slot | None:
        if move.verb == "skill":
            return skill_slot(town, move)
        return None if move.verb == "play" and check_playable(town, move) else use_slot(town, move)

    def check(self, town: Town, move: Move) -> Record | None:
        if move.verb == "skill":
            return check_skill(town, move)
        if move.verb == "use":
            return check_use(town, move)
        return check_playable(town, move) or check_effect(town, str(move.pieces[0]), move.pieces[1:])

    def make(self, town: Town, move: Move) -> Steps:
        if move.verb != "play":
            return [*(use if move.verb == "use" else use_skill)(town, move), Fight(moved=True)]
        card = str(move.pieces[0])
        town.active.give_up(card)
        if card not in EXPLOSIVES:
            town.spent += (card,)
        return [*take_effect(town, card, move.pieces[1:]), Fight(moved=True)]


class ExplosivesBeforeBites(Step[Town]):
    def run(self, town: Town) -> Steps:
        timing, who = town.rulings["explosion-timing"], town.turn
        if town.armed and timing == "before-bites":
            town.tell(record("explosion-timing", "tests-first", who=who, card=town.armed[0]))
            return [Explosives()]
        if town.armed and timing == "after-bites" and len(town.active.zombies) > len(town.dodges):
            town.tell(record("explosion-timing", "bites-first", see=town.armed, who=who, card=town.armed[0]))
        return ()


@dataclass(frozen=True)
class Bites(Step[Town]):
    #: Bites still to land after a kit has fired.
    left: int = 0

    def run(self, town: Town) -> Steps:
        player, who = town.active, town.turn
        faced = tuple(player.zombies)
        dodged = town.dodges[: len(faced)]
        bites = self.left or len(faced) - len(dodged)
        if not faced:
            town.tell(record("survival-phase", "no-bites", quiet=True, who=who))
            return ()
        if not bites:
            earned, needed = len(town.dodges), len(faced)
            also = [*(["dodges-to-spare"] if earned > needed else []), "dodged-zombies-stay"]
            town.tell(
                record("bite", "all-dodged", see=dodged, also=also, who=who, cards=faced, count=earned, needed=needed)
            )
            return ()
        before = player.life
        lost = min(before, bites)
        player.life -= lost
        if self.left:
            see, also = ["kit-overkill"], ["bites-go-on"]
        else:
            see, also = [*faced, *dodged], ["still-in-front", *(["dodged"] if dodged else []), "zombies-stay"]
        town.tell(
            record(
                "bite", "bitten", see=see, also=also, who=who, count=lost, before=before, after=player.life,
                cards=faced, faced=len(faced), dodged=len(dodged), left=bites,
            )
        )  # fmt: skip
        overkill = bites - lost
        per_point = overkill and town.rulings["kit-overkill"] == "per-point"
        return [CheckLife(who, overkill), *([Bites(overkill)] if per_point else [])]


class DiscardSpent(Step[Town]):
    def run(self, town: Town) -> Steps:
        discard_spent(town)
        return ()
