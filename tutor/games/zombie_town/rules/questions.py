"""Answers a question by setting up the position that it names, and playing it."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import SEATS, Move
from tutor.engine.position import Position
from tutor.engine.questions import Answer, Query
from tutor.engine.records import Fact, Phrase, names, phrase
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, EXPLOSIVES, WEAPON_KINDS, printed_life
from tutor.games.zombie_town.rules.phases.discard import hand_limit
from tutor.games.zombie_town.rules.state import Town

#: Stands in when no character is named.
ANYONE = next(name for name, character in CHARACTERS.items() if not character.ignores and not character.bonus)
#: Stands in for each kind of weapon.
SAMPLES = {card.kind: name for name, card in CARDS.items() if card.type == "weapon"}
#: Cards that pass and fail an explosion test.
_PASSES, _FAILS = "airdrop", "normal"
_ARMS, _WHO = "(<weapon>|<kind>)", "(<as>? <role>)?"
_KILL = "(<kill>|<killable>|<works>|<rid>)"
#: Words that may stand anywhere in a question, and more that change nothing when it is not one of yes or no.
_ANYWHERE = ("can", "will", "does", "must", "only_then", "should", "want", "have", "me", "my", "we")
_IF_OPEN = (*_ANYWHERE, "several", "now", "still")
# The order matters: "the Cop uses the axe" and "the axe on Mei's Cop" are other questions.
_ATTACKS = (
    f"{_WHO} (<use>|<with>)* {_ARMS} <use>? ({_KILL}|<on>)+ <zombie> {_KILL}? (<as><role>)?",
    f"{_WHO} {_KILL} <zombie> (<use>|<with>)+ {_ARMS} {_KILL}? (<as><role>)?",
    f"<zombie> (<use>|<by>) {_ARMS} {_KILL}",
    f"<zombie> (<kill> <by> | <dies> (<by>|<with>)? | <fears>) {_ARMS}",
    f"{_ARMS} <on> <zombie> <use> {_KILL}?",
    f"{_WHO} <shoot> <zombie> (<as><role>)?",
)
_KILLERS = (
    f"{_WHO} <use>? <what> <use>? ({_KILL}|<on>)+ <zombie> <with>? (<as><role>)?",
    f"<what> {_WHO} <use>? ({_KILL}|<on>)+ <zombie> <with>?",
    f"{_WHO} ({_KILL} <zombie> <use>? <what> {_KILL}? | <zombie> <use>? <what> {_KILL} | <zombie> <use> <what>)",
    "<what>? <zombie> <fears> <what> | <what> <zombie> <fears>",
)
# They would read as other questions, but ask what a zombie can do, or when.
_OTHER_MATTERS = (
    f".* ({_KILL}|<on>) (<me>|<we>) (<can>|<does>)*",
    "(<can>|<will>|<does>) <zombie> <use> .* | <zombie> <will> <use> .*",
    "<when> (<can>|<will>|<does>|<must>) .* | .* <many> <when> .*",
)
# It must be the weapon that is needed: "do you need to be the Biker to shoot the Cop?" is another question.
_NEEDS = (
    f".* {_ARMS} <only_then> .*",
    f".* <must> <me>? ((<use>|<with>|<have>)* {_ARMS} | <kill> <my>? <zombie> <with> | <shoot>) .*",
)
_LIFE = "<number><life> | <life><number>"
_KEEP = "(<keep>|<hold>)"
_LIMIT = (
    f"(<many> <cards>? {_KEEP} <cards>? | {_KEEP} <many> <cards>? | <what>? <limit> {_KEEP}? (<what>|<many><cards>?)?)"
)


def answer(game: AnyGame, question: Query) -> Answer | None:
    roles, zombies = question.named("role"), question.named("zombie")
    if len(roles) > 1 or question.is_about_two_people or question.fits(*_OTHER_MATTERS):
        return None
    role = roles[0] if roles else question.asker
    if question.fits(*_ATTACKS, ignoring=_ANYWHERE):
        arms = next(iter(question.named("weapon", "kind")), "gun")
        if (verb := _verb(question)) == "need":
            return _need(game, question, role, arms, zombies[0])
        return _attack(game, question, verb, role, arms, zombies[0]) if verb else None
    if question.fits(*_KILLERS, ignoring=[*_IF_OPEN, "any_weapon"]):
        return _killers(game, question, role, zombies[0])
    return _hand_limit(game, question, role)


def _verb(question: Query) -> str | None:
    """What is asked about an attack. None if it is advice, or what somebody holds, or could be two things."""
    if question.named("only_then"):
        return "need" if question.fits(_NEEDS[0]) and not question.fits(".* (<must>|<want>) <as>? <role> .*") else None
    if question.named("should") or (question.named("have") and not question.named("can")):
        return None
    if question.named("must"):
        # In "I need to kill the Cop, will a bat work?" it is not the bat that is needed.
        is_clear = question.fits(*_NEEDS) and not question.named("can", "will", "killable", "works", "fears")
        return "need" if is_clear else None
    if verb := next((verb for verb in ("fears", "can", "works", "killable") if question.named(verb)), None):
        return verb
    # "Would you use a Molotov on it?" asks for advice.
    if question.named("me", "we", "want") or (question.named("use") and not question.named("kill", "dies")):
        return None
    return "will" if question.named("will") else "killable"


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


def _deadly(game: AnyGame, rulings: Mapping[str, str], role: str, zombie: str) -> tuple[str, ...]:
    return tuple(kind for kind in WEAPON_KINDS if _dies(game, rulings, role or ANYONE, kind, zombie))


def _asked(key: str, role: str, **facts: Fact) -> Phrase:
    return Phrase(key, {"role": role, **facts} if role else facts)


def _attack(game: AnyGame, question: Query, verb: str, role: str, arms: str, zombie: str) -> Answer:
    rulings, kind = question.rulings, arms if arms in WEAPON_KINDS else CARDS[arms].kind
    usually = _dies(game, rulings, ANYONE, arms, zombie)
    dies = _dies(game, rulings, role, arms, zombie) if role else usually
    asked = _asked(verb, role, zombie=zombie, arms=(arms,))
    parts = list(_resistance("resists" if not dies else "fears" if usually else "overcomes", arms, kind, zombie))
    if role and dies != usually:
        parts.append(phrase("ignores", role=role))
    elif role:
        parts.append(phrase("holds-for" if dies else "no-exception", role=role))
    if not dies:
        parts += _what_kills(game, rulings, role, zombie)
    if verb == "fears":
        # That is on the zombie's card, whoever asks.
        return Answer(zombie, asked, parts, "yes" if usually else "no")
    if not role and not dies and any(_dies(game, rulings, each, arms, zombie) for each in question.lives):
        return Answer(zombie, asked, [phrase("depends"), *parts])
    users = [role] if role else CHARACTERS
    if dies and kind == "explosive" and not all(_dies(game, rulings, each, arms, zombie, _FAILS) for each in users):
        return Answer(zombie, asked, parts, "yes-if-passed")
    return Answer(zombie, asked, parts, "yes" if dies else "no")


def _resistance(key: str, arms: str, kind: str, zombie: str) -> Iterator[Phrase]:
    card_type = CARDS[arms].type if arms in CARDS else ""
    yield phrase(f"{key}-{kind}" if card_type == "weapon" else key, zombie=zombie, kind=kind, card=arms)
    if card_type in ("item", "location"):
        yield phrase(card_type, card=arms, kind=kind)


def _what_kills(game: AnyGame, rulings: Mapping[str, str], role: str, zombie: str) -> Iterator[Phrase]:
    kinds = _deadly(game, rulings, role, zombie)
    yield phrase("killers-for" if role else "killers", zombie=zombie, kinds=kinds, role=role)
    if not role and (spared := tuple(kind for kind in WEAPON_KINDS if kind not in kinds)):
        able = [name for name in CHARACTERS if all(_dies(game, rulings, name, kind, zombie) for kind in spared)]
        if able:
            yield phrase("exceptions", roles=names(able), kinds=spared)


def _need(game: AnyGame, question: Query, role: str, arms: str, zombie: str) -> Answer:
    is_needed = _deadly(game, question.rulings, role, zombie) == (arms,)
    if is_needed and not question.named("kill", "killable"):
        # Nobody has to attack, and there are other ways to be rid of a zombie.
        return _killers(game, question, role, zombie)
    parts = list(_what_kills(game, question.rulings, role, zombie))
    parts += [phrase("explosives", cards=EXPLOSIVES)] if arms in EXPLOSIVES else []
    return Answer(zombie, _asked("need", role, zombie=zombie, arms=(arms,)), parts, "yes" if is_needed else "no")


def _killers(game: AnyGame, question: Query, role: str, zombie: str) -> Answer:
    parts = list(_what_kills(game, question.rulings, role, zombie))
    if question.named("rid"):
        passing = phrase("passing", cards=("shopping-cart", "supermarket", "town-speaker"), role="priest")
        return Answer(zombie, _asked("rid", role, zombie=zombie), [*parts, passing])
    if question.named("fears"):
        usual = list(_what_kills(game, question.rulings, "", zombie))
        return Answer(zombie, phrase("weakness", zombie=zombie), usual)
    return Answer(zombie, _asked("killers", role, zombie=zombie), parts)


def _hand_limit(game: AnyGame, question: Query, role: str) -> Answer | None:
    asks = f"({_LIMIT} | {_KEEP}<number><cards>)"
    spare = [*_IF_OPEN, "most", "left", "when", "in_hand", "as", "role"]
    numbers, held = [int(number) for number in question.named("number")], question.count_of("cards")
    if role in question.lives and question.fits(asks, ignoring=spare):
        numbers.append(question.lives[role])
    elif not question.fits(f"({_LIFE}) {asks}", f"{asks} ({_LIFE})", ignoring=[*spare, "with", "on"]):
        return None
    if held is not None:
        numbers.remove(held)
    life, ruling = numbers[0], question.rulings["hand-limit"]
    character = role or max(CHARACTERS, key=lambda name: printed_life(name, question.rulings))
    if not 0 < life <= printed_life(character, question.rulings):
        return None
    how_many = _asked("limit", role, life=life)
    if ruling == "printed-life" and not role:
        return Answer("hand-limit", how_many, [phrase("limit-by-character")])
    limit = hand_limit(cast(Town, _table(game, question.rulings, character=character, life=life).state))
    parts = [phrase("limit", life=life, limit=limit), phrase(f"limit-{ruling}", role=character)]
    if held is None or not _is_plain(question):
        return Answer("hand-limit", how_many, parts)
    if question.named("must"):
        return Answer("hand-limit", _asked("must-keep", role, life=life, count=held), [*parts, phrase("fewer")], "no")
    return Answer("hand-limit", _asked("keep", role, life=life, count=held), parts, "yes" if held <= limit else "no")


def _is_plain(question: Query) -> bool:
    """Whether keeping so many cards is asked about as allowed or as required, not as the most, wise or for now."""
    if question.named("most", "only_then", "should", "now", "hold") or question.fits(
        ".* <left> <keep>? <number> <cards> .*"
    ):
        return False
    if question.named("must"):
        # In "do I need 3 life to keep 3 cards?" it is the life that is needed.
        return not question.named("can") and question.fits(".* <must> <me>? <keep> .*")
    return bool(question.named("can"))
