"""What each card does once it is played from the hand or used as a location."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.engine.moves import Move, Piece, Seat
from tutor.engine.records import Phrase, Record, phrase, record
from tutor.engine.steps import Decision, Slot, Step, Steps
from tutor.games.zombie_town.rules.cards import DIRECTIONS, EXPLOSIVES, WEAPONS
from tutor.games.zombie_town.rules.flips import flip
from tutor.games.zombie_town.rules.life import heal
from tutor.games.zombie_town.rules.phases.draw import draw_cards
from tutor.games.zombie_town.rules.phases.explosion import arm
from tutor.games.zombie_town.rules.phases.weapons import attack, check_attack, check_faced, target_slot
from tutor.games.zombie_town.rules.state import Town

PUSHERS = ("shopping-cart", "supermarket")


def effect_slot(town: Town, card: str, pieces: Sequence[Piece]) -> Slot | None:
    if card in WEAPONS:
        return target_slot(town, card, pieces)
    if card in PUSHERS:
        return push_slot(town, pieces)
    if card == "town-speaker" and not pieces:
        return Slot(phrase("ask-speaker-direction"), DIRECTIONS)
    return None


def check_effect(town: Town, card: str, pieces: Sequence[Piece]) -> Record | None:
    if card in WEAPONS:
        return check_attack(town, card, pieces)
    if card in PUSHERS:
        return check_push(town, card, pieces)
    if card == "town-speaker":
        return None if len(pieces) == 1 and pieces[0] in DIRECTIONS else record(card, "speaker-which-way")
    return record(card, "takes-no-target", card=card) if pieces else None


def take_effect(town: Town, card: str, pieces: Sequence[Piece], see: Sequence[str] = ()) -> Steps:
    who = town.turn
    if card in WEAPONS:
        attack(town, card, pieces, see)
    elif card in PUSHERS:
        push(town, card, pieces, see)
    elif card in EXPLOSIVES:
        arm(town, card, see)
    elif card in ("survival-kit", "clinic"):
        heal(town, card, see)
    elif card == "skateboard":
        _ride_skateboard(town)
    elif card == "warehouse":
        town.tell(record(card, "opens-warehouse", see=see, quiet=True, who=who))
        draw_cards(town, who, 1, card, "warehouse-draw", see)
    elif card == "airdrop":
        town.tell(record(card, "airdrop", who=who))
        return [AirdropDraw(seat) for seat in town.living(who)]
    else:
        return _sound_speaker(town, str(pieces[0]))
    return ()


def push_slot(town: Town, pieces: Sequence[Piece]) -> Slot | None:
    if not pieces:
        return Slot(phrase("ask-zombie-to-send"), list(dict.fromkeys(town.active.zombies)))
    return Slot(phrase("ask-receiver", zombie=pieces[0]), town.opponents(town.turn)) if len(pieces) == 1 else None


def check_push(town: Town, rule: str, pieces: Sequence[Piece]) -> Record | None:
    if refusal := check_faced(town, rule, pieces[:1]):
        return refusal
    opponents = town.opponents(town.turn)
    if len(pieces) == 2 and pieces[1] in opponents:
        return None
    if len(pieces) == 2 and isinstance(pieces[1], Seat) and pieces[1] != town.turn:
        return record(rule, "receiver-is-out", see=["death"], other=pieces[1], others=opponents)
    return record(rule, "send-to-whom", others=opponents)


def push(town: Town, rule: str, pieces: Sequence[Piece], see: Sequence[str] = ()) -> None:
    zombie, seat = str(pieces[0]), Seat(pieces[1])
    town.active.zombies.remove(zombie)
    town.players[seat].zombies.append(zombie)
    also = ["priest-sends" if rule == "priest" else "card-sends"]
    town.tell(record(rule, "sends", see=see, also=also, who=town.turn, other=seat, cards=(zombie,), card=rule))


def _ride_skateboard(town: Town) -> None:
    test = flip(town)
    if not test.failed:
        town.dodges += ("skateboard",)
    key, outcome = ("skateboard-failed", "no-other-cost") if test.failed else ("skateboard-worked", "one-bite-fewer")
    town.tell(record("skateboard", key, also=[test.remark, outcome], who=town.turn, flip=test.cards))


@dataclass(frozen=True)
class AirdropDraw(Step[Town]):
    seat: Seat

    def run(self, town: Town) -> Steps:
        draw_cards(town, self.seat, 1, "airdrop", "airdrop-draw")
        return ()


def _sound_speaker(town: Town, direction: str) -> Steps:
    choice = SpeakerChoice(direction)
    key = "speaker" if choice.asked(town) else "speaker-unheard"
    town.tell(record("town-speaker", key, who=town.turn, direction=direction))
    return [choice] if choice.asked(town) else []


@dataclass(frozen=True)
class SpeakerChoice(Decision[Town]):
    direction: str
    chosen: tuple[tuple[Seat, str], ...] = ()

    verbs = ("send",)

    def asked(self, town: Town) -> tuple[Seat, ...]:
        answered = dict(self.chosen)
        return tuple(seat for seat in town.seats if town.players[seat].zombies and seat not in answered)

    def prompt(self, town: Town, seat: Seat) -> Phrase:
        return phrase("ask-zombie-for", other=town.opponents(seat, self.direction)[0])

    def openings(self, town: Town, seat: Seat) -> Iterable[Move]:
        return [Move(seat, "send", (zombie,)) for zombie in dict.fromkeys(town.players[seat].zombies)]

    def check(self, town: Town, move: Move) -> Record | None:
        faced = tuple(town.players[move.seat].zombies)
        if len(move.pieces) != 1 or move.pieces[0] not in faced:
            return record("town-speaker", "send-which", cards=faced)
        return None

    def make(self, town: Town, move: Move) -> Steps:
        choice = SpeakerChoice(self.direction, (*self.chosen, (move.seat, str(move.pieces[0]))))
        if choice.asked(town):
            return [choice]
        chosen = dict(choice.chosen)
        for seat, zombie in chosen.items():
            town.players[seat].zombies.remove(zombie)
        for seat in filter(chosen.__contains__, town.clockwise_from(town.turn)):
            receiver = town.opponents(seat, self.direction)[0]
            town.players[receiver].zombies.append(chosen[seat])
            town.tell(
                record(
                    "town-speaker", "sends", also=["speaker-sends"],
                    who=seat, other=receiver, cards=(chosen[seat],), direction=self.direction,
                )
            )  # fmt: skip
        return ()
