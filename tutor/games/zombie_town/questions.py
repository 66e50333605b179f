"""Answers a question by setting up the position that it names, and playing it."""

from collections.abc import Mapping
from typing import Any, cast

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move
from tutor.engine.position import Position
from tutor.engine.questions import Answer, Query
from tutor.engine.records import Phrase, Record, names, phrase
from tutor.games.zombie_town.cards import CARDS, CHARACTERS, EXPLOSIVES, WEAPON_KINDS, printed_life
from tutor.games.zombie_town.discard import hand_limit
from tutor.games.zombie_town.state import Town

#: Stands in when no character is named.
ANYONE = next(name for name, character in CHARACTERS.items() if not character.ignores and not character.bonus)
#: Stands in for each kind of weapon.
SAMPLES = {card.kind: name for name, card in CARDS.items() if card.type == "weapon"}
#: Cards that pass and fail an explosion test.
_PASSES, _FAILS = "airdrop", "normal"
_ARMS, _WHO = "(<weapon>|<kind>)", "(<as>? <role>)?"
# The order matters: "the Cop uses the axe" and "the axe on Mei's Cop" are other questions.
_ATTACKS = (
    f"{_WHO} (<use>|<with>)* {_ARMS} <use>? (<kill>|<on>)+ <zombie> <kill>? (<as><role>)?",
    f"{_WHO} <kill> <zombie> (<use>|<with>)+ {_ARMS} <kill>? (<as><role>)?",
    f"<zombie> (<use>|<by>) {_ARMS} <kill>",
    f"<zombie> (<kill> <by> | <dies> (<by>|<with>)? | <fears>) {_ARMS}",
    f"{_ARMS} <on> <zombie> <use> <kill>?",
    f"{_WHO} <shoot> <zombie> (<as><role>)?",
)
_KILLERS = (
    f"{_WHO} <use>? <what> <use>? (<kill>|<on>)+ <zombie> <with>? (<as><role>)?",
    f"<what> {_WHO} <use>? (<kill>|<on>)+ <zombie> <with>?",
    f"{_WHO} <kill>? <zombie> <use>? <what> <kill>?",
    "<what>? <zombie> <fears> <what> | <what> <zombie> <fears>",
)
# They would read as attacks, but ask what a zombie can do.
_ZOMBIE_ACTS = (".* (<kill>|<on>) <me> <can>*", "<can> <zombie> <use> .*")
_LIFE = "<number><life> | <life><number>"
_LIMIT = "(<many> <cards>? <keep> <cards>? | <keep> <many> <cards>? | <what>? <limit> <keep>? (<what>|<many><cards>?)?)"


def answer(game: AnyGame, question: Query) -> Answer | None:
    roles, zombies = question.named("role"), question.named("zombie")
    if len(roles) > 1 or question.fits(*_ZOMBIE_ACTS):
        return None
    role = roles[0] if roles else None
    if question.fits(*_ATTACKS, ignoring=["can", "me"]):
        arms = next(iter(question.named("weapon", "kind")), "gun")
        return _attack(game, question.rulings, role, arms, zombies[0])
    if question.fits(*_KILLERS, ignoring=["can", "me", "any_weapon"]):
        return _killers(game, question.rulings, role, zombies[0])
    return _hand_limit(game, question, role)


def _table(game: AnyGame, rulings: Mapping[str, str], top: str = _PASSES, **seat: Any) -> Match:
    others = [{"character": name} for name in CHARACTERS if name != seat["character"]][:2]
    position = Position(("A", "B", "C"), [seat, *others], {"deck": [top]}, rulings, phase="survival")
    match = Match(game, game.start(position))
    match.run()
    return match


def _dies(game: AnyGame, rulings: Mapping[str, str], role: str, arms: str, zombie: str, top: str = _PASSES) -> bool:
    card = SAMPLES.get(arms, arms)
    is_location = CARDS[card].type == "location"
    held: dict[str, Any] = {"location": card} if is_location else {"hand": [card]}
    match = _table(game, rulings, top, character=role, zombies=[zombie], **held)
    if match.make(Move(SEATS[0], "use" if is_location else "play", (card,) if card in EXPLOSIVES else (card, zombie))):
        return False
    if card in EXPLOSIVES:
        match.run()
        match.pass_decision()
        match.run()
    return not cast(Town, match.state).players[0].zombies


def _attack(game: AnyGame, rulings: Mapping[str, str], role: str | None, arms: str, zombie: str) -> Answer:
    kind = arms if arms in WEAPON_KINDS else CARDS[arms].kind
    usually = _dies(game, rulings, ANYONE, arms, zombie)
    dies = _dies(game, rulings, role, arms, zombie) if role else usually
    users = [role] if role else CHARACTERS
    needs_luck = (
        dies and kind == "explosive" and not all(_dies(game, rulings, each, arms, zombie, _FAILS) for each in users)
    )
    key = "resists" if not dies else "fears" if usually else "overcomes"
    parts: list[Phrase | Record] = [
        phrase("yes-if-passed" if needs_luck else "yes" if dies else "no"),
        phrase(key if arms == kind else f"{key}-{kind}", zombie=zombie, kind=kind, card=arms),
    ]
    if role:
        parts.append(phrase({"resists": "no-exception", "fears": "holds-for"}.get(key, "ignores"), role=role))
    elif not dies and (able := [name for name in CHARACTERS if _dies(game, rulings, name, arms, zombie)]):
        parts.append(phrase("exceptions", roles=names(able)))
    return Answer(zombie, parts, dies)


def _killers(game: AnyGame, rulings: Mapping[str, str], role: str | None, zombie: str) -> Answer:
    kinds = tuple(kind for kind in WEAPON_KINDS if _dies(game, rulings, role or ANYONE, kind, zombie))
    parts = [phrase("killers-for" if role else "killers", zombie=zombie, kinds=kinds, role=role or ())]
    if not role and (spared := [kind for kind in WEAPON_KINDS if kind not in kinds]):
        able = [name for name in CHARACTERS if all(_dies(game, rulings, name, kind, zombie) for kind in spared)]
        parts += [phrase("exceptions", roles=names(able))] if able else []
    return Answer(zombie, parts)


def _hand_limit(game: AnyGame, question: Query, role: str | None) -> Answer | None:
    asks = f"({_LIMIT} | <keep><number><cards>)"
    numbers, held = [int(number) for number in question.named("number")], question.count_of("cards")
    if role and role in question.lives and question.fits(asks, ignoring=["can", "role"]):
        numbers.append(question.lives[role])
    elif not question.fits(
        f"({_LIFE}) {asks}", f"{asks} ({_LIFE})", ignoring=["can", "me", "with", "on", "as", "role"]
    ):
        return None
    if held is not None:
        numbers.remove(held)
    life, ruling = numbers[0], question.rulings["hand-limit"]
    character = role or max(CHARACTERS, key=lambda name: printed_life(name, question.rulings))
    if not 0 < life <= printed_life(character, question.rulings):
        return None
    if ruling == "printed-life" and not role:
        return Answer("hand-limit", [phrase("limit-by-character")])
    limit = hand_limit(cast(Town, _table(game, question.rulings, character=character, life=life).state))
    parts = [phrase("limit", life=life, limit=limit), phrase(f"limit-{ruling}", role=character)]
    if held is None:
        return Answer("hand-limit", parts)
    return Answer("hand-limit", [phrase("yes" if held <= limit else "no"), *parts], held <= limit)
