"""The two skills that are paid for with a card: the Priest's and the Skate Boy's."""

from tutor.engine.moves import Move
from tutor.engine.records import Record, phrase, record
from tutor.engine.steps import Slot, Steps
from tutor.games.zombie_town.rules.cards import ZOMBIES
from tutor.games.zombie_town.rules.phases.effects import check_push, push, push_slot
from tutor.games.zombie_town.rules.state import Town

SKILLED = ("priest", "skate-boy")


def skill_slot(town: Town, move: Move) -> Slot | None:
    character = town.active.character
    if not move.pieces:
        return Slot(phrase(f"ask-{character}-price"), list(dict.fromkeys(town.active.hand)))
    return push_slot(town, move.pieces[1:]) if character == "priest" else None


def no_such_skill(character: str) -> Record:
    return record(character, "no-such-skill", see=["survival-phase", *SKILLED], role=character)


def check_skill(town: Town, move: Move) -> Record | None:
    player = town.active
    character = player.character
    if character not in SKILLED:
        return no_such_skill(character)
    if town.skill_used:
        return record(character, "skill-used", role=character)
    prices = tuple(card for card in player.hand if (card in ZOMBIES) == (character == "priest"))
    if not move.pieces or move.pieces[0] not in prices:
        return record(character, f"{character}-price", also=["could-pay" if prices else "cannot-pay"], cards=prices)
    if character == "priest":
        return check_push(town, character, move.pieces[1:])
    return record(character, "skate-boy-no-target") if move.pieces[1:] else None


def use_skill(town: Town, move: Move) -> Steps:
    player, price = town.active, str(move.pieces[0])
    town.skill_used = True
    player.give_up(price)
    town.discard.append(price)
    town.tell(record(player.character, f"{player.character}-pays", who=town.turn, cards=(price,)))
    if player.character == "priest":
        push(town, "priest", move.pieces[1:])
    else:
        town.dodges += ("skate-boy",)
    return ()
