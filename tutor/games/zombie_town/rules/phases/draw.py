"""Phase 1, draw (抽牌)."""

from collections.abc import Iterable

from tutor.engine.moves import Move, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Decision, Step, Steps
from tutor.engine.viewers import PUBLIC
from tutor.games.zombie_town.rules.cards import CHARACTERS, SEED
from tutor.games.zombie_town.rules.life import heal
from tutor.games.zombie_town.rules.state import Town

DRAW_SKILLS = ("biker", "janitor", "nurse", "reporter", "grocer")


def draw_cards(
    town: Town, seat: Seat, wanted: int, rule: str, reason: str, see: Iterable[str] = (), *, quiet: bool = False
) -> int:
    """Draw into a hand, and return how many came. The other seats learn only that number."""
    cards = town.take(wanted)
    player = town.players[seat]
    player.hand.extend(cards)
    if cards:
        cover = record(
            rule, "draws-unseen", see=see, also=[reason], quiet=quiet,
            who=seat, role=player.character, count=len(cards), wanted=wanted,
        )  # fmt: skip
        town.tell(cover._replace(key="draws", facts={**cover.facts, "cards": cards}).only_for(seat, cover=cover))
    return len(cards)


class Draw(Step[Town]):
    def run(self, town: Town) -> Steps:
        character = town.active.character
        wanted = CHARACTERS[character].draws
        if character not in DRAW_SKILLS:
            draw_cards(town, town.turn, wanted, "draw-phase", "usual-draw")
            return ()
        if character == "janitor":
            _take_top_discard(town)
        drawn = draw_cards(town, town.turn, wanted, character, f"{character}-draw", ["draw-phase"])
        if character == "nurse":
            return [NurseHeals()]
        if character == "grocer" and drawn > SEED["grocer-keeps"]:
            return [GrocerDiscards()]
        if character == "reporter":
            if any(town.players[seat].hand for seat in town.opponents(town.turn)):
                return [ReporterSteals()]
            town.tell(record("reporter", "nothing-to-steal", who=town.turn))
        return ()


def _take_top_discard(town: Town) -> None:
    if not town.discard:
        town.tell(record("janitor", "no-discard-to-take", see=["draw-phase"], who=town.turn))
        return
    card = town.discard.pop()
    town.active.hand.append(card)
    town.active.noticed += ((card, PUBLIC),)
    town.tell(record("janitor", "takes-discard", see=["draw-phase"], who=town.turn, card=card))


class NurseHeals(Step[Town]):
    def run(self, town: Town) -> Steps:
        heal(town, "nurse")
        return ()


class OwnTurnDecision(Decision[Town]):
    def asked(self, town: Town) -> tuple[Seat, ...]:
        return (town.turn,)


class ReporterSteals(OwnTurnDecision):
    verbs = ("steal",)

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-steal")

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "steal", (other,)) for other in town.opponents(seat)]

    def check(self, town: Town, move: Move) -> Record | None:
        holders = tuple(seat for seat in town.opponents(move.seat) if town.players[seat].hand)
        victim = move.pieces[0] if len(move.pieces) == 1 else None
        if victim in holders:
            return None
        if isinstance(victim, Seat) and victim != move.seat:
            return record("reporter", "empty-handed", other=victim, others=holders)
        return record("reporter", "steal-from-whom", others=holders)

    def make(self, town: Town, move: Move) -> Steps:
        seat = Seat(move.pieces[0])
        victim = town.players[seat]
        card = victim.hand.pop(town.chance.below(len(victim.hand)))
        victim.noticed = ()
        town.active.hand.append(card)
        town.active.noticed += ((card, seat),)
        cover = record("reporter", "steals-unseen", who=move.seat, other=seat)
        stolen = record("reporter", "steals", who=move.seat, other=seat, cards=(card,))
        town.tell(stolen.only_for(move.seat, seat, cover=cover))
        return ()


class GrocerDiscards(OwnTurnDecision):
    verbs = ("discard",)

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-grocer")

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "discard", (card,)) for card in dict.fromkeys(town.active.hand)]

    def check(self, town: Town, move: Move) -> Record | None:
        new = tuple(town.active.hand[-CHARACTERS["grocer"].draws :])
        if len(move.pieces) != 1 or move.pieces[0] not in new:
            return record("grocer", "not-a-new-card", cards=new)
        return None

    def make(self, town: Town, move: Move) -> Steps:
        card = str(move.pieces[0])
        town.active.give_up(card)
        town.discard.append(card)
        town.tell(record("grocer", "grocer-discards", who=move.seat, cards=(card,)))
        return ()
