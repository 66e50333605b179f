"""Phase 6, discard (棄牌)."""

from collections.abc import Iterable

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Step, Steps
from tutor.games.zombie_town.rules.cards import CHARACTERS
from tutor.games.zombie_town.rules.phases.draw import OwnTurnDecision
from tutor.games.zombie_town.rules.state import Town


def hand_limit(town: Town) -> int:
    return town.active.life if town.rulings["hand-limit"] == "current-life" else town.printed_life(town.turn)


def limit_record(town: Town, rule: str, key: str, *, quiet: bool = False, cards: tuple[str, ...] = ()) -> Record:
    """A record whose reason is the active player's hand limit."""
    player, ruling = town.active, town.rulings["hand-limit"]
    held = len(player.hand) + len(cards)
    see, also = ["discard-phase"], [f"limit-{ruling}"]
    if held > player.life < town.printed_life(town.turn):
        see.append("hand-limit")
    if player.character == "scientist" and ruling == "printed-life" and held > CHARACTERS["scientist"].life:
        see.append("scientist-life")
    return record(
        rule, key, see=see, also=also, quiet=quiet,
        who=town.turn, held=held, limit=hand_limit(town), count=held - hand_limit(town), cards=cards,
    )  # fmt: skip


class DiscardPhase(Step[Town]):
    def run(self, town: Town) -> Steps:
        extra = len(town.active.hand) - hand_limit(town)
        if extra <= 0:
            town.tell(limit_record(town, "discard-phase", "within-limit", quiet=True))
            return ()
        town.tell(limit_record(town, "hand-limit", "over-limit"))
        return [DiscardOne()] * extra


class DiscardOne(OwnTurnDecision):
    verbs = ("discard",)

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-discard", count=len(town.active.hand) - hand_limit(town))

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "discard", (card,)) for card in dict.fromkeys(town.active.hand)]

    def check(self, town: Town, move: Move) -> Record | None:
        if len(move.pieces) != 1 or move.pieces[0] not in town.active.hand:
            return record("hand-limit", "discard-what", see=["discard-phase"], cards=tuple(town.active.hand))
        return None

    def make(self, town: Town, move: Move) -> Steps:
        card = str(move.pieces[0])
        town.active.give_up(card)
        town.discard.append(card)
        town.tell(limit_record(town, "hand-limit", "discards", cards=(card,)))
        return ()
