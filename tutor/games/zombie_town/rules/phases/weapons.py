"""Killing zombies with a weapon, or with a location that serves as one."""

from collections.abc import Sequence

from tutor.engine.moves import Piece
from tutor.engine.records import Record, names, phrase, record
from tutor.engine.steps import Slot
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, WEAPON_KINDS, WEAPONS, ZOMBIES, can_kill, kills
from tutor.games.zombie_town.rules.dealing import without
from tutor.games.zombie_town.rules.state import Town


def target_slot(town: Town, weapon: str, targets: Sequence[Piece]) -> Slot | None:
    player = town.active
    points = kills(player.character, weapon) - len(targets)
    if points <= 0:
        return None
    prompt = phrase("ask-more-targets" if targets else "ask-target", card=weapon, count=points)
    return Slot(
        prompt,
        list(dict.fromkeys(without(player.zombies, targets) or ())),
        optional=bool(targets),
        unordered=bool(targets),
    )


def check_faced(town: Town, rule: str, zombies: Sequence[Piece], see: Sequence[str] = ()) -> Record | None:
    """Refuse a move unless it names at least one zombie, and only ones that its player faces."""
    faced = tuple(town.active.zombies)
    if not faced:
        return record(rule, "no-zombies-faced", see=see)
    if not zombies:
        return record(rule, "name-a-zombie", see=see, cards=faced)
    if without(faced, zombies) is None:
        return record(rule, "not-faced", see=see, cards=faced)
    return None


def check_attack(town: Town, weapon: str, targets: Sequence[Piece]) -> Record | None:
    if refusal := check_faced(town, "weapon", targets, [weapon]):
        return refusal
    character = town.active.character
    for zombie in map(str, targets):
        if not can_kill(character, weapon, zombie):
            return _resisted(town, weapon, zombie)
    most = kills(character, weapon)
    if len(targets) <= most:
        return None
    see, also = ([weapon, character], ["bonus-included"]) if most > CARDS[weapon].kills else ([weapon], [])
    return record(
        "weapon", "too-many-targets", see=[*see, "card-icons"], also=[*also, "pick-fewer"],
        card=weapon, count=len(targets), most=most, role=character,
    )  # fmt: skip


def _resisted(town: Town, weapon: str, zombie: str) -> Record:
    player = town.active
    ready = [player.location] if player.location and town.location_status == "ready" else []
    usable = [card for card in player.hand if CARDS[card].type != "location"] + ready
    better = [card for card in usable if card in WEAPONS and can_kill(player.character, card, zombie)]
    kinds = tuple(kind for kind in WEAPON_KINDS if kind not in CARDS[zombie].resists)
    return record(
        "resistance", "resisted", see=[zombie, weapon], also=["try-weapon" if better else "needs-kind"],
        card=weapon, zombie=zombie, kind=CARDS[weapon].kind, better=better[0] if better else (), kinds=kinds,
    )  # fmt: skip


def attack(town: Town, weapon: str, targets: Sequence[Piece], see: Sequence[str]) -> None:
    player, card = town.active, CARDS[weapon]
    killed = tuple(map(str, targets))
    for zombie in killed:
        player.zombies.remove(zombie)
    town.discard.extend(killed)
    bonus = len(killed) > card.kills
    bypassed = tuple(zombie for zombie in ZOMBIES if zombie in killed and card.kind in CARDS[zombie].resists)
    spare = kills(player.character, weapon) - len(killed)
    see, also = [weapon, *see, *killed], []
    if bonus or (spare and CHARACTERS[player.character].bonus == card.kind):
        also.append("weapon-bonus")
    if bonus or bypassed:
        see.append(player.character)
    if bypassed:
        see.append("resistance")
        also.append("resistance-ignored")
    else:
        see.append("card-icons")
    if spare and player.zombies:
        also.append("points-lost")
    town.tell(
        record(
            "weapon", "kills", see=see, also=also, who=town.turn, cards=killed, card=weapon,
            most=card.kills, kind=card.kind, role=player.character, zombies=names(bypassed),
        )
    )  # fmt: skip
