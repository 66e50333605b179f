"""Works out the regular families of the lookup's answers from the cards, each with the position that shows it."""

from collections.abc import Callable, Mapping
from typing import Any

from tutor.engine.questions import Worked
from tutor.engine.records import Fact, names
from tutor.games.zombie_town.rules.cards import (
    CARDS,
    CHARACTERS,
    EXPLOSIVES,
    WEAPON_KINDS,
    ZOMBIES,
    can_kill,
    kills,
    printed_life,
    resists,
)
from tutor.games.zombie_town.rules.questions import ANYONE, SAMPLES

_Slots = Mapping[str, str]
#: Enough flips that are not zombies for everyone's explosion test, and one that fails any test.
_SAFE, _FAILS = ["airdrop", "clinic", "warehouse"], ["normal"]


def _table(role: str, seat: Mapping[str, Any], expect: Mapping[str, Any], **more: Any) -> dict[str, Any]:
    others = [{"character": name} for name in CHARACTERS if name != role][:2]
    return {"phase": "survival", "seat": [{"character": role, **seat}, *others], "expect": expect, **more}


def _attack(role: str, card: str, zombies: list[str], refused_by: str = "") -> dict[str, Any]:
    is_location = CARDS[card].type == "location"
    held: dict[str, Any] = {"location": card} if is_location else {"hand": [card]}
    move = " ".join(["Ann", "use" if is_location else "play", card, *([] if card in EXPLOSIVES else zombies)])
    expect: dict[str, Any] = {"refused_by": refused_by} if refused_by else {"Ann": {"zombies": []}}
    return _table(role, {"zombies": zombies, **held}, expect, deck=_SAFE, moves=[move])


def _deadly(role: str, zombie: str) -> tuple[str, ...]:
    return tuple(kind for kind in WEAPON_KINDS if kind not in resists(role, zombie))


def _ignorers(zombie: str) -> Fact:
    return names(name for name, character in CHARACTERS.items() if zombie in character.ignores)


def _has_ignorers(zombie: str) -> bool:
    return any(zombie in character.ignores for character in CHARACTERS.values())


def _works_on(slots: _Slots, _: _Slots) -> Worked:
    role, zombie = slots.get("role", ANYONE), slots["zombie"]
    card = slots.get("weapon") or SAMPLES[slots["kind"]]
    dies, kind = can_kill(role, card, zombie), CARDS[card].kind
    if kind == "explosive":
        says = "explodes"
    elif dies:
        says = "fears" if can_kill(ANYONE, card, zombie) else "ignores"
    else:
        says = "resists-most" if "role" not in slots and _has_ignorers(zombie) else "resists"
    facts = {"kind": kind, "kinds": _deadly(role, zombie), "roles": _ignorers(zombie)}
    return Worked(says, dies, facts, _attack(role, card, [zombie], "" if dies else "resistance"))


def _both(slots: _Slots, _: _Slots) -> Worked:
    card, zombies = slots["weapon"], [slots["zombie"], slots["other"]]
    if tough := [zombie for zombie in zombies if not can_kill(ANYONE, card, zombie)]:
        facts = {"tough": tough[0], "kind": CARDS[card].kind, "roles": _ignorers(tough[0])}
        says = "resists-most" if _has_ignorers(tough[0]) else "resists"
        return Worked(says, False, facts, _attack(ANYONE, card, zombies, "resistance"), tough[0])
    if CARDS[card].kills < len(zombies):
        return Worked("one", False, {}, _attack(ANYONE, card, zombies, "weapon"))
    return Worked("both", True, {}, _attack(ANYONE, card, zombies))


def _killers(slots: _Slots, _: _Slots) -> Worked:
    role, zombie = slots.get("role", ANYONE), slots["zombie"]
    kinds = _deadly(role, zombie)
    says = "any" if kinds == WEAPON_KINDS else "most" if "role" not in slots and _has_ignorers(zombie) else "some"
    facts = {"kinds": kinds, "roles": _ignorers(zombie)}
    return Worked(says, None, facts, _attack(role, SAMPLES[kinds[0]], [zombie]))


def _ignored_by(slots: _Slots, _: _Slots) -> Worked:
    zombie = slots["zombie"]
    if not CARDS[zombie].resists:
        return Worked("everyone")
    role = next((name for name, character in CHARACTERS.items() if zombie in character.ignores), "")
    table = _attack(role or ANYONE, SAMPLES[CARDS[zombie].resists[0]], [zombie], "" if role else "resistance")
    return Worked("some" if role else "nobody", None, {"roles": _ignorers(zombie)}, table)


