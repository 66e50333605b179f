"""The rule catalogue of each game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple

from tutor.games import load_game
from tutor.games.seeds import read_seed
from tutor.i18n import Message, msg
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator


class Ruling(NamedTuple):
    """A gap in a printed rule, and how we settled it."""

    text: Message
    reason: Message


@dataclass(frozen=True)
class Rule:
    game: str
    id: str
    title: Message
    text: Message
    #: A switch is a ruling, unless its default is printed. A printed rule keeps its rulings apart from its text.
    status: Literal["printed", "ruling"]
    rulings: tuple[Ruling, ...]
    #: For a switch: why it is open, and what each value means, the default first.
    reason: Message | None
    readings: Mapping[str, Message]
    #: The value, if any, under which a switch has nothing to say.
    silenced_by: str | None
    note: Message | None
    phase: str | None
    #: For a card or a role, the heading that it is listed under.
    card_type: str | None
    related: tuple[str, ...]
    words: Message | None

    @property
    def full_id(self) -> str:
        return f"{self.game}.{self.id}"

    @property
    def details(self) -> list[Message]:
        """Every sentence besides the title and the text."""
        parts = [self.reason, *self.readings.values(), self.note, *(part for ruling in self.rulings for part in ruling)]
        return [part for part in parts if part]


def _domain(game_id: str) -> str:
    return f"{game_id}-rules"


@cache
def rulebook(game_id: str) -> dict[str, Rule]:
    return {
        rule_id: _read_rule(game_id, rule_id, entry) for rule_id, entry in read_seed(game_id, "rules")["rule"].items()
    }


def _read_rule(game_id: str, rule_id: str, entry: Mapping[str, Any]) -> Rule:
    narrator, domain = Narrator(game_id), _domain(game_id)

    def optional(key: str, context: str | None = None) -> Message | None:
        return Message(entry[key], domain, context) if key in entry else None

    text = read_seed(game_id, "rules")["rule"][entry.get("like", rule_id)]["text"]
    return Rule(
        game=game_id,
        id=rule_id,
        title=optional("title", "title") or narrator.glossary.name(rule_id),
        text=narrator.fill(Message(text, domain), load_game(game_id).rule_facts(rule_id)),
        status="ruling" if "readings" in entry and not entry.get("printed") else "printed",
        rulings=tuple(
            Ruling(Message(ruling["text"], domain), Message(ruling["reason"], domain))
            for ruling in entry.get("rulings", ())
        ),
        reason=optional("reason"),
        readings={value: Message(meaning, domain) for value, meaning in entry.get("readings", {}).items()},
        silenced_by=entry.get("silenced-by"),
        note=optional("note"),
        phase=entry.get("phase"),
        card_type=load_game(game_id).card_types.get(rule_id),
        related=tuple(entry.get("related", ())),
        words=optional("words", "search words"),
    )


def rule_groups(game_id: str) -> list[tuple[Message, list[Rule]]]:
    """The index: general rules, each phase's, then each type of card."""
    names, rules = glossary(game_id), rulebook(game_id).values()
    types = dict.fromkeys(rule.card_type for rule in rules if rule.card_type)
    return [
        (msg("The whole game"), [rule for rule in rules if not rule.phase and not rule.card_type]),
        *(
            (names.name(f"{phase}-phase"), [rule for rule in rules if rule.phase == phase])
            for phase in load_game(game_id).phases
        ),
        *((names.heading(kind), [rule for rule in rules if rule.card_type == kind]) for kind in types),
    ]


def synonyms(game_id: str) -> dict[str, Message]:
    groups = read_seed(game_id, "rules")["synonyms"]
    return {concept: Message(words, _domain(game_id), "synonyms") for concept, words in groups.items()}


def rule_messages(game_id: str) -> Iterator[tuple[str, Message]]:
    yield from synonyms(game_id).items()
    for rule in rulebook(game_id).values():
        for message in (rule.title, rule.text, *rule.details, rule.words):
            if message and message.domain == _domain(game_id):
                yield rule.id, message
