"""What an entry says for one filling of its slots and one table's house rules, and the position that shows it."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from tutor.engine.records import Fact
from tutor.games import load_game
from tutor.i18n import Sentences, Words, msg
from tutor.learning.search.answers import Slot, Verdict
from tutor.learning.search.written.entries import Entry, entries, listed
from tutor.wording.narrator import Narrator

#: What is said of an answer that is not simply the rules, by its `basis`.
_FRAMES = {
    "ruling": msg("{answer} (Our ruling: the rules leave this open.)"),
    "advice": msg("The rules do not say. Our advice: {answer}"),
    "unsaid": msg("The rules do not say. {answer}"),
    "absent": msg("This game has no such thing. {answer}"),
}
BASES = ("rules", *_FRAMES)


class Case(NamedTuple):
    rule: str
    says: tuple[str, ...]
    yes: bool | None
    basis: str
    facts: Mapping[str, Fact]
    #: Parts of a table file, each of which lies over the one before. There are none if no position shows it.
    layers: tuple[Mapping[str, Any], ...]


def fillings(entry: Entry) -> Iterator[dict[str, str]]:
    """No name fills two slots at once."""
    return (
        dict(zip(entry.slots, names, strict=True))
        for names in product(*entry.slots.values())
        if len(set(names)) == len(names)
    )


def case_of(entry: Entry, slots: Mapping[str, str], rulings: Mapping[str, str]) -> Case | None:
    """None if those names make no question."""
    game = load_game(entry.game)
    rulings = game.with_defaults(rulings)
    holding = rulings | dict(slots)
    special: Mapping[str, Any] = next(
        (
            case
            for case in entry.data.get("case", ())
            if all(holding[key] in listed(wanted) for key, wanted in case["if"].items())
        ),
        {},
    )
    data = entry.data | dict(special)
    if data.get("skip") or len(set(slots.values())) < len(slots):
        return None
    rule, basis = data["rule"].format_map(slots), data.get("basis", "rules")
    layers = tuple(part["table"] for part in (entry.data, special) if "table" in part)
    layers = layers if data.get("table") else ()
    if isinstance(data["says"], str):
        yes = data.get("yes")
        return Case(rule, (data["says"],), yes if isinstance(yes, bool) else None, basis, slots, layers)
    if not (worked := game.work_out(entry.id, slots, rulings)):
        return None
    says = tuple(data["says"][key] for key in listed(worked.says))
    layers += (worked.table,) if worked.table else ()
    return Case(worked.rule or rule, says, worked.yes, basis, {**slots, **worked.facts}, layers)


def answer_to(
    game_id: str, entry_id: str, slots: Mapping[str, str], rulings: Mapping[str, str], polarity: bool | None = True
) -> Verdict | None:
    """`polarity` is whether the words typed have the same reply as the question shown, if that is known."""
    entry, narrator = entries(game_id)[entry_id], Narrator(game_id)
    if not (case := case_of(entry, slots, rulings)):
        return None
    text: Words = Sentences([narrator.fill(entry.message(sentence), case.facts) for sentence in case.says])
    if frame := _FRAMES.get(case.basis):
        text = frame.filled({"answer": text})
    is_sure = polarity is not None and case.yes is not None and case.basis not in ("advice", "unsaid")
    return Verdict(
        game_id,
        case.rule,
        narrator.fill(entry.asks, slots),
        text,
        case.yes == polarity if is_sure else None,
        is_specific=True,
        basis=case.basis,
        entry=entry_id,
        slots=tuple(Slot(name, slots[name], choices) for name, choices in entry.slots.items()),
        has_position=bool(case.layers),
    )


def choices_for(answer: Verdict, slot: str, rulings: Mapping[str, str]) -> dict[str, Verdict]:
    """Each name that makes a question in that slot, with its answer."""
    choices = entries(answer.game)[answer.entry].slots[slot]
    found = {name: answer_to(answer.game, answer.entry, answer.names | {slot: name}, rulings) for name in choices}
    return {name: each for name, each in found.items() if each}