def _ignores(slots: _Slots, _: _Slots) -> Worked:
    if not (zombies := CHARACTERS[slots["role"]].ignores):
        return Worked("none")
    table = _attack(slots["role"], SAMPLES[CARDS[zombies[0]].resists[0]], [zombies[0]])
    return Worked("some", None, {"zombies": names(zombies)}, table)


def _victims(slots: _Slots, _: _Slots) -> Worked:
    card = slots.get("weapon") or SAMPLES[slots["kind"]]
    if not (tough := [zombie for zombie in ZOMBIES if not can_kill(ANYONE, card, zombie)]):
        return Worked("all", table=_attack(ANYONE, card, list(ZOMBIES[-3:])))
    return Worked("most", None, {"zombies": names(tough)}, _attack(ANYONE, card, tough[:1], "resistance"))


def _strength(slots: _Slots, _: _Slots) -> Worked:
    role, card = slots.get("role", ANYONE), slots["weapon"]
    if card in EXPLOSIVES:
        return Worked("all", table=_attack(role, card, ["normal"] * 2), rule=card)
    count = kills(role, card)
    is_location = "role" not in slots and CARDS[card].type == "location"
    says = "bonus" if count > CARDS[card].kills else "location" if is_location else "usual"
    return Worked(says, None, {"count": count, "kind": CARDS[card].kind}, _attack(role, card, ["normal"] * count))


def _compared(slots: _Slots, _: _Slots) -> Worked:
    one, other = CARDS[slots["weapon"]], CARDS[slots["other"]]
    facts: dict[str, Fact] = {"kind": one.kind, "count": one.kills, "other_kind": other.kind, "most": other.kills}
    return Worked("kills" if one.kind == other.kind else "kinds", None, facts)


def _of_kind(slots: _Slots, _: _Slots) -> Worked:
    return Worked("cards", None, {"cards": names(name for name, card in CARDS.items() if card.kind == slots["kind"])})


def _copies(slots: _Slots, _: _Slots) -> Worked:
    return Worked("copies", None, {"count": CARDS[slots["card"]].copies})


def _life(slots: _Slots, rulings: _Slots) -> Worked:
    life = printed_life(slots["role"], rulings)
    return Worked("life", None, {"life": life}, _table(slots["role"], {}, {"Ann": {"life": life}}, until="choice"))


def _tested(test: str, role: str, seat: Mapping[str, Any], **more: Any) -> Worked:
    """The next card would fail the test, so it stays on the deck only for a character who skips it."""
    skips = CHARACTERS[role].skips == test
    expect = {"deck": _FAILS, "fired": [role]} if skips else {"fired": [test]}
    table = _table(role, seat, expect, deck=_FAILS, **more)
    return Worked("skips" if skips else "tests", not skips, {}, table, role if skips else test)


def _hides(slots: _Slots, _: _Slots) -> Worked:
    return _tested("hiding-test", slots["role"], {"location": "clinic"}, phase="hiding", until="choice")


def _explodes(slots: _Slots, _: _Slots) -> Worked:
    return _tested("explosion-test", slots["role"], {"hand": ["molotov"]}, moves=["Ann play molotov"])


def _is_infected(slots: _Slots, _: _Slots) -> Worked:
    return _tested("infection-test", slots["role"], {"zombies": ["animal"]}, moves=["Ann done"])


#: By the ids in seeds/zombie-town/answers/.
FAMILIES: Mapping[str, Callable[[_Slots, _Slots], Worked]] = {
    "weapon-on-zombie": _works_on,
    "kind-on-zombie": _works_on,
    "role-weapon-on-zombie": _works_on,
    "role-kind-on-zombie": _works_on,
    "weapon-on-two": _both,
    "what-kills": _killers,
    "role-against-zombie": _killers,
    "who-ignores": _ignored_by,
    "role-ignores": _ignores,
    "weapon-victims": _victims,
    "kind-victims": _victims,
    "weapon-strength": _strength,
    "what-weapon-is": _strength,
    "role-weapon-strength": _strength,
    "weapons-compared": _compared,
    "cards-of-kind": _of_kind,
    "copies-of": _copies,
    "role-life": _life,
    "role-hiding-test": _hides,
    "role-explosion-test": _explodes,
    "role-infection-test": _is_infected,
}
